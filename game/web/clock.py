"""The playing time: it runs from the first move, and stops while the page is hidden."""

import time

from game.play.sitting import Sitting
from game.web.bar import Bar
from game.web.dom import Timer


class Clock:
    def __init__(self, bar: Bar) -> None:
        self._bar = bar
        self._sitting: Sitting | None = None
        self._since = 0.0
        self._tick = Timer(self.settle)

    def run_for(self, sitting: Sitting | None) -> None:
        """None stops it."""
        self.settle()
        if sitting is not self._sitting:
            self._sitting, self._since = sitting, time.monotonic()
            self.settle()

    def settle(self) -> None:
        """Add the time that has passed to the game that is being timed."""
        if self._sitting:
            now = time.monotonic()
            # It ticks every second, so a long gap means that the computer slept.
            self._sitting.seconds += min(now - self._since, 5)
            self._since = now
            self._bar.show_time(self._sitting.seconds)
            self._tick.start(1010 - self._sitting.seconds % 1 * 1000)
