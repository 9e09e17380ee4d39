"""The coach: one move, and the reason for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from game.coach import methods
from game.coach.choice import Choice
from game.coach.corner import adviser as corner
from game.coach.corner import tradition
from game.coach.loss import is_lost
from game.coach.plait import adviser as plait
from game.coach.planner import Planner
from game.coach.sight import Sight, sight_of
from game.reasons.claims import Claim
from game.reasons.ideas import Style
from game.reasons.reason import Ratings, Reason, because, fact
from game.rules import engine
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position
from game.solver.work import Work, finish


class Hint(NamedTuple):
    move: Move | None  # None when the game is over
    reason: Reason


class Adviser(Protocol):
    def advise(self, sight: Sight, planner: Planner) -> Work[Choice]:
        """For a game that is not over."""

    def rate(self, sight: Sight, planner: Planner) -> Work[Ratings]:
        """Empty where there is nothing to compare."""


_ADVISERS = PerFamily[Adviser](corner, plait)


class Coach:
    """The same sight always gets the same hint, whatever was asked before.

    The "method" style needs a game that has one. The "traditional" style keeps to the bands and
    tips in Puss's first pass, and is the same as "best" elsewhere.
    """

    def __init__(self) -> None:
        self.planner = Planner()

    def hint(self, sight: Sight, style: Style = "best") -> Hint:
        return finish(self.think(sight, style))

    def think(self, sight: Sight, style: Style = "best") -> Work[Hint]:
        now = sight.now
        if engine.is_won(now) or (sight.is_complete and engine.status(now) == "lost"):
            return Hint(None, Reason())
        choice = yield from self.choose(sight, style)
        yield 1
        if (yield from is_lost(sight, self.planner)):
            return Hint(choice.move, because(None, fact(Claim.CANNOT_BE_WON)))
        return Hint(choice.move, choice.why())

    def choose(self, sight: Sight, style: Style = "best") -> Work[Choice]:
        now = sight.now
        if style == "method":
            return methods.choose(now)
        if style == "traditional" and (choice := tradition.choose(now)):
            return choice
        return (yield from _ADVISERS.of(now.game).advise(sight, self.planner))

    def rate(self, sight: Sight) -> Work[Ratings]:
        return _ADVISERS.of(sight.now.game).rate(sight, self.planner)


def play_out(positions: list[Position], moves: list[Move], style: Style = "best") -> Work[None]:
    """Add the coach's moves, and the positions after them, until the game ends."""
    coach = Coach()
    while engine.status(positions[-1]) == "playing":
        choice = yield from coach.choose(sight_of(positions, moves), style)
        moves.append(choice.move)
        positions.append(engine.play(positions[-1], choice.move))
        yield 1


def follow_hints(
    positions: Sequence[Position], moves: Sequence[Move], style: Style = "best"
) -> Iterator[Hint]:
    """Play a game out as the coach advises."""
    coach, line, played = Coach(), list(positions), list(moves)
    while engine.status(line[-1]) == "playing":
        hint = coach.hint(sight_of(line, played), style)
        assert hint.move is not None
        yield hint
        played.append(hint.move)
        line.append(engine.play(line[-1], hint.move))
