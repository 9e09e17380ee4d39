"""The facts behind each ground on which policy.py picks a move."""

from collections.abc import Iterator

from game.coach.plait.waiting import FULL_STOCK, Wait, longest_wait
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Fact, Reason, because, fact
from game.rules import engine, plait
from game.rules.cards import Card, face, twin_of
from game.rules.catalogue import CORNERS
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import rivals, sets_direction


def safe_play(position: Position, move: Move) -> Reason:
    twin = Claim.TWIN_HAS_A_PLACE if rivals(position, move) else Claim.TWIN_IS_HOME
    return because(Idea.SAFE_FIRST, fact(twin))


def sound_play(position: Position, move: Move) -> Reason:
    reason = because(idea_of_playing(move), gain(position, move))
    card = position.piles[move.source][-1]
    is_at_risk = sets_direction(position, move) or _twin_on_the_table(position, card)
    if is_at_risk and position.piles["plait"]:
        return reason.adding(fact(Claim.PLAIT_STILL_CLEARS))
    return reason


def idea_of_playing(move: Move) -> Idea:
    return Idea.PLAIT_FIRST if move.source in ("plait", *CORNERS) else Idea.PLAY_HOME


def gain(position: Position, move: Move) -> Fact:
    """The most useful thing that a play home does."""
    game, after = position.game, engine.play(position, move)
    if len(after.piles[move.target]) == 13:
        return fact(Claim.COMPLETES)
    for pile in plait.sources(game):
        top = position.top(pile)
        if top is not None and face(top) in engine.wanted(after, move.target):
            return fact(Claim.CAN_FOLLOW, top, pile=pile)
    if move.source == "stock":
        return fact(Claim.FOUNDATION_THEN_TAKES, engine.wanted(after, move.target)[0])
    if move.source in ("plait", "waste") or not after.piles[move.source]:
        return uncovering(position, move.source)
    refill = after.piles[move.source][-1]
    if move.source in CORNERS:
        return fact(Claim.LEAVES_THE_PLAIT, refill)
    if game.no_waste or position.piles["waste"]:
        return fact(Claim.IS_REFILLED_BY, refill)
    return fact(Claim.IS_REFILLED_UNSEEN)


def uncovering(position: Position, pile: str) -> Fact:
    cards = position.piles[pile]
    return fact(Claim.UNCOVERS, cards[-2]) if cards[1:] else fact(Claim.EMPTIES, pile=pile)


def _why_it_would_jam(position: Position, move: Move) -> Reason:
    """This play home would jam a table that can be cleared."""
    card = position.piles[move.source][-1]
    if sets_direction(position, move):
        is_up = engine.play(position, move).direction > 0
        return because(Idea.NO_JAM, fact(Claim.JAMS_GOING_UP if is_up else Claim.JAMS_GOING_DOWN))
    if pile := _twin_on_the_table(position, card):
        return because(Idea.TWIN_FIRST, fact(Claim.TWIN_NEEDS_THE_PLACE, pile=pile))
    return because(Idea.NO_JAM, fact(Claim.NEEDS_ITS_OTHER_FOUNDATION))


def held_from_a_jam(position: Position, move: Move) -> Reason:
    idea, facts = _why_it_would_jam(position, move)
    return because(idea, fact(Claim.MUST_WAIT, position.piles[move.source][-1]), *facts)


def held_for_refill(position: Position, move: Move) -> Reason:
    card = position.piles[move.source][-1]
    return because(Idea.GOOD_REFILL, fact(Claim.WAITS_FOR_A_BETTER_REFILL, card))


def while_holding(reason: Reason, held: Reason) -> Reason:
    """A card that fits and is not played is the lesson of the move, so its facts come first."""
    others = (each for each in reason.facts if each.claim != Claim.NOTHING_FITS)
    return held.adding(*others)


def to_a_corner(position: Position) -> Reason:
    return because(Idea.PLAIT_FIRST, uncovering(position, "plait"))


def last_chance(position: Position) -> Reason:
    return because(None, fact(Claim.NO_REDEAL_IS_LEFT), uncovering(position, "waste"))


def weighing(position: Position, wait: Wait, empty_cells: int) -> Reason:
    """Whether the waste's card is worth a cell. It gives all that the answer depends on."""
    if not wait.faces:
        return because(Idea.NEAR_HOME, fact(Claim.DRAW_WOULD_COVER_IT))

    def is_short(cards_to_come: int) -> bool:
        return wait.cost <= longest_wait(empty_cells, cards_to_come)

    if is_short(len(position.piles["stock"])):
        claim = Claim.SHORT_ENOUGH if is_short(FULL_STOCK) else Claim.SHORT_ENOUGH_SO_LATE
    else:
        claim = Claim.TOO_LONG_SO_EARLY if is_short(0) else Claim.TOO_LONG
    facts = waiting(position.piles["waste"][-1], wait)
    return because(Idea.NEAR_HOME, *facts, fact(claim, figures=(empty_cells,)))


def waiting(card: Card, wait: Wait) -> Iterator[Fact]:
    if len(wait.faces) > 2:
        yield fact(Claim.WAITS_FOR_MANY, card, figures=(len(wait.faces),))
    else:
        claim = Claim.WAITS_FOR_TWO if len(wait.faces) == 2 else Claim.WAITS_FOR_ONE
        yield fact(claim, card, *wait.faces)
    if wait.after_twin:
        yield fact(Claim.ITS_TWIN_GOES_FIRST)
    elif wait.is_the_long_way:
        yield fact(Claim.BY_THE_EASIER_WAY)
    if wait.free:
        yield fact(Claim.ARE_FREE, *wait.free)
    if wait.buried:
        yield fact(Claim.ARE_BURIED, *wait.buried)


def _twin_on_the_table(position: Position, card: Card) -> str | None:
    piles = ("plait", *CORNERS)
    return next((pile for pile in piles if twin_of(card) in position.piles[pile]), None)
