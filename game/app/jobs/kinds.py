"""What the worker can be asked. A job's fields cross to it as JSON, and so does the answer.

tasks.py does each job. The job reads its own answer, so both ends of it are typed.
"""

from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from game.play.history import History
from game.play.performance import Performance, parse_performance
from game.play.record import write_link
from game.reasons.grades import Grade, Summary
from game.rules.moves import Move, parse_move
from game.solver.answer import Findings, Verdict
from game.values import Value

Result = TypeVar("Result")
Part = TypeVar("Part")
Json = Any
Subject = Literal["position", "dialog", ""]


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


class Advice(NamedTuple):
    move: Move | None
    reason: str
    piles: tuple[str, ...]  # those that the reason names
    ratings: dict[str, str]


class HintJob(Job[Advice, None]):
    kind = "hint"
    is_about = "position"

    record: str
    traditional: bool
    rate: bool  # rate every reserve, in place of giving a reason

    def read(self, answer: Json) -> Advice:
        move = parse_move(answer["move"]) if answer["move"] else None
        return Advice(move, answer["reason"], tuple(answer["piles"]), answer["ratings"])


class VerdictJob(Job[Verdict, None]):
    kind = "verdict"
    is_about = "position"

    record: str

    def read(self, answer: Json) -> Verdict:
        verdict: Verdict = answer
        return verdict


class ReviewJob(Job[Summary, tuple[int, Grade]]):
    """Its parts are the grades, each with the index of its move."""

    kind = "review"
    is_about = "position"

    record: str

    def read(self, answer: Json) -> Summary:
        return Summary.from_json(answer)

    def read_part(self, part: Json) -> tuple[int, Grade]:
        return part[0], Grade.from_json(part[1])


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
    is_about = "position"

    record: str

    def read(self, answer: Json) -> Findings:
        return Findings(answer["alive"], answer["dead"], tuple(map(parse_move, answer["line"])))


class ParJob(Job[Performance | None, None]):
    kind = "par"

    record: str

    def read(self, answer: Json) -> Performance | None:
        return parse_performance(answer)


class MistakesJob(Job[tuple[int, Performance | None], None]):
    """Count a finished game's mistakes, and work out its par."""

    kind = "mistakes"

    record: str

    def read(self, answer: Json) -> tuple[int, Performance | None]:
        return answer[0], parse_performance(answer[1])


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


# fmt: off
AnyJob = (  # the most urgent first
    HintJob | TrialJob | VerdictJob | HindsightJob | ReviewJob
    | ParJob | EstimateJob | MistakesJob | FindDealJob
)
# fmt: on
