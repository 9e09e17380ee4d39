"""The solver, the coach and the review, for a table of the library."""

from dataclasses import dataclass

from game.api.tables import Seen, Table
from game.coach.advice import Coach
from game.coach.review import Reviewer
from game.reasons.grades import Name
from game.solver import search
from game.solver.answer import Verdict
from game.solver.work import finish

_COACH = Coach()  # what it remembers changes no hint, and saves most of a game's searches


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[str, ...]  # the rest of a win, if there is one


@dataclass(frozen=True)
class Hint:
    move: str | None  # None once the game is over
    reason: str


@dataclass(frozen=True)
class GradedMove:
    move: str
    grade: Name
    better: str | None
    reason: str | None
    chance: float | None


@dataclass(frozen=True)
class Review:
    summary: str
    moves: tuple[GradedMove, ...]


def solve(table: Table, seconds: float = 10) -> Solution:
    """Look at every card, for that long at most: "winnable", "lost" or "unknown"."""
    verdict, moves = search.solve(_whole(table, "solve")._position, seconds=seconds)
    return Solution(verdict, tuple(map(str, moves)))


def hint(table: Table | Seen) -> Hint:
    """The coach's move and its reason, from what the player has seen."""
    seen = table.seen() if isinstance(table, Table) else table
    move, reason = _COACH.hint(seen._sight)
    return Hint(str(move) if move else None, str(reason))


def review(table: Table) -> Review:
    """Grade each move made from what the player had seen at the time."""
    history = _whole(table, "review")._history
    grades, summary = finish(Reviewer(history.positions, history.moves).review())
    graded = (
        GradedMove(
            move, each.name, str(each.better) if each.better else None, each.reason, each.chance
        )
        for move, each in zip(table.moves, grades, strict=True)
    )
    return Review(summary.verdict, tuple(graded))


def _whole(table: Table, function: str) -> Table:
    if not isinstance(table, Table):
        raise TypeError(f"{function} needs a Table, with every card, not a {type(table).__name__}")
    return table
