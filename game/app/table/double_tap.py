"""The second half of a double click is not a second move."""

from typing import NamedTuple

from game.rules.moves import Move

DOUBLE_TAP = 0.3  # seconds
PAUSE_BEFORE_REDEAL = 0.4


class _Tap(NamedTuple):
    place: str
    at: float
    move: Move


class DoubleTap:
    """Drawing may be as quick as the player likes. Anything else needs a pause.

    It is kept with the position that the tap led to, so an undo or another move ends the pause.
    """

    def __init__(self) -> None:
        self._last: _Tap | None = None

    def note_move(self, place: str, at: float | None, move: Move) -> None:
        """A tap there has made this move. Keys give no time, as each press is deliberate."""
        self._last = None if at is None else _Tap(place, at, move)

    def is_too_soon(self, place: str, at: float | None, move: Move | None) -> bool:
        last = self._last
        if at is None or last is None or place != last.place:
            return False
        if move and move.kind == "redeal":
            is_too_soon = at - last.at < PAUSE_BEFORE_REDEAL
            if is_too_soon:  # the pause starts again, so steady tapping never reaches the redeal
                self._last = last._replace(at=at)
            return is_too_soon
        may_repeat = move == last.move and last.move.kind == "draw"
        return at - last.at < DOUBLE_TAP and not may_repeat
