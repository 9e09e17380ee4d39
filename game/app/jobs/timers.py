"""Things to do later, and the playing time."""

from collections.abc import Callable

from game.app.ports import Clock
from game.play.attempt import Attempt

LONGEST_TICK = 5  # seconds; it ticks every second, so a longer gap means that the computer slept


class Timers:
    """Each has a name, and starting it again puts it off."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: dict[str, tuple[float, Callable[[], object]]] = {}
        self._wake_at: float | None = None

    def __contains__(self, name: str) -> bool:
        return name in self._waiting

    def start(self, name: str, seconds: float, action: Callable[[], object] = lambda: None) -> None:
        """With no action, it only has the screen described afresh."""
        self._waiting[name] = self._clock.elapsed() + seconds, action

    def cancel(self, name: str) -> None:
        self._waiting.pop(name, None)

    def run_due(self) -> None:
        self._wake_at, now = None, self._clock.elapsed()
        while due := [name for name, (at, _) in self._waiting.items() if at <= now]:
            self._waiting.pop(due[0])[1]()

    def set_alarm(self) -> None:
        first = min((at for at, _ in self._waiting.values()), default=None)
        if first is not None and first != self._wake_at:
            self._wake_at = first
            self._clock.wake_in(max(0, first - self._clock.elapsed()))


class Stopwatch:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._since = clock.elapsed()
        self.attempt: Attempt | None = None  # the one being timed

    def settle(self) -> None:
        """Add the time since the last call."""
        now = self._clock.elapsed()
        if self.attempt:
            self.attempt.seconds += min(now - self._since, LONGEST_TICK)
        self._since = now
