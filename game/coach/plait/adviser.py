"""Hints for the plait games."""

from game.coach.choice import Choice
from game.coach.plait import method, plan_reasons, policy
from game.coach.planner import Planner
from game.coach.sight import Sight
from game.reasons.claims import Claim
from game.reasons.ideas import Idea, method_of
from game.reasons.reason import Ratings, Reason, fact
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.work import Work


def advise(sight: Sight, planner: Planner) -> Work[Choice]:
    now = sight.now
    if safe := policy.safe_play(now):
        return safe
    if sight.is_complete and (plan := (yield from planner.plan(sight))):
        choice = Choice(plan[0], lambda: plan_reasons.explain(now, plan))
    else:
        choice = policy.choose(now)
    return Choice(choice.move, lambda: _beside_the_method(now, choice.move, choice.why()))


def _beside_the_method(position: Position, move: Move, reason: Reason) -> Reason:
    """The method's own reason where that is enough, and else a word on how the two differ.

    The order in which cards go home is no difference worth a word.
    """
    if not (rules := method_of(position.game)):
        return reason
    if move.goes_home:
        is_held = method.holds(position, move, rules)
        return reason.adding(fact(Claim.METHOD_WOULD_HOLD)) if is_held else reason
    taught, why = method.choose(position, rules)
    if are_alike(position, move, taught):
        return why() if why().idea and not engine.home_moves(position) else reason
    if taught.goes_home:
        return reason.adding(fact(Claim.METHOD_WOULD_PLAY, position.piles[taught.source][-1]))
    if Idea.NEAR_HOME in rules and move.source == "waste" and taught.kind != "card":
        return reason.adding(fact(Claim.METHOD_WOULD_DRAW))
    if Idea.NEAR_HOME in rules and taught.source == "waste" and move.kind != "card":
        return reason.adding(fact(Claim.METHOD_WOULD_KEEP, position.piles["waste"][-1]))
    return reason


def rate(sight: Sight, planner: Planner) -> Work[Ratings]:
    """One empty side is as good as another, so there is nothing to compare."""
    yield 0
    return {}
