"""Choosing a plait-family move without knowing the order of the stock."""

from collections import Counter

from game.coach.waiting import wait_for
from game.rules import engine
from game.rules.cards import face
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import DRAW, REDEAL, Move
from game.rules.position import Position
from game.solver.proof import find_jam

# Waits, in cards. Tuned on deals 1-200.
WAIT_WORTH_PARKING, PER_EMPTY_CELL, GOOD_REFILL = 0.8, 0.9, 1
_BEST_SOURCES_FIRST = ("plait", *CORNERS, *SIDES, "waste", "stock")


def choose(position: Position) -> Move:
    legal = engine.legal_moves(position)
    for move in _sound_plays(position, legal):
        if not _is_better_later(position, move):
            return move
    for move in legal:
        if move.source == "plait" and move.target in CORNERS:
            return move
    if position.game.redeals is not None and (parking := _parking(position, legal)):
        return parking
    for move in (DRAW, REDEAL):
        if move in legal and (position.game.redeals is not None or _is_worth_turning(position)):
            return move
    return legal[0]  # nothing sound is left, so play the game out


def _sound_plays(position: Position, legal: list[Move]) -> list[Move]:
    """The moves home that do not jam the table; all of them once it is jammed."""
    homes = [move for move in legal if move.goes_home]
    homes.sort(key=lambda move: _BEST_SOURCES_FIRST.index(move.source))
    sound = [move for move in homes if not find_jam(engine.play(position, move))]
    return homes if len(sound) < len(homes) and find_jam(position) else sound


def _is_better_later(position: Position, move: Move) -> bool:
    """An automatic side is played when the waste has a good refill, or a card waits on it."""
    if not (position.game.automatic_sides and move.source in SIDES and position.piles["stock"]):
        return False
    after = position.after_transfer(move.source, move.target)
    next_faces = engine.wanted(after, move.target)
    tops = (after.top(pile) for pile in _BEST_SOURCES_FIRST[:-1])
    if any(card is not None and face(card) in next_faces for card in tops):
        return False
    refill = position.top("waste")
    return refill is None or wait_for(after, refill).cost > GOOD_REFILL


def _parking(position: Position, legal: list[Move]) -> Move | None:
    """The more cells are empty, and the later in the pass, the longer a wait is worth one."""
    fills = [move for move in legal if move.source == "waste" and not move.goes_home]
    if not fills:
        return None
    limit = WAIT_WORTH_PARKING + PER_EMPTY_CELL * len(fills) - len(position.piles["stock"]) / 70
    is_last_chance = not position.piles["stock"] and not position.redeals_left
    if is_last_chance or wait_for(position, position.piles["waste"][-1]).cost <= limit:
        return next((move for move in fills if move.target in SIDES), fills[0])
    return None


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
