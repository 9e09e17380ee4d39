"""Beam search forwards through a corner game's last pass, steered by the learned evaluation.

Slower than searching backwards from the deal, but far better once cards lie on the reserves.
"""

from collections.abc import Generator
from heapq import nlargest
from operator import itemgetter

from game.rules import engine
from game.rules.catalogue import RESERVES
from game.rules.position import Position
from game.solver.answer import UNKNOWN, Answer
from game.solver.corner_tables import Line, ways_home, ways_to_place, worth

WIDTHS = (1, 4, 16, 64, 256)
STEPS_A_TABLE = 3


def search(start: Position) -> Generator[int, None, Answer]:
    for width in WIDTHS:
        level = list(ways_home(start))
        for _ in start.piles["stock"]:
            children: dict[tuple[object, ...], tuple[float, Line]] = {}
            for moves, position in level:
                for more, after in ways_to_place(position):
                    key = tuple(sorted(after.piles[pile] for pile in RESERVES))
                    if key not in children:
                        children[key] = worth(after), (moves + more, after)
                    yield STEPS_A_TABLE
            level = [line for _, line in nlargest(width, children.values(), key=itemgetter(0))]
        for moves, position in level:
            if engine.is_won(position):
                return Answer("winnable", moves)
    return UNKNOWN
