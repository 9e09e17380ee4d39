"""Measuring a candidate puzzle, by searching every line of it."""

from collections import deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from game.coach import methods
from game.play.automatic import finishing_moves
from game.play.shorthand import letter_for
from game.rules import engine
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.exhaustive import essence_of
from game.solver.goals import Goal

MOST_POSITIONS = 1_500  # the page searches a puzzle between one move and the next
Player = Callable[[Position], Move]


class Measures(NamedTuple):
    line: list[Move]  # one of the shortest solutions
    length: int  # its moves, without the finish that plays itself
    decisions: int  # those of them for which there was a real choice
    by_guessing: float  # the chance of solving it by choosing at random each time


def choices(goal: Goal, position: Position) -> dict[Hashable, tuple[Move, Position]]:
    """The moves that lead to different positions. A safe card is no choice: it is played.

    The method's move comes first, so that the solution follows the lessons where it can.
    """
    found: dict[Hashable, tuple[Move, Position]] = {}
    moves = goal.worth_trying(position)
    taught = methods.choose(position).move if moves else None
    for move in sorted(moves, key=lambda each: each != taught):
        if letter_for(position, move):
            after = engine.play(position, move)
            found.setdefault(essence_of(after), (move, after))
    return found


def measure(goal: Goal, start: Position) -> Measures | None:
    """None if it has no solution, or too many positions."""
    children: dict[Hashable, list[Hashable]] = {}  # only for positions that are not yet solved
    lines: dict[Hashable, list[Move]] = {essence_of(start): []}
    waiting, shortest = deque([start]), None
    while waiting:
        position = waiting.popleft()
        key = essence_of(position)
        if goal.is_met(position) or finishing_moves(position):
            shortest = shortest or lines[key]
            continue
        children[key] = []
        for child, (move, after) in choices(goal, position).items():
            children[key].append(child)
            if child not in lines:
                lines[child] = [*lines[key], move]
                waiting.append(after)
        if len(lines) > MOST_POSITIONS:
            return None
    if not shortest:
        return None
    keys = [essence_of(each) for each in _positions(start, shortest)]
    decisions = sum(len(children[key]) > 1 for key in keys[:-1])
    line = shortest + finishing_moves(engine.play_all(start, shortest))
    return Measures(line, len(shortest), decisions, _chance(children, keys[0], {}))


def _positions(start: Position, moves: Sequence[Move]) -> list[Position]:
    positions = [start]
    for move in moves:
        positions.append(engine.play(positions[-1], move))
    return positions


def _chance(
    children: dict[Hashable, list[Hashable]], key: Hashable, known: dict[Hashable, float]
) -> float:
    if key not in children:
        return 1
    if key not in known:
        chances = [_chance(children, child, known) for child in children[key]]
        known[key] = sum(chances) / max(1, len(chances))
    return known[key]


def first_slip(goal: Goal, position: Position, player: Player) -> tuple[Position, Move] | None:
    """Where this player spoils a puzzle that can be solved, or None if they solve it."""
    while not goal.is_met(position):
        move = player(position)
        after = engine.play(position, move)
        if move not in goal.allowed(position) or not goal.can_be_met(after):
            return position, move
        position = after
    return None
