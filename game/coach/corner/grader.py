"""Grading a corner-family move by the face-up cards."""

from collections.abc import Sequence

from game.coach.corner import odds, policy, prospects
from game.coach.sight import as_seen
from game.reasons.grades import Grade, by_cost
from game.rules.cards import face_of, label, rank
from game.rules.moves import Move
from game.rules.position import Position

POINTS = (5, 10, 15)
CARDS = (2, 99, 99)  # a lower score loses no game, so it is never more than an inaccuracy


def outlook_at_the_deal(position: Position) -> float | None:
    """The mean over the cards that might come first. Suits of one colour are alike."""
    ranks = range(2 if position.game.by_colour else 1, 14)
    outlooks = []
    for card in (face_of(each, suit) for each in ranks for suit in (0, 1)):
        stock = (*as_seen(position).piles["stock"][:-1], card)
        dealt = position._replace(piles={**position.piles, "stock": stock})
        outlooks.append(odds.outlook(prospects.after(dealt, Move("stock", "r1"))))
    return sum(outlooks) / len(outlooks)


def grade(position: Position, move: Move) -> Grade:
    """Against the move that the coach would make. What follows a redeal is left to the solver."""
    if position.redeals_used or move.kind == "redeal":
        return Grade()
    better, played = policy.choose(position).move, prospects.after(position, move)
    if better.kind == "redeal":
        better = move
    ideal = played if better == move else prospects.after(position, better)
    outlook, loss = odds.outlook(played), max(0, odds.outlook(ideal) - odds.outlook(played))
    if not position.game.redeals:
        result = Grade(by_cost(100 * loss, POINTS), chance=round(outlook, 3))
        result, cause = result._replace(cost=round(100 * loss, 1)), "the chance of winning"
    else:
        # A higher score does not make up for a lower chance of winning.
        loss *= ideal.risk >= played.risk
        result = Grade(by_cost(loss, CARDS), score=round(outlook, 1), cost=round(loss, 1))
        cause = "the score to expect"
        if played.risk and not ideal.risk:
            why = "That gave up the certain win: the pick-up is no longer sure to sort the cards"
            return result._replace(name="mistake", better=better, reason=why)
    if not result.is_marked_down:
        return result
    fall = f"{cause} from {odds.in_words(ideal)} to {odds.in_words(played)}"
    return result._replace(better=better, reason=f"{_fault(position, move, better)} cut {fall}")


def _fault(position: Position, move: Move, better: Move) -> str:
    if move.goes_home:
        return "Taking a place that another card may need"
    if better.goes_home:
        return f"Not playing the {label(position.piles[better.source][-1])} home"
    card, top = position.piles["stock"][-1], position.top(move.target)
    if top is None:
        return "Using up an empty reserve"
    if rank(card) > rank(top):
        return f"Burying the {label(top)}"
    return f"Putting the {label(card)} on the {label(top)}"


def fault_in_plan(position: Position, move: Move, win: Sequence[Move]) -> str:
    """What the move did, where `win` does otherwise."""
    if move.kind == "redeal":
        return "The order of the pick-up was wrong" if win[0].order else "The redeal came too soon"
    if move.goes_home:
        card = label(position.piles[move.source][-1])
        return f"The {card} went home too soon"
    return f"{_fault(position, move, win[0])} was the slip"
