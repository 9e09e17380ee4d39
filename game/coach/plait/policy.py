"""Choosing a plait-family move without knowing the order of the stock."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.coach.choice import Choice
from game.coach.plait import reasons
from game.coach.plait.waiting import longest_wait, wait_for
from game.reasons.claims import Claim
from game.reasons.reason import Reason, because, fact
from game.rules import engine, plait
from game.rules.cards import face
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import DRAW, REDEAL, Move
from game.rules.position import Position
from game.rules.safety import safe_move, shifts_the_deal
from game.solver.proof import find_jam

GOOD_REFILL = 1  # the longest wait, in cards


def safe_play(position: Position) -> Choice | None:
    move = safe_move(position)
    return Choice(move, partial(reasons.safe_play, position, move)) if move else None


def choose(position: Position) -> Choice:
    if safe := safe_play(position):
        return safe
    legal = engine.legal_moves(position)
    held: list[Callable[[], Reason]] = []  # why each card that fits is not played
    for move in (each for each in legal if each.goes_home):
        if find_jam(engine.play(position, move)) and not find_jam(position):
            held.append(partial(reasons.held_from_a_jam, position, move))
        elif _is_better_later(position, move):
            held.append(partial(reasons.held_for_refill, position, move))
        else:
            return Choice(move, partial(reasons.sound_play, position, move))
    move, why = _other_move(position, legal)
    if move.goes_home or not held:
        return Choice(move, why)
    return Choice(move, lambda: reasons.while_holding(why(), held[0]()))


def _other_move(position: Position, legal: list[Move]) -> Choice:
    for move in legal:
        if move.source == "plait" and move.target in CORNERS:
            return Choice(move, partial(reasons.to_a_corner, position))
    fills = [move for move in legal if move.source == "waste" and not move.goes_home]
    why_turn: Callable[[], Reason] = partial(because, None, fact(Claim.NOTHING_FITS))
    if fills and position.game.redeals is not None:
        fill = next((move for move in fills if move.target in SIDES), fills[0])
        if not position.piles["stock"] and not position.redeals_left:
            return Choice(fill, partial(reasons.last_chance, position))
        wait = wait_for(position, position.piles["waste"][-1])
        why_turn = partial(reasons.weighing, position, wait, len(fills))
        if wait.cost <= longest_wait(len(fills), len(position.piles["stock"])):
            return Choice(fill, why_turn)
    for move in (DRAW, REDEAL):
        if move in legal and (position.game.redeals is not None or _is_worth_turning(position)):
            return Choice(move, why_turn)
    return Choice.stated(legal[0], because(None, fact(Claim.EVERY_MOVE_LOSES)))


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
