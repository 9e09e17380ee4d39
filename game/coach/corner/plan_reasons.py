"""Why the first move of a win is made, read off the moves that follow it."""

from collections.abc import Sequence

from game.coach.corner import reasons
from game.rules import engine
from game.rules.cards import label, rank
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.lines import aims_of
from game.solver.proof import kind_of


def explain(position: Position, plan: Sequence[Move]) -> str:
    move = plan[0]
    if move.kind == "redeal":
        return reasons.pick_up(position, move, is_a_win=True)
    if move.goes_home:
        return reasons.play(position, move)
    card, top = position.piles["stock"][-1], position.top(move.target)
    if top is not None and rank(card) > rank(top):
        lie = f"it covers the {label(top)}, but with the cards you have seen that still wins"
    else:
        lie = reasons.lie(position, move.target)
    reason = f"{reasons.advice(position, move)}: {lie}"
    if homes := engine.home_moves(position):
        held = label(position.piles[homes[0].source][-1])
        reason += f". The {held} {holding(position, homes[0], plan)}"
    return reason


def holding(position: Position, fitting: Move, plan: Sequence[Move]) -> str:
    """What a card that fits is waiting for."""
    held = position.piles[fitting.source][-1]
    homes = (aim.card for aim in aims_of(position, plan) if aim.move.goes_home)
    kind = kind_of(position, held)
    first = next(card for card in homes if card is not None and kind_of(position, card) == kind)
    if first != held:
        return f"waits: the {label(first)} needs that place first"
    return "stays, as without it the next pass would fall into other batches"
