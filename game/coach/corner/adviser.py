"""Hints for the corner games."""

from collections.abc import Sequence

from game.coach.choice import Choice
from game.coach.corner import odds, plan_reasons, policy, prospects
from game.coach.corner.exceptions import beside_the_method
from game.coach.loss import is_lost, visible_loss
from game.coach.planner import Planner
from game.coach.sight import Sight
from game.reasons.reason import Rating, Ratings
from game.rules import engine
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import Verdict
from game.solver.corner.tables import worth
from game.solver.work import Work

_RATINGS: dict[Verdict, Rating] = {"winnable": "wins", "lost": "loses", "unknown": "unsure"}


def advise(sight: Sight, planner: Planner) -> Work[Choice]:
    now, plan = sight.now, (yield from _plan(sight, planner))
    if plan:
        move, why = Choice(plan[0], lambda: plan_reasons.explain(now, plan))
    else:
        move, why = policy.choose(now)
    return Choice(move, lambda: beside_the_method(now, move, why(), is_a_win=bool(plan)))


def _plan(sight: Sight, planner: Planner) -> Work[Sequence[Move]]:
    """While the win is certain, the policy keeps it and scores better than the solver."""
    now = sight.now
    if not sight.is_complete or (now.redeals_left and prospects.order_for(now, prospects.SURE)):
        return ()
    return (yield from planner.plan(sight))


def rate(sight: Sight, planner: Planner) -> Work[Ratings]:
    """The chance of winning or the score to expect; with every card seen, the solver's verdict."""
    now = sight.now
    if not now.piles["stock"]:
        return {}
    if (yield from is_lost(sight, planner)):
        return dict.fromkeys(RESERVES, "loses")
    plan = yield from _plan(sight, planner)
    if not sight.is_complete or (now.redeals_left and not plan):
        return _by_outlook(now)
    ratings: dict[str, Rating] = {}
    for pile in RESERVES:
        move = Move("stock", pile)
        if move in plan[:1]:
            ratings[pile] = "wins"
        else:
            ratings[pile] = yield from _by_search(engine.play(now, move), planner)
    return ratings


def _by_search(position: Position, planner: Planner) -> Work[Rating]:
    return "loses" if visible_loss(position) else _RATINGS[(yield from planner.verdict(position))]


def _by_outlook(position: Position) -> Ratings:
    """A reserve is risky only if another is safer."""
    found = prospects.on_each_reserve(position)
    least_risk = min(each.risk for each in found.values())
    safest = {pile: each for pile, each in found.items() if each.risk == least_risk}
    best = max(safest.values(), key=lambda each: worth(each.table))
    outlooks = {pile: odds.outlook(each, best) for pile, each in safest.items()}
    ratings: dict[str, Rating] = {}
    for pile in RESERVES:
        if found[pile].risk and not position.redeals_left:
            ratings[pile] = "loses"
        elif pile not in outlooks:
            ratings[pile] = "risky"
        elif odds.is_calibrated(position.game):
            ratings[pile] = outlooks[pile]
        else:
            ratings[pile] = "best" if outlooks[pile] == max(outlooks.values()) else "weaker"
    return ratings
