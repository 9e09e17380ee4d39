"""Depth-first search of every line, through the rules themselves. Slow, but its "no" is a proof."""

from collections.abc import Generator, Hashable
from itertools import permutations

from game.rules import corner, engine
from game.rules.catalogue import CORNERS, RESERVES, SIDES
from game.rules.moves import Move, redeal_in_order
from game.rules.position import Position
from game.rules.safety import is_safe
from game.solver.answer import LOST, UNKNOWN, Answer
from game.solver.proof import find_jam, heights_of

MOST_POSITIONS = 40_000
STEPS_A_POSITION = 5


def redeal_orders(position: Position) -> list[Move]:
    """Every pick-up order that gives a different stock."""
    orders: dict[Hashable, Move] = {}
    for order in map("".join, permutations("1234")):
        stock = tuple(digit for digit in order if position.piles[f"r{digit}"])
        orders.setdefault(stock, redeal_in_order(order))
    return list(orders.values())


def search(start: Position) -> Generator[int, None, Answer]:
    seen = {_essence(start)}
    line: list[Move] = []
    stack = [(start, iter(_moves_worth_trying(start)))]
    while stack:
        position, moves = stack[-1]
        move = next(moves, None)
        if move is None:
            stack.pop()
            del line[-1:]
            continue
        after = engine.play(position, move)
        if engine.is_won(after):
            return Answer("winnable", (*line, move))
        if len(seen) > MOST_POSITIONS:
            return UNKNOWN
        if (essence := _essence(after)) not in seen:
            seen.add(essence)
            may_jam = move.goes_home or after.game.family == "corner"
            if not (may_jam and find_jam(after, patience=30)):
                line.append(move)
                stack.append((after, iter(_moves_worth_trying(after))))
        yield STEPS_A_POSITION
    return LOST


def _moves_worth_trying(position: Position) -> list[Move]:
    moves = engine.legal_moves(position)
    for move in moves:
        if move.goes_home and is_safe(position, move):
            return [move]
    if position.game.family == "corner" and moves and moves[-1].kind == "redeal":
        moves[-1:] = redeal_orders(position)
    return moves


def _essence(position: Position) -> Hashable:
    """Equal for positions that differ only in which of several like piles holds what."""
    piles = position.piles
    if position.game.family == "corner":
        reserves = sorted(bytes(piles[pile]) for pile in RESERVES)
        phase = position.redeals_left, corner.left_in_batch(position)
        return bytes(piles["stock"]), *reserves, *phase
    cells = (bytes(sorted(sum((piles[pile] for pile in kind), ()))) for kind in (CORNERS, SIDES))
    talon = bytes(piles["stock"]), bytes(piles.get("waste", ()))
    course = bytes(heights_of(position)), position.direction
    return *talon, *cells, len(piles["plait"]), *course, position.redeals_left
