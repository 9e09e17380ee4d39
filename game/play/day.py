"""One day of the calendar."""

from datetime import date
from typing import NamedTuple

from game.play.results import Result


class Day(NamedTuple):
    """One game's deal of one day."""

    day: date
    result: Result | None
    is_on_time: bool  # it was won, and counts for the streak
    is_begun: bool  # a game is under way at its table

    @property
    def is_played(self) -> bool:
        return bool(self.result) or self.is_on_time or self.is_begun

    @property
    def is_late(self) -> bool:
        return bool(self.result and not self.is_on_time and (self.result.late or self.result.won))
