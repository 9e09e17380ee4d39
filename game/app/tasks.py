"""What the worker can be asked. Each answer is JSON, which game.app.jobs reads."""

from collections.abc import Callable
from typing import Any

from game.coach.advice import Coach
from game.coach.review import Reviewer
from game.coach.sight import sight_of
from game.play.deal import Deal
from game.play.record import read_record
from game.play.winnable import random_below
from game.rules.catalogue import GAMES
from game.rules.moves import parse_move
from game.rules.shuffle import LAST_DEAL
from game.solver.hindsight import hindsight
from game.solver.search import search
from game.solver.work import Work

VERDICT_STEPS = 60_000
HINDSIGHT_STEPS = 12_000  # for each position tried
FIND_STEPS = 10_000


class Tasks:
    def __init__(self, report: Callable[[object], None]) -> None:
        """`report` sends a part of an answer ahead of the whole."""
        self._coach, self._report = Coach(), report

    def hint(self, record: str, traditional: bool, rate: bool) -> Work[dict[str, Any]]:
        history = read_record(record)
        sight, ratings = sight_of(history.positions, history.moves), {}
        move, reason = yield from self._coach.think(sight, traditional=traditional)
        if rate and (rated := (yield from self._coach.rate(sight))).by_pile:
            reason, ratings = str(rated), dict(rated.by_pile)
        return {"move": move and str(move), "reason": reason, "ratings": ratings}

    def verdict(self, record: str) -> Work[str]:
        return (yield from search(read_record(record).position, VERDICT_STEPS)).verdict

    def review(self, record: str) -> Work[dict[str, Any]]:
        history = read_record(record)
        reviewer = Reviewer(
            history.positions,
            history.moves,
            on_grade=lambda index, grade: self._report((index, grade.as_json())),
        )
        return (yield from reviewer.review()).summary.as_json()

    def trial(self, record: str, better: str | None) -> Work[dict[str, Any]]:
        history = read_record(record)
        reviewer = Reviewer(history.positions, history.moves)
        return (
            yield from reviewer.grade_last_move(parse_move(better) if better else None)
        ).as_json()

    def hindsight(self, record: str) -> Work[dict[str, Any]]:
        history = read_record(record)
        findings = yield from hindsight(history.positions, history.moves, HINDSIGHT_STEPS)
        return findings._asdict() | {"line": list(map(str, findings.line))}

    def appraisal(self, record: str) -> Work[int]:
        history = read_record(record)
        return (yield from Reviewer(history.positions, history.moves).review()).mistakes

    def find(self, game: str) -> Work[int | None]:
        while True:
            deal = Deal.numbered(GAMES[game], 1 + random_below(LAST_DEAL))
            if (yield from search(deal.start(), FIND_STEPS)).verdict == "winnable":
                return deal.number
            yield 1
