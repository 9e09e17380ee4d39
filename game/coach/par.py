"""The game that sets a deal's par."""

from game.coach.advice import play_out
from game.reasons.ideas import Style, method_of
from game.rules import engine
from game.rules.position import Position
from game.solver.work import Work


def won_by_the_method(start: Position) -> Work[list[Position] | None]:
    """Its positions. Where the method loses, or the game has none, the coach's game is par."""
    if not method_of(start.game):
        return None
    positions = yield from played_out(start, "method")
    return positions if engine.is_won(positions[-1]) else None


def par_game(start: Position) -> Work[list[Position]]:
    return (yield from won_by_the_method(start)) or (yield from played_out(start))


def played_out(start: Position, style: Style = "best") -> Work[list[Position]]:
    positions = [start]
    yield from play_out(positions, [], style)
    return positions
