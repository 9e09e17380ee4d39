"""Grading a corner-family move by the face-up cards."""

from typing import NamedTuple

from game.coach.corner import method, odds, policy, prospects, tradition
from game.coach.corner.causes import cause_of, cause_of_risk
from game.coach.corner.prospects import Prospect
from game.coach.sight import as_seen
from game.reasons.claims import Claim
from game.reasons.grades import Grade, by_cost
from game.reasons.ideas import Idea, method_of
from game.reasons.reason import Reason, because, fact
from game.rules.cards import face_of
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.corner.tables import ways_to_place
from game.words import rounded_share

POINTS = (5, 10, 15)
CARDS = (1, 99, 99)  # a lower score loses no game, so it is never more than an inaccuracy


class Comparison(NamedTuple):
    better: Move  # the coach's
    ideal: Prospect  # what that leads to
    played: Prospect


def outlook_at_the_deal(position: Position) -> float | None:
    if not odds.is_calibrated(position.game):
        return None
    outlooks = [odds.outlook(each) for each in first_prospects(position)]
    return sum(outlooks) / len(outlooks)


def first_prospects(start: Position) -> list[Prospect]:
    """One for each card that might come first. Suits of one colour are alike."""
    ranks = range(2 if start.game.by_colour else 1, 14)
    reserves = RESERVES if start.game.fixed_pick_up else RESERVES[:1]  # else they are alike too
    found = []
    for card in (face_of(each, suit) for each in ranks for suit in (0, 1)):
        stock = (*as_seen(start).piles["stock"][:-1], card)
        dealt = start._replace(piles={**start.piles, "stock": stock})
        found.append(prospects.best(dealt, ways_to_place(dealt, reserves)))
    return found


def compared(position: Position, move: Move) -> Comparison:
    """For a move of the first pass."""
    better = policy.choose(position).move
    as_it_stands = Prospect((), position, 0)  # a redeal settles the score
    played = as_it_stands if move.kind == "redeal" else prospects.after(position, move)
    if better == move or better.kind == "redeal":
        return Comparison(move, played, played)
    return Comparison(better, prospects.after(position, better), played)


def grade(position: Position, move: Move, better: Move | None = None) -> Grade:
    """Against the move that the coach would make. What follows a redeal is left to the solver."""
    if position.redeals_used:
        return Grade()
    by_the_policy, ideal, played = compared(position, move)
    better = better or by_the_policy
    comparison = Comparison(better, ideal, played)
    result = _by_outlook(ideal, played)
    is_riskier = played.risk > 0 and not ideal.risk
    if is_riskier and not position.redeals_left:
        reason = _why_worse(position, move, comparison).adding(fact(Claim.LOST_THE_GAME))
        result = result._replace(name="blunder", better=better, reason=reason)
    elif is_riskier and played.risk > _risk_that_is_taught(position):
        reason = _why_worse(position, move, comparison)
        if reason.says(Claim.NO_SIMPLE_CAUSE):
            reason = cause_of_risk(position, move)
        reason = because(reason.idea or Idea.CERTAIN_WIN, *reason.facts, fact(Claim.RISKED_THE_WIN))
        result = result._replace(name="mistake", better=better, reason=reason)
    elif result.is_marked_down:
        result = result._replace(better=better, reason=_why_worse(position, move, comparison))
    if not odds.is_calibrated(position.game):
        result = result._replace(chance=None, score=None, cost=None, gained=0)
    return result._replace(risk=played.risk)


def _by_outlook(ideal: Prospect, played: Prospect) -> Grade:
    outlook = odds.outlook(played, ideal)
    loss = 0 if ideal is played else odds.outlook(ideal) - outlook
    if played.table.game.redeals:
        cost, gained = round(max(0, loss), 1), round(max(0, -loss), 1)
        return Grade(by_cost(cost, CARDS), score=round(outlook, 1), cost=cost, gained=gained)
    cost = round(100 * max(0, loss), 1)
    return Grade(by_cost(cost, POINTS), chance=rounded_share(outlook, 3), cost=cost)


def _risk_that_is_taught(position: Position) -> int:
    """The method often gives up the certainty of the win, and hardly ever the win."""
    if not (rules := method_of(position.game)):
        return 0
    taught = method.choose(position, rules).move
    return 0 if taught.kind == "redeal" else prospects.after(position, taught).risk


def _why_worse(position: Position, move: Move, comparison: Comparison) -> Reason:
    idea, facts = cause_of(position, move, comparison.better)
    reason = because(_rule_that_does_better(position, move, comparison) or idea, *facts)
    return reason.adding(fact(Claim.IS_TRADITIONAL)) if tradition.allows(position, move) else reason


def _rule_that_does_better(position: Position, move: Move, comparison: Comparison) -> Idea | None:
    if not (rules := method_of(position.game)) or move.kind == "redeal":
        return None
    _, ideal, played = comparison
    taught = prospects.after(position, method.choose(position, rules).move)
    if (-taught.risk, odds.outlook(taught, ideal)) > (-played.risk, odds.outlook(played, ideal)):
        return method.broken_rule(position, move, rules)
    return None
