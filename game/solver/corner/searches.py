"""The searches for a corner game."""

from game.rules import engine
from game.rules.bands import band_reserve
from game.rules.catalogue import RESERVES
from game.rules.corner import redeal_orders
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import LOST, UNKNOWN, Answer
from game.solver.corner import forward_beam
from game.solver.corner.backward_beam import BackwardBeam
from game.solver.corner.sorting import can_be_sorted, sorted_finish
from game.solver.work import Work

WIDTHS = (3, 12, 60, 350, 1500, 6000)  # the widest bounds the memory
SMALL_STOCK = 24


def searches(position: Position) -> list[Work[Answer]]:
    if position.redeals_left:
        return [_first_pass(position)]
    if any(position.piles[pile] for pile in RESERVES):
        return [_last_pass(position), forward_beam.search(position)]
    return [_last_pass(position)]


def is_small(position: Position) -> bool:
    return not position.redeals_left and len(position.piles["stock"]) <= SMALL_STOCK


def _last_pass(position: Position) -> Work[Answer]:
    if moves := sorted_finish(position):
        return Answer("winnable", tuple(moves))
    beam = BackwardBeam(position)
    for width in WIDTHS:
        if moves := (yield from beam.search(width)):
            return Answer("winnable", tuple(moves))
        if not beam.reached.dropped_any:
            if moves := (yield from beam.search(width, thorough=True)):
                return Answer("winnable", tuple(moves))
            if not beam.reached.dropped_any:
                return LOST
    return UNKNOWN


def _first_pass(position: Position) -> Work[Answer]:
    """Finish the pass by the traditional bands, then race the pick-up orders."""
    opening: list[Move] = []
    while True:
        homes = engine.home_moves(position)
        if not homes and not position.piles["stock"]:
            break
        opening.append(
            homes[0] if homes else Move("stock", band_reserve(position.piles["stock"][-1]))
        )
        position = engine.play(position, opening[-1])
    if engine.is_won(position):
        return Answer("winnable", tuple(opening))
    redealt = {order: engine.play(position, order) for order in redeal_orders(position)}
    for order, after in redealt.items():
        if can_be_sorted(after) and (moves := sorted_finish(after)):
            return Answer("winnable", (*opening, order, *moves))
    beams = {order: BackwardBeam(after) for order, after in redealt.items()}
    racing = list(beams)
    for width, runners in ((2, 24), (8, 24), (30, 12), (120, 6), (120, 24), (1000, 24)):
        for order in racing[:runners]:
            if moves := (yield from beams[order].search(width)):
                return Answer("winnable", (*opening, order, *moves))
        racing.sort(key=lambda order: -beams[order].reached.depth)
    return UNKNOWN
