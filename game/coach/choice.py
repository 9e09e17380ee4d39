"""What an adviser gives: a move with the grounds for it."""

from collections.abc import Callable
from typing import NamedTuple

from game.reasons.reason import Reason
from game.rules.moves import Move


class Choice(NamedTuple):
    """The code that picks the move supplies `why`, so the reason given is the real one."""

    move: Move
    why: Callable[[], Reason]  # called only if the reason is wanted

    @classmethod
    def stated(cls, move: Move, reason: Reason) -> "Choice":
        return cls(move, lambda: reason)
