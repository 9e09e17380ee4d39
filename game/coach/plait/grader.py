"""Grading a plait-family move by the face-up cards."""

from game.coach.plait import causes, policy, reasons
from game.coach.plait.waiting import Wait, longest_wait, wait_for
from game.reasons.claims import Claim
from game.reasons.grades import Grade, by_cost
from game.reasons.ideas import Idea
from game.reasons.reason import NO_SIMPLE_CAUSE, Reason, because, fact
from game.rules import engine
from game.rules.cards import Card
from game.rules.likeness import are_alike
from game.rules.moves import DRAW, Move
from game.rules.plait import ranks_from_home
from game.rules.position import Position
from game.rules.safety import is_safe
from game.solver.proof import find_jam

# Cards beyond the longest wait for which the coach would use a cell. Only a jam is a blunder.
TOO_LONG = (3, 6, 99)


def outlook_at_the_deal(position: Position) -> float | None:
    return None


def grade(position: Position, move: Move, better: Move | None = None) -> Grade:
    grade = _play(position, move) if move.goes_home else _pace(position, move)
    if not grade.is_marked_down or find_jam(position):  # on a jammed table nothing is at stake
        return Grade()
    better = better or policy.choose(position).move
    return Grade() if are_alike(position, move, better) else grade._replace(better=better)


def _play(position: Position, move: Move) -> Grade:
    if is_safe(position, move) or not find_jam(engine.play(position, move)):
        return Grade()
    reason = causes.cause_of_jam(position, move).adding(fact(Claim.LOST_THE_GAME))
    return Grade("blunder", reason=reason)


def _pace(position: Position, move: Move) -> Grade:
    """What wastes passes, where they are limited."""
    if position.game.redeals is None:
        return Grade()
    if move.source == "stock" and position.unturned:
        # A draw and then the same fill would leave the same table, and a choice on the way.
        nearest = _nearest_to_come(position)
        unseen = because(Idea.LOOK_FIRST, fact(Claim.FILLED_UNSEEN, *nearest))
        return Grade("inaccuracy", reason=unseen if nearest else NO_SIMPLE_CAUSE)
    if not position.piles["waste"]:
        return Grade()
    card, home = position.piles["waste"][-1], engine.spelled_out(position, Move("waste", "f"))
    if move == DRAW and not engine.refusal(position, home) and is_safe(position, home):
        reason = because(Idea.SAFE_FIRST, fact(Claim.COVERED_A_SAFE_CARD, card))
        return Grade("inaccuracy", reason=reason)
    # Once the order of the pack is known, a long wait may be just what the win needs.
    if move.source == "waste" and position.unturned:
        cells = [each for each in engine.legal_moves(position) if each.source == "waste"]
        wait = wait_for(position, card)
        excess = wait.cost - longest_wait(len(cells), len(position.piles["stock"]))
        if (name := by_cost(excess, TOO_LONG)) != "good":
            return Grade(name, reason=_in_the_way(position, card, wait))
    return Grade()


def _in_the_way(position: Position, kept: Card, wait: Wait) -> Reason:
    for nearer in _nearest_to_come(position):
        if ranks_from_home(position, nearer) < len(wait.faces):
            blocks = fact(Claim.BLOCKS_A_PLACE, kept, nearer)
            return because(Idea.NEAR_HOME, blocks, *reasons.waiting(kept, wait))
    return NO_SIMPLE_CAUSE


def _nearest_to_come(position: Position) -> list[Card]:
    """The stock's card, if any, that would have the shortest wait. It is known by elimination."""
    piles = position.piles
    in_view = {card for pile, cards in piles.items() if pile != "stock" for card in cards}
    waits = {card: ranks_from_home(position, card) for card in range(104) if card not in in_view}
    return sorted((card for card in waits if waits[card]), key=waits.__getitem__)[:1]
