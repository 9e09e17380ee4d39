"""Grading a plait-family move by the face-up cards."""

from collections.abc import Sequence

from game.coach.plait import blocking, policy, reasons
from game.coach.plait.waiting import longest_wait, wait_for
from game.reasons.claims import Claim
from game.reasons.grades import Grade, by_cost
from game.reasons.ideas import Idea
from game.reasons.reason import Reason, because, fact
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import DRAW, Move
from game.rules.position import Position
from game.rules.safety import is_safe
from game.solver.proof import find_jam

# Cards beyond the longest wait for which the coach would use a cell. Only a jam is a blunder.
TOO_LONG = (3, 6, 99)


def outlook_at_the_deal(position: Position) -> float | None:
    return None


def grade(position: Position, move: Move) -> Grade:
    grade = _play(position, move) if move.goes_home else _pace(position, move)
    if not grade.is_marked_down or find_jam(position):  # on a jammed table nothing is at stake
        return Grade()
    better = policy.choose(position).move
    return Grade() if are_alike(position, move, better) else grade._replace(better=better)


def _play(position: Position, move: Move) -> Grade:
    if is_safe(position, move) or not find_jam(engine.play(position, move)):
        return Grade()
    idea, facts = reasons.jam_caused(position, move)
    jammed = fact(Claim.JAMMED, position.piles[move.source][-1])
    return Grade("blunder", reason=because(idea, jammed, *facts))


def _pace(position: Position, move: Move) -> Grade:
    """What wastes passes, where they are limited."""
    if position.game.redeals is None:
        return Grade()
    if move.source == "stock" and position.unturned:
        # A draw and then the same fill would leave the same table, and a choice on the way.
        return Grade("inaccuracy", reason=because(Idea.LOOK_FIRST, fact(Claim.FILLED_UNSEEN)))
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
            facts = (*reasons.waiting(card, wait), fact(Claim.BLOCKS_A_PLACE))
            return Grade(name, reason=because(Idea.NEAR_HOME, *facts))
    return Grade()


def what_it_blocked(position: Position, move: Move, win: Sequence[Move]) -> Reason:
    return blocking.what_it_blocked(position, move, win)
