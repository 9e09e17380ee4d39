"""What the player has seen. The coach is handed this and nothing else."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from game.rules.moves import Move
from game.rules.position import Position

HIDDEN = -1


class Sight(NamedTuple):
    """The latest positions, and the moves between them.

    While any card is unseen there is one position, with HIDDEN in place of those cards. After
    that they go back to the moment when the last card was turned: the order is remembered.
    """

    positions: Sequence[Position]
    moves: Sequence[Move]

    @property
    def now(self) -> Position:
        return self.positions[-1]

    @property
    def is_complete(self) -> bool:
        return HIDDEN not in self.now.piles["stock"]


def _hidden_places(position: Position) -> range:
    size = len(position.piles["stock"])
    return range(size - position.unturned, size - 1 if position.game.open_stock else size)


def sight_of(positions: Sequence[Position], moves: Sequence[Move]) -> Sight:
    """From the line that leads to the table as it stands; undone moves are no part of it."""
    if _hidden_places(positions[-1]):
        return Sight([as_seen(positions[-1])], [])
    first = first_with_all_seen(positions)
    return Sight(positions[first:], moves[first:])


def as_seen(position: Position) -> Position:
    if not (hidden := _hidden_places(position)):
        return position
    stock = (HIDDEN if i in hidden else card for i, card in enumerate(position.piles["stock"]))
    return position._replace(piles={**position.piles, "stock": tuple(stock)})


def first_with_all_seen(positions: Sequence[Position]) -> int:
    """One past the end, if a card is unseen even there."""
    return bisect_left(positions, True, key=lambda each: not _hidden_places(each))
