"""Depth-first search of every line, through the rules themselves. Slow, but its "no" is a proof."""

from collections.abc import Hashable

from game.rules import engine
from game.rules.catalogue import CORNERS, RESERVES, SIDES
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position
from game.rules.safety import safe_move
from game.solver.answer import LOST, UNKNOWN, Answer
from game.solver.proof import find_jam, heights_of
from game.solver.work import Work

MOST_POSITIONS = 40_000
STEPS_A_POSITION = 5


def search(start: Position) -> Work[Answer]:
    seen = {essence_of(start)}
    line: list[Move] = []
    stack = [(start, iter(_moves_worth_trying(start)))]
    while stack:
        position, moves = stack[-1]
        move = next(moves, None)
        if move is None:
            stack.pop()
            del line[-1:]
            continue
        after = engine.play(position, move)
        if engine.is_won(after):
            return Answer("winnable", (*line, move))
        if len(seen) > MOST_POSITIONS:
            return UNKNOWN
        if (essence := essence_of(after)) not in seen:
            seen.add(essence)
            may_jam = move.goes_home or move.target in RESERVES or bool(move.order)
            if not (may_jam and find_jam(after, most_steps=30)):
                line.append(move)
                stack.append((after, iter(_moves_worth_trying(after))))
        yield STEPS_A_POSITION
    return LOST


def _moves_worth_trying(position: Position) -> list[Move]:
    safe = safe_move(position)
    return [safe] if safe else engine.every_move(position)


def _corner_essence(position: Position) -> Hashable:
    reserves = [bytes(position.piles[pile]) for pile in RESERVES]
    if not position.has_fixed_pick_up_ahead:
        reserves.sort()
    phase = position.redeals_left, position.left_in_batch
    return bytes(position.piles["stock"]), *reserves, *phase


def _plait_essence(position: Position) -> Hashable:
    piles = position.piles
    cells = (bytes(sorted(sum((piles[pile] for pile in kind), ()))) for kind in (CORNERS, SIDES))
    talon = bytes(piles["stock"]), bytes(piles.get("waste", ()))
    course = bytes(heights_of(position)), position.direction
    return *talon, *cells, len(piles["plait"]), *course, position.redeals_left


_ESSENCES = PerFamily(_corner_essence, _plait_essence)


def essence_of(position: Position) -> Hashable:
    """Equal for positions that differ only in which of several like piles holds what."""
    return _ESSENCES.of(position.game)(position)
