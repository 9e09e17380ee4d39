"""The searches for a plait game."""

from contextlib import suppress

from game.rules.moves import IllegalMoveError
from game.rules.position import Position
from game.solver.answer import UNKNOWN, Answer
from game.solver.plait.automatic_beam import AutomaticBeam
from game.solver.plait.line import moves_for
from game.solver.plait.side_beam import SideBeam
from game.solver.proof import Blockers, each_direction, heights_of
from game.solver.work import Work

WIDTHS = (2, 6, 18, 50, 130, 400, 1500)  # the widest bounds the memory
SMALL_TALON = 24


def searches(position: Position) -> list[Work[Answer]]:
    return [_widening(position)]


def is_small(position: Position) -> bool:
    talon = len(position.piles["stock"]) + len(position.piles.get("waste", ()))
    return talon <= SMALL_TALON or position.redeals_left == 0


def beams_for(position: Position) -> list[AutomaticBeam | SideBeam]:
    """One for each direction in which the table might be cleared."""
    beam_type = AutomaticBeam if position.game.automatic_sides else SideBeam
    directions = ((directed, Blockers(directed)) for directed in each_direction(position))
    return [
        beam_type(directed, blockers)
        for directed, blockers in directions
        if blockers.can_clear(blockers.whole, heights_of(directed))
    ]


def _widening(position: Position) -> Work[Answer]:
    beams = beams_for(position)
    for width in WIDTHS:
        for beam in beams:
            if steps := (yield from beam.search(width)):
                # A player is better served by a wider search than by a crash. The tests
                # fail on any plan that the rules refuse.
                with suppress(IllegalMoveError):
                    return Answer("winnable", tuple(moves_for(position, steps)))
    return UNKNOWN
