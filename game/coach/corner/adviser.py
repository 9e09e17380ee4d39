"""Hints for the corner games."""

from game.coach.choice import Choice
from game.coach.corner import odds, plan_reasons, policy, prospects
from game.coach.corner.exceptions import beside_the_method
from game.coach.planner import GLANCE, Planner
from game.coach.sight import Sight
from game.reasons.reason import Rating, Ratings
from game.rules import engine
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import Answer, Verdict
from game.solver.corner.sorting import sorted_finish
from game.solver.corner.tables import worth
from game.solver.proof import find_jam
from game.solver.search import search
from game.solver.work import Work

_RATINGS: dict[Verdict, Rating] = {"winnable": "wins", "lost": "loses", "unknown": "unsure"}


def advise(sight: Sight, planner: Planner) -> Work[Choice]:
    now, plan = sight.now, (yield from _solved(sight, planner)).moves
    if plan:
        move, why = Choice(plan[0], lambda: plan_reasons.explain(now, plan))
    else:
        move, why = policy.choose(now)
    return Choice(move, lambda: beside_the_method(now, move, why(), is_a_win=bool(plan)))


def _needs_the_solver(sight: Sight) -> bool:
    """While the win is certain, the policy keeps it and scores better than the solver."""
    now = sight.now
    return sight.is_complete and not (now.redeals_left and prospects.order_for(now, prospects.SURE))


def _solved(sight: Sight, planner: Planner) -> Work[Answer]:
    if not _needs_the_solver(sight):
        return Answer("unknown", ())
    if sight.now.redeals_used and (moves := sorted_finish(sight.now)):
        return Answer("winnable", tuple(moves))
    return (yield from planner.answer(sight))


def is_lost(sight: Sight, planner: Planner) -> Work[bool]:
    now = sight.now
    if (verdict := (yield from _solved(sight, planner)).verdict) != "unknown":
        return verdict == "lost"
    if _needs_the_solver(sight):
        for move in engine.every_move(now):
            if (yield from search(engine.play(now, move), GLANCE)).verdict != "lost":
                return False
        return True
    # Each move is tried too, as the stock's card may have nowhere left to go.
    return not now.redeals_left and (
        bool(find_jam(now)) or all(_jams(now, move) for move in engine.legal_moves(now))
    )


def _jams(position: Position, move: Move) -> bool:
    return bool(prospects.after(position, move).risk)


def rate(sight: Sight, planner: Planner) -> Work[Ratings]:
    """The chance of winning or the score to expect; with every card seen, a quick verdict."""
    now = sight.now
    if not now.piles["stock"]:
        return {}
    plan = (yield from _solved(sight, planner)).moves
    if not sight.is_complete or (now.redeals_left and not plan):
        return _by_outlook(now)
    ratings: dict[str, Rating] = {}
    for pile in RESERVES:
        move = Move("stock", pile)
        if move in plan[:1]:
            ratings[pile] = "wins"
        else:
            ratings[pile] = _RATINGS[(yield from search(engine.play(now, move), GLANCE)).verdict]
    return ratings


def _by_outlook(position: Position) -> Ratings:
    """A reserve is risky only if another is safer."""
    found = prospects.on_each_reserve(position)
    least_risk = min(each.risk for each in found.values())
    safest = {pile: each for pile, each in found.items() if each.risk == least_risk}
    best = max(safest.values(), key=lambda each: worth(each.table))
    outlooks = {pile: odds.outlook(each, best) for pile, each in safest.items()}
    ratings: dict[str, Rating] = {}
    for pile in RESERVES:
        if pile not in outlooks:
            ratings[pile] = "risky" if position.redeals_left else "loses"
        elif odds.is_calibrated(position.game):
            ratings[pile] = outlooks[pile]
        else:
            ratings[pile] = "best" if outlooks[pile] == max(outlooks.values()) else "weaker"
    return ratings
