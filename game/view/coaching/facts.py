"""A sentence for each kind of fact that the coach states."""

from collections.abc import Callable

from game.reasons.claims import Claim
from game.reasons.reason import Fact, Reason
from game.rules.bands import band_label
from game.rules.cards import label
from game.rules.catalogue import RESERVES, Game
from game.rules.names import pile_name
from game.words import N_, _, ngettext, percent
from game.words.sentences import all_of, capitalised, paragraph

# A fact's cards are {card}, {other} and {third}, or all together {cards}. Its figures are
# {figure}, or as percentages {chance} and {other_chance}.
_SENTENCES = {
    Claim.CANNOT_BE_WON: N_("This game can no longer be won."),
    Claim.EMPTIES: N_("That empties {pile}."),
    Claim.UNCOVERS: N_("That uncovers the {card}."),
    # Corner games
    Claim.NO_CARD_LOSES_ITS_PLACE: N_("No other card loses its place."),
    Claim.WOULD_BE_IN_THE_WAY: N_("On a reserve it would only be in the way."),
    Claim.THEN_FITS: N_("The {card} can then go home too."),
    Claim.GOES_HOME_FROM_THERE: N_("It can go home from there."),
    Claim.COVERS_NOTHING: N_("It covers nothing there."),
    Claim.COVERS_NO_LOWER_CARD: N_("It is no higher than the {card}."),
    Claim.COSTS_LEAST_TO_COVER: N_("It covers the {card}, but the other reserves cost more."),
    Claim.IS_ON_THE_WAY_TO_A_WIN: N_("That is on the way to a win."),
    Claim.COVERS_AND_WINS: N_("It covers the {card}, but the game can still be won."),
    Claim.RANK_MAY_NEED_ITS_PLACE: N_("Hold the {card} back: another card may need its place."),
    Claim.ANOTHER_GOES_FIRST: N_("Hold the {card} back: the {other} needs that place first."),
    Claim.GOES_HOME_LATER: N_("The win holds the {card} back, and plays it later."),
    Claim.ORDER_SORTS: N_("Then no card need cover a lower one, so the win is certain."),
    Claim.ORDER_WINS: N_("You have seen every card, and this order can be won."),
    Claim.ORDER_IS_FIXED: N_("Nothing more can go home, and the order is fixed."),
    Claim.ORDER_RISES_LEAST: N_("No order is sure to win. This one has the fewest rising cards."),
    Claim.IN_ITS_BAND: N_("That reserve is for {band}."),
    Claim.LEAVES_THE_BANDS: N_("That leaves the bands for once, so the {card} stays uncovered."),
    Claim.BAND_IS_RISKY: N_("The reserve for its band would put the win at risk."),
    Claim.IS_THE_CLOSEST_FIT: N_("The {card} is the closest top card of the same rank or higher."),
    Claim.IS_THE_HIGHEST_TO_COVER: N_(
        "It is too high to fit, and the {card} is the highest card to cover."
    ),
    Claim.NINE_JOINS_THE_HIGH_CARDS: N_("A 9 that fits nowhere else joins the high cards."),
    Claim.HIGH_CARDS_COME_LAST: N_("The high cards then come out last."),
    Claim.HOLDS_THE_LOWEST: N_(
        "That reserve holds the {card}, and no other that can play has a lower card."
    ),
    Claim.LOWEST_IS_NEAREST: N_("The lowest card there is the {card}, and none is nearer in rank."),
    Claim.EMPTY_IS_NEAREST: N_("An empty reserve counts as just above a King, and none is nearer."),
    Claim.IS_NEEDED_SOON: N_("On {pile} it would bury the {card}."),
    Claim.IS_ONE_BELOW: N_("It is one rank below the {card}."),
    Claim.METHOD_SAYS: N_("An exception: the method says {pile}."),
    Claim.METHOD_IS_AS_GOOD: N_("The method says {pile}, which is about as good."),
    Claim.METHODS_MOVE_IS_AS_GOOD: N_("The method plays otherwise, and is about as good."),
    Claim.METHODS_ORDER_IS_UNSURE: N_("An exception: the method's order is less sure."),
    Claim.WOULD_RISK_THE_WIN: N_("That would put the win at some risk."),
    Claim.WOULD_JAM: N_("That would jam the table."),
    Claim.WOULD_SEND_FEWER_HOME: N_("Fewer cards could then go home."),
    Claim.WOULD_COVER: N_("That would cover the {card}."),
    Claim.WOULD_USE_UP: N_("The {card} there is better saved for a higher card."),
    Claim.WOULD_USE_AN_EMPTY_RESERVE: N_("That reserve is better kept empty."),
    Claim.WOULD_SCORE_LESS: N_("On average, the method would score {figure:.1f} less."),
    Claim.WOULD_WIN_LESS_OFTEN: N_(
        "The method would cut your chance from {chance} to {other_chance}."
    ),
    # Plait games
    Claim.TWIN_IS_HOME: N_("Its twin is already home."),
    Claim.TWIN_HAS_A_PLACE: N_("Its twin has a place too."),
    Claim.COMPLETES: N_("That completes its foundation."),
    Claim.CAN_FOLLOW: N_("The {card} from {pile} can then go on it."),
    Claim.FOUNDATION_THEN_TAKES: N_("Its foundation then takes the {card}."),
    Claim.LEAVES_THE_PLAIT: N_("The {card} then comes out of {plait}."),
    Claim.IS_REFILLED_BY: N_("The {card} then takes its place."),
    Claim.IS_REFILLED_UNSEEN: N_("A new card then takes its place."),
    Claim.PLAIT_STILL_CLEARS: N_("{plait} can still be cleared."),
    Claim.MUST_WAIT: N_("Hold the {card} back."),
    Claim.TWIN_NEEDS_THE_PLACE: N_("Its twin in {pile} needs that place."),
    Claim.JAMS_GOING_UP: N_("{plait} cannot be cleared by building up."),
    Claim.JAMS_GOING_DOWN: N_("{plait} cannot be cleared by building down."),
    Claim.NEEDS_ITS_OTHER_FOUNDATION: N_("It is needed on its other foundation."),
    Claim.WAITS_FOR_A_BETTER_REFILL: N_("Hold the {card} until a better card can take its place."),
    Claim.NOTHING_FITS: N_("No free card can go home."),
    Claim.NO_REDEAL_IS_LEFT: N_("No redeal is left."),
    Claim.DRAW_WOULD_COVER_IT: N_("A draw would cover it."),
    Claim.EVERY_MOVE_LOSES: N_("Every move that is left leads to a loss."),
    Claim.WAITS_FOR_ONE: N_("The {card} waits for the {other}."),
    Claim.WAITS_FOR_TWO: N_("The {card} waits for the {other} and the {third}."),
    Claim.ITS_TWIN_GOES_FIRST: N_("That is if its twin goes first."),
    Claim.BY_THE_EASIER_WAY: N_("That is by its easier way home."),
    Claim.ARE_FREE: N_("Of those, you can reach: {cards}."),
    Claim.ARE_BURIED: N_("Buried in {plait}: {cards}."),
    Claim.UNCOVERS_THE_NEXT: N_("That uncovers the {card}, which is wanted next."),
    Claim.IS_THE_NEXT_HOME: N_("The win plays it home next."),
    Claim.GOES_HOME_AFTER_ONE: N_("The win plays it home after the {card}."),
    Claim.WIN_HAS_ROOM_FOR_IT: N_("It must wait a while, but the win can spare the place."),
    Claim.COMES_UP_NEXT: N_("The {card} is wanted, and comes up next."),
    Claim.COMES_UP_NEXT_PASS: N_("The {card} is wanted, and comes up in the next pass."),
    Claim.NOTHING_IS_NEEDED_YET: N_("The win needs nothing from the table just yet."),
    Claim.WIN_BUILDS_UP: N_("The win builds up, so it holds the {card} back."),
    Claim.WIN_BUILDS_DOWN: N_("The win builds down, so it holds the {card} back."),
    Claim.WAITS_FOR_ITS_TWIN: N_("Hold the {card} back: its twin from {pile} goes first."),
    Claim.WAITS_FOR_ITS_REFILL: N_(
        "The win holds the {card} until the {other} can take its place."
    ),
    Claim.WIN_USES_ITS_OTHER_FOUNDATION: N_("The win needs the {card} on its other foundation."),
    Claim.WOULD_CHANGE_THE_REFILLS: N_(
        "The win holds the {card} back, as playing it changes which cards are kept."
    ),
    Claim.WAITS_UNTIL_HOME: N_("The win holds the {card} back until the {other} is home."),
    Claim.TWIN_WOULD_WAIT_FOR: N_("Its twin would have to wait for the {card}, deeper in {plait}."),
    Claim.TWIN_IS_LAID_OUT: N_("The other {card} is already on {pile}."),
    Claim.SUIT_WAITS_IN_THE_CORNERS: N_("Cards of its suit are waiting there: {cards}."),
    Claim.FITS_UNDER_IT: N_("The {card} lies under it in the waste, and can go home."),
    Claim.ANY_CARD_MAY_BE_KEPT: N_("With no limit on passes, any card may be kept."),
    Claim.NOTHING_IS_LEFT_TO_TURN: N_("Nothing is left to turn."),
    Claim.NOTHING_ELSE_CAN_GO_HOME: N_("Holding it back any longer cannot help."),
    Claim.METHOD_WOULD_DRAW: N_("An exception: the method would not keep it."),
    Claim.METHOD_WOULD_KEEP: N_("An exception: the method would keep the {card}."),
    Claim.METHOD_WOULD_PLAY: N_("An exception: the method would play the {card}."),
    Claim.METHOD_WOULD_HOLD: N_("An exception: the method would hold it back."),
    # The review
    Claim.NO_SIMPLE_CAUSE: N_("Another move does better, but there is no simple reason why."),
    Claim.BURIED: N_("The {card} buried the {other}, a lower card."),
    Claim.BURIED_DEEPER: N_("The {card} buried the {other} still deeper."),
    Claim.BURIED_THE_NEXT: N_("The {card} buried the {other}, which was next to go home."),
    Claim.BURIED_THE_NEXT_BUT_ONE: N_("The {card} buried the {other}, which was next but one."),
    Claim.COVERED_A_WANTED_CARD: N_("The {card} covered the {other}, which was next to go home."),
    Claim.USED_AN_EMPTY_RESERVE: N_(
        "The {card} took an empty reserve, which a higher card such as the {other} may need."
    ),
    Claim.USED_A_HIGH_CARD: N_("The {card} used up the {other}, where a higher card could go."),
    Claim.TRAPPED: N_(
        "The {card} covered the {other}, and that left no way to free the {third} in time."
    ),
    Claim.MADE_A_RISE: N_(
        "The {card} will now follow the {other} after the redeal, and may have to bury it."
    ),
    Claim.PLACED_TOO_SOON: N_("The {card} was placed while the {other} could still go home."),
    Claim.TOOK_THE_PLACE_OF: N_("The {card} took the place that the {other} needed."),
    Claim.TOOK_A_PLACE_OF_ITS_RANK: N_(
        "The {card} took a place that the {other} may need when it comes."
    ),
    Claim.TOOK_THE_PLACE_OF_ITS_TWIN: N_(
        "The {card} took the place that its twin in {pile} needed."
    ),
    Claim.LEFT_ITS_TWIN_WAITING: N_(
        "The {card} took the place of its twin in {pile}, which must now wait for the buried {third}."
    ),
    Claim.LEFT_WAITING: N_("The {card} left the {other} waiting for the buried {third}."),
    Claim.LEFT_BEFORE_ITS_REFILL: N_(
        "The {card} went home before the {other} could take its place."
    ),
    Claim.BLOCKS_A_PLACE: N_(
        "The {card} took a place that a card nearer home, such as the {other}, may need."
    ),
    Claim.COVERED_THE_NEXT: N_("The {card} was drawn onto the {other}, which the win needed now."),
    Claim.COVERED_A_SAFE_CARD: N_("The draw covered the {card}, which was safe to play."),
    Claim.FILLED_UNSEEN: N_(
        "A card that you had not seen took a place that one near home, such as the {card}, may need."
    ),
    Claim.REDEAL_TOOK_THE_NEXT: N_("The redeal took away the {card}, which was needed first."),
    Claim.COME_OUT_RISING: N_("In that order, too many rising cards come out: {cards}."),
    Claim.COULD_HAVE_GONE_HOME: N_("The {card} could have gone home."),
    Claim.ON_AN_EMPTY_RESERVE: N_("On an empty reserve it would have buried nothing."),
    Claim.BURIES_NOTHING_ON: N_("On the {card} it would have buried nothing."),
    Claim.BURIES_NOTHING_NEW_ON: N_("On the {card} it would have buried nothing new."),
    Claim.IS_NEEDED_LATER: N_("On the {card} it would have buried nothing needed so soon."),
    Claim.RISKED_THE_WIN: N_("That put the win at risk."),
    Claim.IS_TRADITIONAL: N_("That is the traditional move."),
    Claim.IS_THE_METHODS: N_("It follows the method, but the rule has an exception here."),
    Claim.LOST_THE_GAME: N_("That lost the game."),
    Claim.SOLVER_FINDS_NO_WIN: N_("The solver finds no win after it."),
    Claim.COACH_SEES_NO_WIN: N_("The coach sees no win after it."),
    Claim.COVERED_A_NEEDED_CARD: N_("The {card} covered the {other}, which needs to be free."),
    Claim.NONE_GOES_HOME: N_("No card can go home now, however you play."),
    Claim.WON_WITH_NO_MISTAKE: N_("You won without a mistake."),
    Claim.NO_MISTAKE_SO_FAR: N_("No serious mistake so far."),
    Claim.NEVER_WINNABLE: N_("This deal could never be won, as its face-up cards show."),
    Claim.MOVE_LOST_IT: N_("Move {figure} lost it."),
    Claim.CARD_LOST_IT: N_("The {card} lost it: it came up with nowhere to go."),
    Claim.MOVE_TO_STUDY: N_("Move {figure} is the one to study."),
    Claim.HINTS_WOULD_HAVE_WON: N_("No single move lost it, but the hints would have won."),
    Claim.HINTS_LOSE_TOO: N_("No single move lost it, and the hints lose this deal too."),
    Claim.WIN_WAS_TOO_DEEP: N_("A win was there, but it was too hard for the coach as well."),
    Claim.LUCK_LOST_IT: N_("Luck lost it. Nothing that you had seen showed a better move."),
}

