"""The solver, the coach and the review, for a table of the library."""

from dataclasses import dataclass
from numbers import Real

from game.api import arguments
from game.api.tables import Seen, Table
from game.coach.advice import Coach
from game.coach.par import par_game
from game.coach.review import Reviewer
from game.coach.sight import Sight
from game.play.errors import excerpt
from game.play.performance import performance_of
from game.reasons.grades import Grade, Name, Unit
from game.reasons.ideas import STYLES, Style, method_of
from game.reasons.reason import Rating
from game.rules.catalogue import Game
from game.rules.moves import Move
from game.solver import search
from game.solver.answer import Verdict
from game.solver.work import finish
from game.view.coaching.facts import fact_sentence, facts_text
from game.view.coaching.hints import hint_text

_COACH = Coach()  # what it remembers changes no hint, and saves most of a game's searches


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[str, ...]  # the rest of a win, if there is one


@dataclass(frozen=True)
class Hint:
    move: str | None  # None once the game is over
    reason: str
    idea: str | None = None  # the id of the one behind the move


@dataclass(frozen=True)
class GradedMove:
    move: str
    grade: Name
    better: str | None
    reason: str | None
    chance: float | None
    score: float | None = None
    cost: float | None = None
    idea: str | None = None  # the id of the one that it went against


@dataclass(frozen=True)
class Review:
    summary: str
    moves: tuple[GradedMove, ...]
    given_away: float | None = None
    luck: float | None = None
    unit: Unit | None = None


def solve(table: Table, seconds: float = 10) -> Solution:
    """Look at every card, for that long at most: "winnable", "lost" or "unknown"."""
    position = _whole(table, "solve")._position
    if isinstance(seconds, bool) or not isinstance(seconds, Real):
        raise arguments.wrong_type("seconds", "a number", seconds)
    verdict, moves = search.solve(position, seconds=seconds)
    return Solution(verdict, tuple(map(str, moves)))


def hint(table: Table | Seen, style: Style = "best") -> Hint:
    """The coach's move and its reason, from what the player has seen."""
    sight = _sight("table", table)
    check_style(sight.now.game, arguments.checked("style", style, str, "a string"))
    move, reason = _COACH.hint(sight, style)
    text = hint_text(sight.now, move, reason)
    return Hint(str(move) if move else None, text, reason.idea and reason.idea.value)


def rate(seen: Seen | Table) -> dict[str, Rating]:
    """A figure for each way to place the stock's card. Empty where there is no such choice."""
    ratings = finish(_COACH.rate(_sight("seen", seen)))
    return {str(Move("stock", reserve)): rating for reserve, rating in ratings.items()}


def par(table: Table) -> str:
    """That of its deal, written as in a link: `score-31`."""
    start = _whole(table, "par")._deal.start()
    return str(performance_of(finish(par_game(start))))


def _sight(name: str, table: Table | Seen) -> Sight:
    if isinstance(table, Table):
        return table.seen()._sight
    return arguments.checked(name, table, Seen, "a Table or a Seen")._sight


def check_style(game: Game, style: str) -> None:
    if style not in STYLES:
        raise ValueError(f"{excerpt(style)!r} is not a style; the styles are {', '.join(STYLES)}")
    if style == "method" and not method_of(game):
        raise ValueError(f"{game.id} has no method; the best and traditional styles can play it")


def review(table: Table) -> Review:
    """Grade each move made from what the player had seen at the time."""
    history = _whole(table, "review")._history
    grades, summary = finish(Reviewer(history.positions, history.moves).review())
    game = history.deal.game
    graded = (graded_move(game, *each) for each in zip(history.moves, grades, strict=True))
    verdict = fact_sentence(game, summary.verdict)
    return Review(verdict, tuple(graded), summary.given, summary.luck, summary.unit)


def graded_move(game: Game, move: Move, grade: Grade) -> GradedMove:
    return GradedMove(
        move=str(move),
        grade=grade.name,
        better=str(grade.better) if grade.better else None,
        reason=facts_text(game, grade.reason) or None,
        chance=grade.chance,
        score=grade.score,
        cost=grade.cost,
        idea=grade.idea and grade.idea.value,
    )


def _whole(table: Table, function: str) -> Table:
    if not isinstance(table, Table):
        kind = type(table).__name__
        raise TypeError(f"{function} needs a Table, with every card, but table is a {kind}")
    return table
