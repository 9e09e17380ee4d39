"""Hints for the plait games."""

from game.coach.choice import Choice, Ratings
from game.coach.plait import plan_reasons, policy
from game.coach.planner import Planner
from game.coach.sight import Sight
from game.solver.work import Work


def advise(sight: Sight, planner: Planner, *, traditional: bool) -> Work[Choice]:
    now = sight.now
    if safe := policy.safe_play(now):
        return safe
    if sight.is_complete and (plan := (yield from planner.plan(sight))):
        return Choice(plan[0], lambda: plan_reasons.explain(now, plan))
    return policy.choose(now)


def rate(sight: Sight, planner: Planner) -> Work[Ratings]:
    """One empty side is as good as another, so there is nothing to compare."""
    yield 0
    return Ratings()
