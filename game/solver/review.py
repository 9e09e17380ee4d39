"""Finding the move after which a game could no longer be won."""

from collections.abc import Generator, Sequence
from contextlib import suppress

from game.rules import engine
from game.rules.moves import IllegalMoveError, Move
from game.rules.position import Position
from game.solver.answer import UNKNOWN, Answer, Findings
from game.solver.search import Search

_SLICE = 100


def in_slices(position: Position, steps: int) -> Generator[None, None, Answer]:
    search = Search(position)
    while search.advance(_SLICE) is None and search.steps < steps:
        yield
    return search.answer or UNKNOWN


def review(
    positions: Sequence[Position], moves: Sequence[Move], steps: int
) -> Generator[None, None, Findings]:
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
            while alive + 1 < dead:
                rest = _line_after(moves[alive], positions[alive + 1], line)
                if rest is None:
                    break
                alive, line = alive + 1, rest
                yield
        elif answer.verdict == "lost":
            dead = index
        else:
            undecided.append(index)
        edges = [alive, *sorted(each for each in undecided if alive < each < dead), dead]
        gaps = [(low, high) for low, high in (edges[:2], edges[-2:]) if high - low > 1]
        if not gaps:
            return Findings(alive, dead, line)
        index = sum(gaps[0]) // 2


def _line_after(played: Move, after: Position, line: tuple[Move, ...]) -> tuple[Move, ...] | None:
    """The win adapted to the move that was played: the same move sooner, or one to a like pile."""
    candidates = []
    if played in line:
        index = line.index(played)
        candidates.append(line[:index] + line[index + 1 :])
    if line and played.source and line[0].source == played.source:
        swap = {played.target: line[0].target, line[0].target: played.target}
        candidates.append(tuple(_renamed(move, swap) for move in line[1:]))
    for candidate in candidates:
        with suppress(IllegalMoveError):
            if engine.is_won(engine.play_all(after, candidate)):
                return candidate
    return None


def _renamed(move: Move, names: dict[str, str]) -> Move:
    order = "".join(names.get(f"r{digit}", f"r{digit}")[1] for digit in move.order)
    source, target = (names.get(pile, pile) for pile in (move.source, move.target))
    return Move(source, target, move.kind, order)
