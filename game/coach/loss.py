"""Whether a game is lost, from what the player has seen. Whatever says so asks here.

A loss that is proved stays proved for the rest of the line. The proof from the face-up cards has
no limit, so it holds again after any move. The solver has one, so its earlier verdicts count too.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.coach.planner import Planner
from game.coach.sight import HIDDEN, Sight, as_seen, first_with_all_seen
from game.rules import engine
from game.rules.cards import Card, Pile
from game.rules.catalogue import RESERVES, Game
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position
from game.solver.plait import searches as plait_searches
from game.solver.proof import Jam, find_jam
from game.solver.work import Work

_PLACES_FROM_STOCK = PerFamily(corner=True, plait=False)


class VisibleLoss(NamedTuple):
    """One of the two: the table is jammed, or will be wherever the stock's card goes."""

    jam: Jam | None = None
    stranded: Card | None = None


def visible_loss(position: Position) -> VisibleLoss | None:
    """A loss that the face-up cards prove. It is quick enough for the page's own thread."""
    if jam := find_jam(position):
        return VisibleLoss(jam=jam)
    if _has_a_card_to_place(position) and not _can_make_room(position, set()):
        return VisibleLoss(stranded=position.piles["stock"][-1])
    return None


def _has_a_card_to_place(position: Position) -> bool:
    """In a corner game's last pass, with the stock's card in view."""
    is_last_pass = _PLACES_FROM_STOCK.of(position.game) and not position.redeals_left
    return is_last_pass and position.top("stock") not in (None, HIDDEN)


def _can_make_room(position: Position, tried: set[tuple[int, ...]]) -> bool:
    """Whether the stock's card has a place, now or after some cards have gone home."""
    sizes = tuple(len(position.piles[pile]) for pile in RESERVES)
    if sizes in tried or is_jammed(position):
        return False
    tried.add(sizes)
    if not jams_wherever_placed(position):
        return True
    plays = (move for move in engine.home_moves(position) if move.source != "stock")
    return any(_can_make_room(engine.play(position, move), tried) for move in plays)


def jams_wherever_placed(position: Position) -> bool:
    """Whether the stock's card, placed at once, jams every reserve. False if it is not in view."""
    placings = (position.after_transfer("stock", pile) for pile in RESERVES)
    return _has_a_card_to_place(position) and all(map(is_jammed, placings))


def is_jammed(position: Position) -> bool:
    """`find_jam` for a corner game's last pass, where a hint asks about each table many times."""
    piles = tuple((pile, cards) for pile, cards in position.piles.items() if pile != "stock")
    return _is_jammed(position.game, piles)


@lru_cache(256)
def _is_jammed(game: Game, piles: tuple[tuple[str, Pile], ...]) -> bool:
    return find_jam(Position(game, dict(piles), 0, redeals_used=game.redeals or 0)) is not None


_IS_LATE = PerFamily(lambda position: not position.redeals_left, plait_searches.is_small)


def may_need_the_solver(position: Position) -> bool:
    """Whether every card has been seen, and few enough lines are left to refute them all."""
    return as_seen(position) is position and _IS_LATE.of(position.game)(position)


def is_lost(sight: Sight, planner: Planner) -> Work[bool]:
    if visible_loss(sight.now):
        return True
    if not (sight.is_complete and may_need_the_solver(sight.now)):
        return False
    if (yield from planner.plan(sight)):
        return False
    for position in filter(may_need_the_solver, reversed(sight.positions)):
        if (verdict := (yield from planner.verdict(position))) != "unknown":
            return verdict == "lost"
    return False


def first_visible_loss(positions: Sequence[Position]) -> int:
    """How many moves lead to the first position with a `visible_loss`, or one past the end."""
    return bisect_left(positions, True, key=lambda each: bool(visible_loss(as_seen(each))))


def first_lost(positions: Sequence[Position], planner: Planner) -> Work[int]:
    """How many moves lead to the first position that `is_lost`. One past the end if none is."""
    first = first_visible_loss(positions)
    for index in reversed(range(first_with_all_seen(positions), first)):
        if not may_need_the_solver(positions[index]):
            break
        verdict = yield from planner.verdict(positions[index])
        if verdict == "winnable":
            break
        if verdict == "lost":
            first = index
    return first


def is_lost_by_the_card_turned(position: Position, move: Move) -> bool:
    """Whether the face-up cards prove a loss after the move, but only with the card it turns up."""
    unturned, turned = (engine.play(each, move) for each in (as_seen(position), position))
    return visible_loss(unturned) is None and visible_loss(as_seen(turned)) is not None
