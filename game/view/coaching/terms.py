"""The game's own words. Each is explained once, no later than a player first meets it."""

from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Reason
from game.words import N_

# The names are stored, as those of the tips that have been given.
EXPLANATIONS = {
    "reserve": N_("Tap one of the four reserves, in the corners, to put the stock's card there."),
    "side": N_("You can play the plait's last card, its four corners, and the eight “sides”."),
    "home": N_("A card on a foundation is “home”."),
    "redeal": N_("Each time through the cards is a “pass”. A “redeal” starts the next."),
    "par": N_("“Par” is the result to aim for."),
    "band": N_("A band is a few ranks that lie close together, such as 9, 8 and 7."),
    "closest fit": N_(
        "A card's “closest fit” is a top card of the same rank, or else the nearest higher one."
    ),
    "method": N_("“The method” is the few simple rules that the lessons teach."),
    "twins": N_("A card's “twin” is the same card from the other pack."),
    "waits for": N_("A card “waits for” the cards that must go home before it."),
}
BURIED_TWIN = N_(
    "Think before you play the {card}. Its twin in {plait}, marked in violet, may need that place."
)

# Where the coach uses the words that the table does not show from the start.
_USED_BY: dict[str, set[Claim | Idea]] = {
    "band": {Idea.BANDS, Claim.LEAVES_THE_BANDS, Claim.BAND_IS_RISKY},
    "closest fit": {Idea.CLOSE_FIT},
    "method": {
        Claim.METHOD_SAYS,
        Claim.METHOD_IS_AS_GOOD,
        Claim.METHODS_MOVE_IS_AS_GOOD,
        Claim.METHODS_ORDER_IS_UNSURE,
        Claim.WOULD_SCORE_LESS,
        Claim.WOULD_WIN_LESS_OFTEN,
        Claim.METHOD_WOULD_DRAW,
        Claim.METHOD_WOULD_KEEP,
        Claim.METHOD_WOULD_PLAY,
        Claim.METHOD_WOULD_HOLD,
        Claim.IS_THE_METHODS,
    },
    "twins": {
        Idea.TWIN_FIRST,
        Claim.TWIN_IS_HOME,
        Claim.TWIN_HAS_A_PLACE,
        Claim.TWIN_NEEDS_THE_PLACE,
        Claim.ITS_TWIN_GOES_FIRST,
        Claim.WAITS_FOR_ITS_TWIN,
        Claim.TWIN_WOULD_WAIT_FOR,
        Claim.TOOK_THE_PLACE_OF_ITS_TWIN,
        Claim.LEFT_ITS_TWIN_WAITING,
    },
    "waits for": {Claim.WAITS_FOR_ONE, Claim.WAITS_FOR_TWO, Claim.WAITS_FOR_MANY},
}


def terms_in(reason: Reason) -> set[str]:
    said = {reason.idea, *(fact.claim for fact in reason.facts)}
    return {term for term, users in _USED_BY.items() if said & users}
