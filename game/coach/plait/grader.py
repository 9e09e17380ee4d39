"""Grading a plait-family move by the face-up cards."""

from collections.abc import Sequence

from game.coach.choice import piles_in
from game.coach.plait import policy, reasons
from game.coach.plait.waiting import wait_for
from game.reasons.grades import Grade, by_cost
from game.rules import engine
from game.rules.cards import label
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
    return grade._replace(better=policy.choose(position).move)


def _play(position: Position, move: Move) -> Grade:
    if is_safe(position, move) or not find_jam(engine.play(position, move)):
        return Grade()
    card, why = reasons.card_of(position, move), reasons.jam_caused(position, move)
    return Grade("blunder", reason=f"The {card} jammed the table: {why}", piles=piles_in(why))


def _pace(position: Position, move: Move) -> Grade:
    """What wastes passes, where they are limited."""
    if position.game.redeals is None or not position.piles["waste"]:
        return Grade()
    card, home = position.piles["waste"][-1], engine.spelled_out(position, Move("waste", "f"))
    if move == DRAW and not engine.refusal(position, home) and is_safe(position, home):
        return Grade(
            "inaccuracy", reason=f"The draw buried the {label(card)}, which was safe to play"
        )
    # Once the order of the pack is known, a long wait may be just what the win needs.
    if move.source == "waste" and position.unturned:
        cells = [each for each in engine.legal_moves(position) if each.source == "waste"]
        wait = wait_for(position, card)
        excess = wait.cost - policy.longest_wait_worth_a_cell(position, len(cells))
        if (name := by_cost(excess, TOO_LONG)) != "good":
            cell = position.game.pile_kind(move.target)
            why = f"The {label(card)} {reasons.waits(wait)}, and blocks a {cell} all that time"
            return Grade(name, reason=why)
    return Grade()


def fault_in_plan(position: Position, move: Move, win: Sequence[Move]) -> str:
    """What the move did, where `win` does otherwise."""
    if move.kind != "card":
        return f"{'The redeal' if move.kind == 'redeal' else 'That draw'} wasted a pass"
    card = reasons.card_of(position, move)
    if move.goes_home:
        return f"The {card} went home too soon"
    cell = position.game.pile_kind(move.target)
    return f"The {card} took a {cell} that the passes left could not spare"
