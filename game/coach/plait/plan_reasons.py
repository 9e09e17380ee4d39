"""Why the first move of a win is made, read off the moves that follow it."""

from collections.abc import Iterator, Sequence

from game.coach.plait import reasons
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Fact, Reason, because, fact
from game.rules import engine
from game.rules.cards import Card, twin_of
from game.rules.catalogue import SIDES
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import sets_direction, shifts_the_deal


def explain(position: Position, plan: Sequence[Move]) -> Reason:
    move = plan[0]
    if move.goes_home:
        return because(reasons.idea_of_playing(move), reasons.gain(position, move))
    if move.source == "plait":
        reason = reasons.to_a_corner(position)
    else:
        why = _keeping if move.kind == "card" else _turning
        reason = because(Idea.KNOWN_ORDER, why(position, plan))
    if homes := engine.home_moves(position):
        return reason.adding(holding(position, homes[0], plan))
    return reason


def card_moves(position: Position, plan: Sequence[Move]) -> Iterator[tuple[Card, Move, Position]]:
    """Each with its card, and the table after it."""
    for move in plan:
        before, position = position, engine.play(position, move)
        if move.kind == "card":
            yield before.piles[move.source][-1], move, position


def _keeping(position: Position, plan: Sequence[Move]) -> Fact:
    (kept, _, _), *later = card_moves(position, plan)
    if plan[0].source == "waste" and plan[1].source == "waste":
        return fact(Claim.UNCOVERS_THE_NEXT, later[0][0])
    homes = [card for card, move, _ in later if move.goes_home]
    count = homes.index(kept)
    if count == 0:
        return fact(Claim.IS_THE_NEXT_HOME)
    if count == 1:
        return fact(Claim.GOES_HOME_AFTER_ONE, homes[0])
    return fact(Claim.WIN_HAS_ROOM_FOR_IT)


def _turning(position: Position, plan: Sequence[Move]) -> Fact:
    wanted, move, after = next(card_moves(position, plan))
    if move.source in SIDES and after.piles[move.source]:
        wanted = after.piles[move.source][-1]
    elif move.source not in ("waste", "stock"):
        return fact(Claim.NOTHING_IS_NEEDED_YET)
    turns = plan[: next(index for index, each in enumerate(plan) if each.kind == "card")]
    if any(each.kind == "redeal" for each in turns[1:]):
        return fact(Claim.COMES_UP_NEXT_PASS, wanted)
    draws = sum(each.kind == "draw" for each in turns)
    if move.source == "stock" and not position.game.no_waste:
        draws += 1
    if draws <= 1:
        return fact(Claim.COMES_UP_NEXT, wanted)
    return fact(Claim.COMES_UP_LATER, wanted, figures=(draws,))


def holding(position: Position, fitting: Move, plan: Sequence[Move]) -> Fact:
    """What a card that fits is waiting for."""
    held = position.piles[fitting.source][-1]
    for card, move, after in card_moves(position, plan):
        if sets_direction(position, fitting) and after.direction:
            if after.direction != engine.play(position, fitting).direction:
                is_up = after.direction > 0
                return fact(Claim.WIN_BUILDS_UP if is_up else Claim.WIN_BUILDS_DOWN, held)
        elif move.goes_home and card == twin_of(held):
            return fact(Claim.WAITS_FOR_ITS_TWIN, held, pile=position.pile_of(card))
        if card == held and move.goes_home:
            if move.source in SIDES and after.piles[move.source]:
                return fact(Claim.WAITS_FOR_ITS_REFILL, held, after.piles[move.source][-1])
            if move.target != fitting.target and position.game.building == "aces and kings":
                return fact(Claim.WIN_USES_ITS_OTHER_FOUNDATION, held)
            break
    if shifts_the_deal(position, fitting):
        return fact(Claim.WOULD_CHANGE_THE_REFILLS, held)
    first = next(card for card, move, _ in card_moves(position, plan) if move.goes_home)
    return fact(Claim.WAITS_UNTIL_HOME, held, first)
