"""What the solver says about a position."""

from typing import Literal, NamedTuple

from game.rules.moves import Move

Verdict = Literal["winnable", "lost", "unknown"]


class Answer(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # the rest of a win


LOST = Answer("lost")
UNKNOWN = Answer("unknown")


class Findings(NamedTuple):
    """Positions are numbered by the moves made. Between `alive` and `dead`, nothing is known."""

    alive: int  # the last position shown to be winnable, or -1
    dead: int  # the first shown to be lost, or one past the end
    line: tuple[Move, ...]  # a win from `alive`
