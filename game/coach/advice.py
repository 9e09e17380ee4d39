"""The coach: one move, and the reason for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from game.coach.choice import Choice, Ratings
from game.coach.corner import adviser as corner
from game.coach.plait import adviser as plait
from game.coach.planner import Planner
from game.coach.sight import Sight, sight_of
from game.rules import engine
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position
from game.solver.work import Work, finish


class Hint(NamedTuple):
    move: Move | None  # None when the game is over
    reason: str


class Adviser(Protocol):
    def advise(self, sight: Sight, planner: Planner, *, traditional: bool) -> Work[Choice]:
        """For a game that is not over."""

    def rate(self, sight: Sight, planner: Planner) -> Work[Ratings]:
        """Empty where there is nothing to compare."""


_ADVISERS = PerFamily[Adviser](corner, plait)


class Coach:
    """The same sight always gets the same hint, whatever was asked before.

    A `traditional` hint keeps to the bands and tips of Puss; in other games it is the same.
    """

    def __init__(self) -> None:
        self.planner = Planner()

    def hint(self, sight: Sight, *, traditional: bool = False) -> Hint:
        return finish(self.think(sight, traditional=traditional))

    def think(self, sight: Sight, *, traditional: bool = False) -> Work[Hint]:
        now = sight.now
        if engine.is_won(now):
            return Hint(None, "The game is won")
        if sight.is_complete and (lost := engine.why_lost(now, engine.legal_moves(now))):
            return Hint(None, lost)
        choice = yield from self.choose(sight, traditional=traditional)
        yield 1
        return Hint(choice.move, choice.why())

    def choose(self, sight: Sight, *, traditional: bool = False) -> Work[Choice]:
        return _ADVISERS.of(sight.now.game).advise(sight, self.planner, traditional=traditional)

    def rate(self, sight: Sight) -> Work[Ratings]:
        return _ADVISERS.of(sight.now.game).rate(sight, self.planner)


def play_out(positions: list[Position], moves: list[Move]) -> Work[None]:
    """Add the coach's moves, and the positions after them, until the game ends."""
    coach = Coach()
    while engine.status(positions[-1]) == "playing":
        choice = yield from coach.choose(sight_of(positions, moves))
        moves.append(choice.move)
        positions.append(engine.play(positions[-1], choice.move))
        yield 1


def follow_hints(
    positions: Sequence[Position], moves: Sequence[Move], *, traditional: bool = False
) -> Iterator[Hint]:
    """Play a game out as the coach advises."""
    coach, line, played = Coach(), list(positions), list(moves)
    while engine.status(line[-1]) == "playing":
        hint = coach.hint(sight_of(line, played), traditional=traditional)
        assert hint.move is not None
        yield hint
        played.append(hint.move)
        line.append(engine.play(line[-1], hint.move))