# Those whose figure is a count.
_COUNTING: dict[Claim, Callable[[int], str]] = {
    Claim.WAITS_FOR_MANY: lambda count: ngettext(
        "The {card} waits for {figure} card.", "The {card} waits for {figure} cards.", count
    ),
    Claim.SHORT_ENOUGH: lambda count: ngettext(
        "With {figure} place empty, that is soon enough.",
        "With {figure} places empty, that is soon enough.",
        count,
    ),
    Claim.SHORT_ENOUGH_SO_LATE: lambda count: ngettext(
        "With {figure} place empty, that is soon enough this late in the pass.",
        "With {figure} places empty, that is soon enough this late in the pass.",
        count,
    ),
    Claim.TOO_LONG: lambda count: ngettext(
        "With {figure} place empty, that is too long.",
        "With {figure} places empty, that is too long.",
        count,
    ),
    Claim.TOO_LONG_SO_EARLY: lambda count: ngettext(
        "With {figure} place empty and many cards to come, that is too long.",
        "With {figure} places empty and many cards to come, that is too long.",
        count,
    ),
    Claim.COMES_UP_LATER: lambda count: ngettext(
        "The {card} is wanted, and comes up in {figure} card.",
        "The {card} is wanted, and comes up in {figure} cards.",
        count,
    ),
    Claim.AT_MOST_GO_HOME: lambda count: ngettext(
        "At best, only {figure} card goes home.", "At best, only {figure} cards go home.", count
    ),
    Claim.WON_DESPITE_INACCURACIES: lambda count: ngettext(
        "You won, and {figure} move could have been better.",
        "You won, and {figure} moves could have been better.",
        count,
    ),
    Claim.WON_DESPITE_MISTAKES: lambda count: ngettext(
        "You won, in spite of {figure} mistake.", "You won, in spite of {figure} mistakes.", count
    ),
}


def fact_sentence(game: Game, fact: Fact) -> str:
    labels = [label(card) for card in fact.cards]
    words: dict[str, object] = {"cards": all_of(labels), "plait": pile_name(game, "plait")}
    words.update(zip(("card", "other", "third"), labels, strict=False))
    words.update(zip(("figure",), fact.figures, strict=False))
    words.update(zip(("chance", "other_chance"), map(percent, fact.figures), strict=False))
    if fact.pile:
        words["pile"] = pile_name(game, fact.pile)
    if fact.pile in RESERVES:
        words["band"] = band_label(fact.pile)
    if fact.claim in _COUNTING:
        sentence = _COUNTING[fact.claim](int(fact.figures[0]))
    else:
        sentence = _(_SENTENCES[fact.claim])
    return capitalised(sentence.format(**words))


def facts_text(game: Game, reason: Reason | None) -> str:
    return paragraph(*(fact_sentence(game, fact) for fact in reason.facts)) if reason else ""
