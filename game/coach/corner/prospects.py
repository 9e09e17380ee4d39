"""What a corner-family move leads to, without knowing the order of the stock."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.coach.loss import is_jammed, jams_wherever_placed
from game.rules import engine
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.corner.sketch import sure_order
from game.solver.corner.tables import Line, sketch_of, ways_home, ways_to_place, worth

SURE = 4  # piles that a second pass may need and still be certain
_WORST = 13
_sure_order = lru_cache(256)(sure_order)  # a hint, its reason and its grade ask the same things


class Prospect(NamedTuple):
    """A table on which nothing more is to be played home, and the moves that lead to it."""

    moves: tuple[Move, ...]
    table: Position
    # Before a redeal, 0 if the win is certain, and else how many piles it is short of that.
    # In a last pass, 1 if the table is jammed, or the stock's card is about to jam it.
    risk: int


def order_for(position: Position, piles: int) -> int:
    """A pick-up order, such as 3142, that is sure to win with that many piles; else 0."""
    game = position.game
    sketch = sketch_of(position, by_colour=game.by_colour)
    return _sure_order(tuple(sketch), piles, game.fixed_pick_up)


def piles_needed(position: Position, most: int = _WORST) -> int:
    """The piles that would make Puss's second pass certain: four or fewer is a sure win."""
    return next((count for count in range(SURE, most) if order_for(position, count)), most)


def best(start: Position, lines: Iterable[Line]) -> Prospect:
    """The least risk comes first, and the network's opinion second. Ties go to the earlier."""
    ranked = list(lines)
    if len(ranked) > 1:
        ranked.sort(key=lambda line: worth(line[1]), reverse=True)
    chosen = Prospect(*ranked[0], _risk(ranked[0][1], _WORST - SURE))
    if chosen.risk and not start.redeals_left and is_jammed(start):
        return chosen  # it was lost already
    for moves, table in ranked[1:]:
        if chosen.risk and (risk := _risk(table, chosen.risk)) < chosen.risk:
            chosen = Prospect(moves, table, risk)
    return chosen


def _risk(table: Position, most: int) -> int:
    if table.redeals_left:
        return piles_needed(table, SURE + most) - SURE
    return is_jammed(table) or jams_wherever_placed(table)


def on_each_reserve(position: Position) -> dict[str, Prospect]:
    return {pile: best(position, ways_to_place(position, (pile,))) for pile in RESERVES}


def after(position: Position, move: Move) -> Prospect:
    """With good play, up to the moment when another card of the stock is turned."""
    prospect = best(position, ways_home(engine.play(position, move), (move,)))
    if move.source != "stock" and prospect.table.piles["stock"]:
        return best(prospect.table, ways_to_place(prospect.table))
    return prospect
