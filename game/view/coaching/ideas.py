"""Each idea's short name, and its rule."""

from game.reasons.ideas import Idea
from game.rules.catalogue import Game
from game.rules.names import all_piles_like, any_pile_like, pile_name
from game.words import N_, _

_NAMES_AND_RULES = {
    Idea.BANDS: (
        N_("Keep to the bands"),
        N_(
            "Keep reserve 1 for King to 10, reserve 2 for 9 to 7, reserve 3 for 6 to 4, and reserve 4 for the rest."
        ),
    ),
    Idea.SORT: (
        N_("Sort the second pass"),
        N_(
            "Pick up the reserves from 4 to 1, and then put each card on its closest fit, or else on an empty reserve, or else on the highest top card."
        ),
    ),
    Idea.CLOSE_FIT: (
        N_("Find the closest fit"),
        N_(
            "Before the redeal, put a card below 10 on its closest fit among reserves 2, 3 and 4, or else on an empty one of them."
        ),
    ),
    Idea.COVER_HIGH: (
        N_("Cover high, not low"),
        N_(
            "Before the redeal, if a card below 10 is higher than all three top cards of reserves 2, 3 and 4, put it on the highest of them, but put a 9 on reserve 1."
        ),
    ),
    Idea.LOWEST_FIRST: (
        N_("Free the lowest card first"),
        N_(
            "When two cards can go home, play first from the reserve with the lowest card anywhere in it."
        ),
    ),
    Idea.LOWEST_CARD: (
        N_("Go by the lowest card"),
        N_(
            "Put a card on the reserve whose lowest card is nearest to it in rank, higher or lower, counting an empty reserve as one higher than a King."
        ),
    ),
    Idea.NEEDED_SOON: (
        N_("Spare a card that is needed soon"),
        N_(
            "If you can help it, put no card on a reserve that holds a lower card whose rank is already on two foundations."
        ),
    ),
    Idea.SAVE_A_PLACE: (
        N_("Save a place"),
        N_(
            "If only one foundation wants a rank, save that place for a card of that rank with a lower card somewhere under it."
        ),
    ),
    Idea.RUN: (
        N_("Build a run"),
        N_(
            "When a card does not go home, put it on one that is exactly one rank higher if you can."
        ),
    ),
    Idea.PLAIT_FIRST: (
        N_("Clear {plait} first"),
        N_("Play whatever fits, looking first at {plait}, then {corners}, and then the rest."),
    ),
    Idea.NEAR_HOME: (
        N_("Keep only cards near home"),
        N_(
            "Keep a card on {a_side} if it waits for no more cards than there are empty places and its twin is not in {corners} or {sides}, and otherwise draw."
        ),
    ),
    Idea.TWIN_FIRST: (
        N_("Let a buried twin go first"),
        N_(
            "Before you play a card, look for its twin among the last five of {plait}. If the twin would then wait for a card further up, hold your card back. Never hold back one in {plait} or {corners}."
        ),
    ),
    Idea.FREE_THE_CORNERS: (
        N_("Free {corners}"),
        N_("Do not hold a card back while two or more of {corners} hold its suit."),
    ),
    Idea.DIG: (
        N_("Dig for a card that fits"),
        N_(
            "If a card that you would play is buried in the waste, dig it out when you have places for the cards on it."
        ),
    ),
    Idea.PLAY_HOME: (
        N_("Play what fits"),
        N_("Send a card home unless another card needs its place."),
    ),
    Idea.SAFE_FIRST: (
        N_("Play safe cards at once"),
        N_("A card is safe to send home when no other card needs its place."),
    ),
    Idea.KEEP_FREE: (
        N_("Leave a card free to go home"),
        N_("Do not cover a card that is about to go home."),
    ),
    Idea.BURY_NOTHING: (
        N_("Do not bury low cards"),
        N_("A card under a higher one cannot leave until that one has."),
    ),
    Idea.SAVE_ROOM: (
        N_("Save room for higher cards"),
        N_("Keep an empty reserve or a high top card for a card that fits nowhere else."),
    ),
    Idea.CERTAIN_WIN: (
        N_("Keep the win certain"),
        N_("The second pass is sure to win if no five cards come out in rising order."),
    ),
    Idea.NO_JAM: (
        N_("Do not jam the table"),
        N_("Leave every face-up card a way home."),
    ),
    Idea.LOOK_FIRST: (
        N_("Look before you keep"),
        N_("Draw a card and look at it before you put it on {a_side}."),
    ),
    Idea.GOOD_REFILL: (
        N_("Wait for a good refill"),
        N_("Play from {a_side} when the card that will take its place is near home."),
    ),
    Idea.KNOWN_ORDER: (
        N_("Use the order you have seen"),
        N_("Once you have seen every card, plan for the ones that come next."),
    ),
}


def idea_name(game: Game, idea: Idea) -> str:
    return _with_pile_names(game, _(_NAMES_AND_RULES[idea][0]))


def idea_rule(game: Game, idea: Idea) -> str:
    return _with_pile_names(game, _(_NAMES_AND_RULES[idea][1]))


def _with_pile_names(game: Game, text: str) -> str:
    """Fort and Clans have their own."""
    if game.packs == 1:
        return text
    return text.format(
        plait=pile_name(game, "plait"),
        corners=all_piles_like(game, "c1"),
        sides=all_piles_like(game, "s1"),
        a_side=any_pile_like(game, "s1"),
    )
