"""Hints for the corner games."""

from collections.abc import Sequence

from game.coach.choice import Choice, Ratings
from game.coach.corner import odds, plan_reasons, policy, prospects, tradition
from game.coach.planner import GLANCE, Planner
from game.coach.sight import Sight
from game.rules import engine
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.solver.corner.sorting import sorted_finish
from game.solver.search import search
from game.solver.work import Work

_VERDICTS = {"winnable": "wins", "lost": "loses", "unknown": "unsure"}


def advise(sight: Sight, planner: Planner, *, traditional: bool) -> Work[Choice]:
    now = sight.now
    if plan := (yield from _plan(sight, planner)):
        return Choice(plan[0], lambda: plan_reasons.explain(now, plan))
    return tradition.choose(now) if traditional and now.redeals_left else policy.choose(now)


def _plan(sight: Sight, planner: Planner) -> Work[Sequence[Move]]:
    now = sight.now
    if not sight.is_complete or (now.redeals_left and prospects.order_for(now, prospects.SURE)):
        return ()  # the policy keeps a certain win, and scores better than the solver
    if now.redeals_used and (moves := sorted_finish(now)):
        return moves
    return (yield from planner.plan(sight))


def rate(sight: Sight, planner: Planner) -> Work[Ratings]:
    """The chance of winning or the score to expect; with every card seen, a quick verdict."""
    now = sight.now
    if not now.piles["stock"]:
        return Ratings()
    plan = yield from _plan(sight, planner)
    if not sight.is_complete or (now.redeals_left and not plan):
        ratings = {
            pile: "risky" if now.redeals_left and each.risk else odds.in_words(each)
            for pile, each in prospects.on_each_reserve(now).items()
        }
        return Ratings("Score to expect" if now.redeals_left else "Chance of winning", ratings)
    ratings = {}
    for pile in RESERVES:
        move = Move("stock", pile)
        if move in plan[:1]:
            ratings[pile] = _VERDICTS["winnable"]
        else:
            ratings[pile] = _VERDICTS[(yield from search(engine.play(now, move), GLANCE)).verdict]
    return Ratings("From the cards you have seen", ratings)
