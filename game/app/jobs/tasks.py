"""How the worker does each job. kinds.py says what is asked, and reads these answers."""

from collections.abc import Callable
from typing import assert_never

from game.app.jobs.kinds import (
    EstimateJob,
    FindDealJob,
    FirstLostJob,
    HindsightJob,
    HintJob,
    Json,
    LossJob,
    ParJob,
    ReviewJob,
    TrialJob,
    VerdictJob,
)
from game.coach.advice import Coach
from game.coach.levels import level_of
from game.coach.loss import first_lost, is_lost
from game.coach.par import par_game
from game.coach.review import Reviewer
from game.coach.sight import sight_of
from game.play.deal import Deal
from game.play.history import History
from game.play.performance import performance_of
from game.play.record import read_game, read_record
from game.play.winnable import random_below
from game.rules.catalogue import Game
from game.rules.moves import parse_move
from game.rules.shuffle import LAST_DEAL
from game.solver.hindsight import hindsight
from game.solver.search import search
from game.solver.work import Work

VERDICT_STEPS = 60_000
HINDSIGHT_STEPS = 12_000  # for each position tried
FIND_STEPS, ESTIMATE_STEPS = 10_000, 5_000
MOST_TRIED, MOST_TRIED_FOR_A_LEVEL = 40, 300  # deals
SAMPLE = range(1_000_001, 1_000_101)

Report = Callable[[Json], None]
# fmt: off
AnyJob = (  # the most urgent first
    HintJob | TrialJob | VerdictJob | HindsightJob | FirstLostJob | LossJob
    | ParJob | EstimateJob | ReviewJob | FindDealJob
)
# fmt: on


class Tasks:
    def __init__(self) -> None:
        self._coach = Coach()
        self._last_par: tuple[Deal, str] | None = None

    def do(self, job: AnyJob, report: Report) -> Work[Json]:
        """`report` sends a part of the answer ahead of the whole."""
        match job:
            case HintJob():
                return self._hint(job)
            case VerdictJob():
                return _verdict(read_record(job.record))
            case ReviewJob():
                return self._review(read_record(job.record), report)
            case TrialJob():
                return self._trial(read_record(job.record), job.better)
            case HindsightJob():
                return _hindsight(read_record(job.record))
            case ParJob():
                return self._par(read_record(job.record).deal)
            case LossJob():
                history = read_record(job.record)
                return is_lost(sight_of(history.positions, history.moves), self._coach.planner)
            case FirstLostJob():
                return first_lost(read_record(job.record).positions, self._coach.planner)
            case FindDealJob():
                return _find_deal(read_game(job.game_id), job.level)
            case EstimateJob():
                return _estimate(read_game(job.game_id), report)
            case _:
                assert_never(job)

    def _hint(self, job: HintJob) -> Work[Json]:
        history = read_record(job.record)
        sight, ratings = sight_of(history.positions, history.moves), {}
        move, reason = yield from self._coach.think(sight, job.style)
        if job.rate:
            ratings = dict((yield from self._coach.rate(sight)))
        return {"move": move and str(move), "reason": reason, "ratings": ratings}

    def _par(self, deal: Deal) -> Work[str]:
        if not self._last_par or self._last_par[0] != deal:
            self._last_par = deal, str(performance_of((yield from par_game(deal.start()))))
        return self._last_par[1]

    def _review(self, history: History, report: Report) -> Work[Json]:
        review = yield from Reviewer(history.positions, history.moves, self._coach).review(report)
        par = yield from self._par(history.deal)
        return {"review": review.as_json(), "par": par}

    def _trial(self, history: History, better: str | None) -> Work[Json]:
        reviewer = Reviewer(history.positions, history.moves, self._coach)
        grade = yield from reviewer.grade_last_move(parse_move(better) if better else None)
        return grade.as_json()


def _verdict(history: History) -> Work[Json]:
    return (yield from search(history.position, VERDICT_STEPS)).verdict


def _hindsight(history: History) -> Work[Json]:
    findings = yield from hindsight(history.positions, history.moves, HINDSIGHT_STEPS)
    return findings._asdict() | {"line": list(map(str, findings.line))}


def _find_deal(game: Game, level: str) -> Work[int | None]:
    """Some house rules can hardly ever be won, so it may give up."""
    for _ in range(MOST_TRIED_FOR_A_LEVEL if level else MOST_TRIED):
        number = 1 + random_below(LAST_DEAL)
        start = Deal.numbered(game, number).start()
        if level and (yield from level_of(start, number, [level])):
            return number
        if not level and (yield from search(start, FIND_STEPS)).moves:
            return number
        yield 1
    return None


def _estimate(game: Game, report: Report) -> Work[None]:
    for number in SAMPLE:
        answer = yield from search(Deal.numbered(game, number).start(), ESTIMATE_STEPS)
        report((number, answer.verdict))
        yield 1
