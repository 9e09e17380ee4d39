"""Which searches to run on a position, and in what order. Each yields the steps it has spent."""

from collections.abc import Generator

from game.rules import engine
from game.rules.bands import band_reserve
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver import exhaustive, forward_beam
from game.solver.answer import LOST, UNKNOWN, Answer
from game.solver.automatic_beam import AutomaticBeam
from game.solver.corner_beam import CornerBeam
from game.solver.plait_line import moves_for
from game.solver.proof import Table, each_direction, find_jam, heights_of
from game.solver.side_beam import SideBeam
from game.solver.sorting import can_be_sorted, sorted_finish

Work = Generator[int, None, Answer]
# The widest beams bound the memory.
PLAIT_WIDTHS = (2, 6, 18, 50, 130, 400, 1500)
CORNER_WIDTHS = (3, 12, 60, 350, 1500, 6000)
SMALL_STOCK = 24  # from here down, a search of every line has a chance of finishing


def work_on(position: Position) -> Work:
    if engine.is_won(position):
        return Answer("winnable")
    if engine.status(position) == "lost" or find_jam(position):
        return LOST
    to_turn = len(position.piles["stock"]) + len(position.piles.get("waste", ()))
    if position.game.family == "plait":
        searches = [_plait(position)]
        is_small = to_turn <= SMALL_STOCK or position.redeals_left == 0
    elif position.redeals_left:
        searches, is_small = [_first_pass(position)], False
    else:
        searches, is_small = [_last_pass(position)], to_turn <= SMALL_STOCK
        if any(position.piles[pile] for pile in RESERVES):
            searches.append(forward_beam.search(position))
    if is_small:
        return (yield from _by_turns(*searches, exhaustive.search(position)))
    answer = yield from _by_turns(*searches)
    return (yield from exhaustive.search(position)) if answer == UNKNOWN else answer


def _by_turns(*searches: Work) -> Work:
    """Share the steps equally until one search decides. Earlier ones have a head start."""
    spent = {search: 300 * index for index, search in enumerate(searches)}
    while spent:
        search = min(spent, key=spent.__getitem__)
        try:
            steps = next(search)
        except StopIteration as end:
            answer: Answer = end.value
            if answer != UNKNOWN:
                return answer
            del spent[search]
        else:
            spent[search] += steps
            yield steps
    return UNKNOWN


def _plait(position: Position) -> Work:
    beam_type = AutomaticBeam if position.game.automatic_sides else SideBeam
    beams = []
    for directed in each_direction(position):
        table = Table(directed)
        if table.can_clear(table.whole, heights_of(directed)):
            beams.append(beam_type(directed, table))
    for width in PLAIT_WIDTHS:
        for beam in beams:
            steps = yield from beam.search(width)
            if steps and (moves := moves_for(position, steps)):
                return Answer("winnable", tuple(moves))
    return UNKNOWN


def _last_pass(position: Position) -> Work:
    if moves := sorted_finish(position):
        return Answer("winnable", tuple(moves))
    beam = CornerBeam(position)
    for width in CORNER_WIDTHS:
        if moves := (yield from beam.search(width)):
            return Answer("winnable", tuple(moves))
        if beam.ran_dry:
            if moves := (yield from beam.search(width, thorough=True)):
                return Answer("winnable", tuple(moves))
            if beam.ran_dry:
                return LOST
    return UNKNOWN


def _first_pass(position: Position) -> Work:
    """Finish the pass by the traditional bands, then race the pick-up orders."""
    opening: list[Move] = []
    while True:
        homes = [move for move in engine.legal_moves(position) if move.goes_home]
        if not homes and not position.piles["stock"]:
            break
        opening.append(
            homes[0] if homes else Move("stock", band_reserve(position.piles["stock"][-1]))
        )
        position = engine.play(position, opening[-1])
    if engine.is_won(position):
        return Answer("winnable", tuple(opening))
    redealt = {order: engine.play(position, order) for order in exhaustive.redeal_orders(position)}
    for order, after in redealt.items():
        if can_be_sorted(after) and (moves := sorted_finish(after)):
            return Answer("winnable", (*opening, order, *moves))
    beams = {order: CornerBeam(after) for order, after in redealt.items()}
    racing = list(beams)
    for width, runners in ((2, 24), (8, 24), (30, 12), (120, 6), (120, 24), (1000, 24)):
        for order in racing[:runners]:
            if moves := (yield from beams[order].search(width)):
                return Answer("winnable", (*opening, order, *moves))
        racing.sort(key=lambda order: -beams[order].depth)
    return UNKNOWN
