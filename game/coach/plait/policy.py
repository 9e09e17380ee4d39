"""Choosing a plait-family move without knowing the order of the stock."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.coach.choice import Choice, joined
from game.coach.plait import reasons
from game.coach.plait.waiting import wait_for
from game.rules import engine, plait
from game.rules.cards import face
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import DRAW, REDEAL, Move
from game.rules.position import Position
from game.rules.safety import safe_move, shifts_the_deal
from game.solver.proof import find_jam

# Waits, in cards. Tuned on deals 1-200.
WAIT_WORTH_PARKING, PER_EMPTY_CELL, GOOD_REFILL = 0.8, 0.9, 1


def safe_play(position: Position) -> Choice | None:
    move = safe_move(position)
    return Choice(move, partial(reasons.safe_play, position, move)) if move else None


def choose(position: Position) -> Choice:
    if safe := safe_play(position):
        return safe
    legal = engine.legal_moves(position)
    held: list[Callable[[], str]] = []  # why each card that fits is not played
    for move in (each for each in legal if each.goes_home):
        jam = find_jam(engine.play(position, move))
        if jam and not find_jam(position):
            held.append(partial(reasons.held_for_twin, position, move))
        elif _is_better_later(position, move):
            held.append(partial(reasons.held_for_refill, position, move))
        else:
            return Choice(move, partial(reasons.sound_play, position, move, is_jammed=bool(jam)))
    move, why = _other_move(position, legal, has_held=bool(held))
    if move.goes_home:
        return Choice(move, why)
    if not held:
        return Choice(move, why)
    return Choice(move, lambda: joined(why(), ". ", held[0]()))


def _other_move(position: Position, legal: list[Move], *, has_held: bool) -> Choice:
    for move in legal:
        if move.source == "plait" and move.target in CORNERS:
            return Choice(move, partial(reasons.to_a_corner, position))
    fills = [move for move in legal if move.source == "waste" and not move.goes_home]
    wait = None
    if fills and position.game.redeals is not None:
        fill = next((move for move in fills if move.target in SIDES), fills[0])
        if not position.piles["stock"] and not position.redeals_left:
            return Choice(fill, partial(reasons.last_chance, position, fill))
        wait = wait_for(position, position.piles["waste"][-1])
        if wait.cost <= longest_wait_worth_a_cell(position, len(fills)):
            return Choice(fill, partial(reasons.short_wait, position, fill, wait))
    for move in (DRAW, REDEAL):
        if move in legal and (position.game.redeals is not None or _is_worth_turning(position)):
            return Choice(move, partial(reasons.turn, position, move, wait, has_held=has_held))
    return Choice(legal[0], partial(reasons.last_resort, position, legal[0]))


def longest_wait_worth_a_cell(position: Position, empty_cells: int) -> float:
    """The more cells are empty, and the later in the pass, the longer."""
    return WAIT_WORTH_PARKING + PER_EMPTY_CELL * empty_cells - len(position.piles["stock"]) / 70


def _is_better_later(position: Position, move: Move) -> bool:
    """An automatic side is played when the waste has a good refill, or a card waits on it."""
    if not (shifts_the_deal(position, move) and move.source in SIDES and position.piles["stock"]):
        return False
    after = position.after_transfer(move.source, move.target)
    next_faces = engine.wanted(after, move.target)
    tops = map(after.top, plait.sources(position.game))
    if any(card is not None and face(card) in next_faces for card in tops):
        return False
    refill = position.top("waste")
    return refill is None or wait_for(after, refill).cost > GOOD_REFILL


def _is_worth_turning(position: Position) -> bool:
    """With no limit on passes: whether some card of the pack will go home when it comes up.

    What the pack holds is known by elimination.
    """
    piles = position.piles
    placed = Counter(
        face(card) for pile in piles if pile not in ("stock", "waste") for card in piles[pile]
    )
    for pile in position.game.foundations:
        for wanted in engine.wanted(position, pile):
            raised = position._replace(piles={**piles, pile: (*piles[pile], wanted)})
            if placed[wanted] < 2 and (not find_jam(raised) or find_jam(position)):
                return True
    return False
