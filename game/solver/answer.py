"""What the solver says about a position."""

from typing import Literal, NamedTuple

from game.rules.moves import Move

Verdict = Literal["winnable", "lost", "unknown"]


class Answer(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # the rest of a win


LOST = Answer("lost")
UNKNOWN = Answer("unknown")
