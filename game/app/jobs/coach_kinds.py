"""The jobs whose answers are reasons and grades. Those come in the second download."""

from typing import NamedTuple

from game.app.jobs.kinds import Job, Json
from game.reasons.grades import Grade, Summary
from game.reasons.ideas import Style
from game.reasons.reason import Ratings, Reason
from game.rules.moves import Move, parse_move
from game.solver.answer import Findings
from game.store.progress import Fault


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
