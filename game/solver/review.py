"""Finding the move after which a game could no longer be won."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from game.rules import engine
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import UNKNOWN, Answer
from game.solver.search import Search

_SLICE = 100


class Findings(NamedTuple):
    """Positions are numbered by the moves made. Between `alive` and `dead`, nothing is known."""

    alive: int  # the last position shown to be winnable, or -1
    dead: int  # the first shown to be lost, or one past the end
    line: tuple[Move, ...]  # a win from `alive`


def in_slices(position: Position, steps: int) -> Generator[None, None, Answer]:
    search = Search(position)
    while search.advance(_SLICE) is None and search.steps < steps:
        yield
    return search.answer or UNKNOWN


def review(positions: Sequence[Position], steps: int) -> Generator[None, None, Findings]:
    """Bisect: whatever comes before a winnable position is winnable, and after a lost one, lost."""
    alive, dead = -1, len(positions)
    line: tuple[Move, ...] = ()
    undecided: list[int] = []
    index = dead - 1
    while True:
        answer = yield from in_slices(positions[index], steps)
        yield
        if answer.verdict == "winnable":
            alive, line = index, answer.moves
            while (
                line
                and alive + 1 < dead
                and engine.play(positions[alive], line[0]) == positions[alive + 1]
            ):
                alive, line = alive + 1, line[1:]
        elif answer.verdict == "lost":
            dead = index
        else:
            undecided.append(index)
        edges = [alive, *sorted(each for each in undecided if alive < each < dead), dead]
        gaps = [(low, high) for low, high in (edges[:2], edges[-2:]) if high - low > 1]
        if not gaps:
            return Findings(alive, dead, line)
        index = sum(gaps[0]) // 2
