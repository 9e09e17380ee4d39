"""The second half of a double click is not a second move."""

from typing import NamedTuple

from game.rules.moves import Move

DOUBLE_TAP = 0.3  # seconds
PAUSE_BEFORE_REDEAL = 0.4


class _Tap(NamedTuple):
    place: str
    at: float
    routine: str  # the move that may be made again at any speed, if this was one


class DoubleTap:
    """Drawing and placing may be as quick as the player likes. Anything else needs a pause."""

    def __init__(self) -> None:
        self._last = _Tap("", 0, "")

    def moved(self, place: str, at: float | None, move: Move) -> None:
        """A tap there has made this move. Keys give no time, as each press is deliberate."""
        self._last = _Tap("" if at is None else place, at or 0, _routine(move))

    def is_hasty(self, place: str, at: float | None, move: Move | None) -> bool:
        last = self._last
        if at is None or place != last.place:
            return False
        if move and move.kind == "redeal":
            if is_hasty := at - last.at < PAUSE_BEFORE_REDEAL:
                self._last = last._replace(at=at)  # tapping on and on never gets there
            return is_hasty
        is_routine = move is not None and last.routine == str(move)
        return at - last.at < DOUBLE_TAP and not is_routine


def _routine(move: Move) -> str:
    return str(move) if move.kind == "draw" or move.target.startswith("r") else ""
