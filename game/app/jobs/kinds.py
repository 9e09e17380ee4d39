"""What the worker can be asked. tasks.py does each job.

A job's fields cross to the worker as JSON, and so does the answer. The job reads its own answer,
so both ends of it are typed.
"""

from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from game.play.history import History
from game.play.performance import Performance, parse_performance
from game.play.record import write_link
from game.reasons.grades import Grade, Review
from game.reasons.ideas import Style
from game.reasons.reason import Ratings, Reason
from game.rules.moves import Move, parse_move
from game.solver.answer import Findings, Verdict
from game.values import Value

Result = TypeVar("Result")
Part = TypeVar("Part")
Json = Any
Subject = Literal["position", "mode", "dialog", ""]


class Job(Value, Generic[Result, Part]):
    kind: ClassVar[str]
    is_about: ClassVar[Subject] = ""  # it is cancelled when that changes

    def read(self, answer: Json) -> Result:
        raise NotImplementedError

    def read_part(self, part: Json) -> Part:
        """Only for a job that sends parts of its answer ahead."""
        raise NotImplementedError


def record_of(history: History) -> str:
    """A game as it stands, in the form that a job takes."""
    return write_link(history, with_moves=True)


class VerdictJob(Job[Verdict, None]):
    kind = "verdict"
    is_about = "position"

    record: str

    def read(self, answer: Json) -> Verdict:
        verdict: Verdict = answer
        return verdict


class LossJob(Job[bool, None]):
    """Whether the cards that have been seen prove a loss."""

    kind = "loss"
    is_about = "position"

    record: str

    def read(self, answer: Json) -> bool:
        return bool(answer)


class FirstLostJob(Job[int, None]):
    """How many moves lead to the first position that the cards seen prove lost."""

    kind = "first lost"
    is_about = "position"

    record: str

    def read(self, answer: Json) -> int:
        return int(answer)


class ParJob(Job[Performance | None, None]):
    kind = "par"

    record: str

    def read(self, answer: Json) -> Performance | None:
        return parse_performance(answer)


class FindDealJob(Job[int | None, None]):
    """A winnable deal's number, of this level if one is given. None if the search gives up."""

    kind = "find"

    game_id: str
    level: str

    def read(self, answer: Json) -> int | None:
        return None if answer is None else int(answer)


class EstimateJob(Job[None, tuple[int, Verdict]]):
    """Its parts are the verdicts on a sample of deals, each with its number."""

    kind = "estimate"
    is_about = "dialog"

    game_id: str

    def read(self, answer: Json) -> None:
        return None

    def read_part(self, part: Json) -> tuple[int, Verdict]:
        return part[0], part[1]


class Advice(NamedTuple):
    move: Move | None
    reason: Reason
    ratings: Ratings


class HintJob(Job[Advice, None]):
    kind = "hint"
    is_about = "position"

    record: str
    style: Style
    rate: bool  # rate every reserve as well

    def read(self, answer: Json) -> Advice:
        move = parse_move(answer["move"]) if answer["move"] else None
        return Advice(move, Reason.from_json(answer["reason"]), answer["ratings"])


class ReviewJob(Job[tuple[Review, Performance | None], int]):
    """A game's review, with its deal's par. Each part is how many moves have been graded."""

    kind = "review"

    record: str

    def read(self, answer: Json) -> tuple[Review, Performance | None]:
        return Review.from_json(answer["review"]), parse_performance(answer["par"])

    def read_part(self, part: Json) -> int:
        return int(part)


class TrialJob(Job[Grade, None]):
    """Grade the record's last move."""

    kind = "trial"
    is_about = "position"

    record: str
    better: str | None  # a move in its place that is already known to win

    def read(self, answer: Json) -> Grade:
        return Grade.from_json(answer)


class HindsightJob(Job[Findings, None]):
    kind = "hindsight"
    is_about = "mode"

    record: str

    def read(self, answer: Json) -> Findings:
        return Findings(answer["alive"], answer["dead"], tuple(map(parse_move, answer["line"])))
