"""What the worker can be asked. tasks.py does each job.

A job's fields cross to the worker as JSON, and so does the answer. The job reads its own answer,
so both ends of it are typed.
"""

from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from game.play.history import History
from game.play.performance import Performance, parse_performance
from game.play.record import write_link
from game.reasons.grades import Grade, Summary
from game.reasons.ideas import Style
from game.reasons.reason import Ratings, Reason
from game.rules.moves import Move, parse_move
from game.solver.answer import Findings, Verdict
from game.store.progress import Fault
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


class VerdictJob(Job[Verdict, None]):
    kind = "verdict"
    is_about = "position"

    record: str

    def read(self, answer: Json) -> Verdict:
        verdict: Verdict = answer
        return verdict


class Targets(NamedTuple):
    par: Performance
    expert: Performance | None  # the coach's result, unless that is what set par


class ParJob(Job[Targets | None, None]):
    kind = "par"

    record: str

    def read(self, answer: Json) -> Targets | None:
        par, expert = map(parse_performance, answer)
        return Targets(par, expert) if par else None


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


class FaultsJob(Job[list[Fault], None]):
    """The worst moves of a finished game, to come back as puzzles."""

    kind = "faults"

    record: str

    def read(self, answer: Json) -> list[Fault]:
        return [
            Fault(index, parse_move(better), risk, lost) for index, better, risk, lost in answer
        ]
