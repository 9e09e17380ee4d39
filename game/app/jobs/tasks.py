"""What the worker can be asked. Each answer is JSON, which game.app.jobs reads."""

from collections.abc import Callable
from typing import Any

from game.coach.advice import Coach, play_out
from game.coach.levels import level_of
from game.coach.review import Reviewer
from game.coach.sight import sight_of
from game.play.deal import Deal
from game.play.performance import performance_of
from game.play.record import read_game, read_record
from game.play.winnable import random_below
from game.rules.moves import parse_move
from game.rules.shuffle import LAST_DEAL
from game.solver.hindsight import hindsight
from game.solver.search import search
from game.solver.work import Work

VERDICT_STEPS = 60_000
HINDSIGHT_STEPS = 12_000  # for each position tried
FIND_STEPS, ESTIMATE_STEPS = 10_000, 5_000
MOST_TRIED = {False: 40, True: 300}  # deals, by whether a level is wanted
SAMPLE = range(1_000_001, 1_000_101)


class Tasks:
    def __init__(self, report: Callable[[object], None]) -> None:
        """`report` sends a part of an answer ahead of the whole."""
        self._coach, self._report = Coach(), report
        self._par: tuple[Deal, str] | None = None  # the last one worked out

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

    def par(self, record: str) -> Work[str]:
        deal = read_record(record).deal
        if not self._par or self._par[0] != deal:
            positions = [deal.start()]
            yield from play_out(positions, [])
            self._par = deal, str(performance_of(positions))
        return self._par[1]

    def appraisal(self, record: str) -> Work[tuple[int, str]]:
        history, par = read_record(record), (yield from self.par(record))
        return (yield from Reviewer(history.positions, history.moves).review()).mistakes, par

    def find(self, game: str, level: str) -> Work[int | None]:
        """Some house rules can hardly ever be won, so it may give up."""
        for _ in range(MOST_TRIED[bool(level)]):
            number = 1 + random_below(LAST_DEAL)
            start = Deal.numbered(read_game(game), number).start()
            if level and (yield from level_of(start, number, [level])):
                return number
            if not level and (yield from search(start, FIND_STEPS)).moves:
                return number
            yield 1
        return None

    def estimate(self, game: str) -> Work[None]:
        """Its parts are the verdicts on a sample of deals, each with its number."""
        for number in SAMPLE:
            start = Deal.numbered(read_game(game), number).start()
            self._report((number, (yield from search(start, ESTIMATE_STEPS)).verdict))
            yield 1
