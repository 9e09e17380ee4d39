"""Grading a corner-family move by the face-up cards."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.corner import blocking, method, odds, policy, prospects, tradition
from game.coach.corner.drawbacks import drawback_of
from game.coach.corner.prospects import Prospect
from game.coach.sight import as_seen
from game.reasons.claims import Claim
from game.reasons.grades import Grade, by_cost
from game.reasons.ideas import Idea, method_of
from game.reasons.reason import Fact, Reason, because, fact
from game.rules.cards import face_of
from game.rules.catalogue import RESERVES
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.corner.tables import ways_to_place

POINTS = (5, 10, 15)
CARDS = (1, 99, 99)  # a lower score loses no game, so it is never more than an inaccuracy
_DID = {
    "covers": Claim.COVERED,
    "uses up": Claim.USED_A_HIGH_CARD,
    "uses an empty reserve": Claim.USED_AN_EMPTY_RESERVE,
}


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


def grade(position: Position, move: Move) -> Grade:
    """Against the move that the coach would make. What follows a redeal is left to the solver."""
    if position.redeals_used:
        return Grade()
    comparison = better, ideal, played = compared(position, move)
    outlook = odds.outlook(played, ideal)
    loss = 0 if ideal is played else odds.outlook(ideal) - outlook
    if position.game.redeals:
        cost, gained = round(max(0, loss), 1), round(max(0, -loss), 1)
        result = Grade(by_cost(cost, CARDS), score=round(outlook, 1), cost=cost, gained=gained)
    else:
        cost = round(100 * max(0, loss), 1)
        result = Grade(by_cost(cost, POINTS), chance=round(outlook, 3), cost=cost)
    # The method often gives up the certainty of the win, and hardly ever the win.
    if position.redeals_left and played.risk and not ideal.risk and not _is_taught(position, move):
        reason = because(Idea.CERTAIN_WIN, fact(Claim.RISKED_THE_WIN))
        result = result._replace(name="mistake", better=better, reason=reason)
    elif result.is_marked_down:
        result = result._replace(better=better, reason=_why_worse(position, move, comparison))
    if not odds.is_calibrated(position.game):
        result = result._replace(chance=None, score=None, cost=None, gained=0)
    return result._replace(risk=played.risk)


def _is_taught(position: Position, move: Move) -> bool:
    rules = method_of(position.game)
    return bool(rules) and are_alike(position, move, method.choose(position, rules).move)


def _why_worse(position: Position, move: Move, comparison: Comparison) -> Reason:
    """A move that was taught is called that, in place of naming its fault."""
    idea, facts = _fault(position, move, comparison.better)
    if tradition.allows(position, move):
        facts = (fact(Claim.IS_TRADITIONAL),)
    elif _is_taught(position, move):
        facts = (fact(Claim.IS_THE_METHODS),)
    idea = _rule_that_does_better(position, move, comparison) or idea
    if odds.is_calibrated(position.game):
        return because(idea, *facts, _loss(comparison))
    return because(idea, *facts, fact(Claim.COACH_PREFERS_ANOTHER))


def _fault(position: Position, move: Move, better: Move) -> Reason:
    if move.goes_home:
        card = position.piles[move.source][-1]
        return because(Idea.SAVE_A_PLACE, fact(Claim.TOOK_A_PLACE_OF_ITS_RANK, card))
    if better.goes_home:
        card = position.piles[better.source][-1]
        return because(Idea.PLAY_HOME, fact(Claim.COULD_HAVE_GONE_HOME, card))
    if drawback := drawback_of(position, move.target, better.target):
        card = position.piles["stock"][-1]
        return because(drawback.idea, fact(_DID[drawback.kind], card, *drawback.cards))
    return Reason()


def _rule_that_does_better(position: Position, move: Move, comparison: Comparison) -> Idea | None:
    if not (rules := method_of(position.game)) or move.kind == "redeal":
        return None
    taught, why = method.choose(position, rules)
    _, ideal, played = comparison
    if odds.outlook(prospects.after(position, taught), ideal) > odds.outlook(played, ideal):
        return why().idea
    return None


def _loss(comparison: Comparison) -> Fact:
    ideal = odds.outlook(comparison.ideal)
    played = odds.outlook(comparison.played, comparison.ideal)
    if not comparison.played.table.game.redeals:
        return fact(Claim.CUT_THE_CHANCE, figures=(ideal, played))
    if comparison.better.goes_home:
        return fact(Claim.MOVE_WAS_WORTH_MORE, figures=(ideal - played,))
    pile = comparison.better.target
    return fact(Claim.RESERVE_WAS_WORTH_MORE, pile=pile, figures=(ideal - played,))


def what_it_blocked(position: Position, move: Move, win: Sequence[Move]) -> Reason:
    return blocking.what_it_blocked(position, move, win)
