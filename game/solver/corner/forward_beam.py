"""Beam search forwards through a corner game's last pass, steered by the learned evaluation.

Slower than searching backwards from the deal, but far better once cards lie on the reserves.
"""

from collections.abc import Hashable
from typing import NamedTuple

from game.rules import engine
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import UNKNOWN, Answer
from game.solver.beam import beam_search
from game.solver.corner.tables import ways_home, ways_to_place, worth
from game.solver.work import Work

WIDTHS = (1, 4, 16, 64, 256)
STEPS_A_TABLE = 3


class Node(NamedTuple):
    cost: float
    moves: tuple[Move, ...]
    position: Position


def search(start: Position) -> Work[Answer]:
    first = [Node(0, *line) for line in ways_home(start)]
    for width in WIDTHS:
        depth = len(start.piles["stock"])
        reached = yield from beam_search(first, _place_next_card, depth=depth, width=width)
        for node in reached.nodes:
            if engine.is_won(node.position):
                return Answer("winnable", node.moves)
    return UNKNOWN


def _place_next_card(node: Node, children: dict[Hashable, Node]) -> int:
    lines = list(ways_to_place(node.position))
    for moves, after in lines:
        key = tuple(sorted(after.piles[pile] for pile in RESERVES))
        if key not in children:
            children[key] = Node(-worth(after), node.moves + moves, after)
    return STEPS_A_TABLE * len(lines)
