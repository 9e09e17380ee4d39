"""Things to do later, or a little at a time."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from game.app.ports import Clock
from game.solver.work import Work

SLICE = 400  # steps of work, each about as long as reading one stored entry
PAUSE = 0.001  # seconds; any pause lets the browser draw, and take input
LOOK_AGAIN_AFTER = 0.2  # seconds, for work that waits for a turn that is held

T = TypeVar("T")


class _Timer(NamedTuple):
    due: float
    action: Callable[[], object]
    for_position: bool


class Timers:
    """Named timers. Starting one that is running restarts it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._waiting: dict[str, _Timer] = {}
        self._alarm: float | None = None
        self._in_turn: list[Callable[[], None]] = []  # each starts a work that waits for its turn
        self._is_turn_taken = False
        self._is_turn_held: Callable[[], object] = lambda: False

    def __contains__(self, name: str) -> bool:
        return name in self._waiting

    def start(
        self,
        name: str,
        seconds: float,
        action: Callable[[], object] = lambda: None,
        *,
        for_position: bool = False,
    ) -> None:
        """With no action it only brings a new screen. One `for_position` stops at any move."""
        self._waiting[name] = _Timer(self._clock.elapsed() + seconds, action, for_position)

    def run_in_slices(
        self, name: str, work: Work[T], done: Callable[[T], object], steps: int = SLICE
    ) -> None:
        """Does long work, such as reading every result, without holding up the page.

        Short work is done at once. It takes the place of any other work of this name.
        """
        self.cancel(name)
        spent = 0
        try:
            while spent < steps:
                spent += next(work)
        except StopIteration as end:
            done(end.value)
        else:
            self.start(name, PAUSE, lambda: self.run_in_slices(name, work, done, steps))

    @property
    def has_work_in_turn(self) -> bool:
        return bool(self._in_turn or self._is_turn_taken or self._is_turn_held())

    def run_in_turn(
        self, work: Work[T], done: Callable[[T], object], *, is_next: bool = False
    ) -> None:
        """For work on the whole of storage, which must neither be cut short nor overlap."""

        def finish(result: T) -> None:
            self._is_turn_taken = False
            done(result)
            self._start_next_turn()

        place = 0 if is_next else len(self._in_turn)
        self._in_turn.insert(place, lambda: self.run_in_slices("in turn", work, finish))
        self._start_next_turn()

    def hold_turn(self, as_long_as: Callable[[], object]) -> None:
        """For work that has stopped to ask the player something."""
        self._is_turn_held = as_long_as

    def _start_next_turn(self) -> None:
        if self._is_turn_taken or not self._in_turn:
            return
        if self._is_turn_held():
            self.start("next turn", LOOK_AGAIN_AFTER, self._start_next_turn)
        else:
            self._is_turn_taken = True
            self._in_turn.pop(0)()

    def cancel(self, name: str) -> None:
        self._waiting.pop(name, None)

    def cancel_for_position(self) -> None:
        waiting = self._waiting.items()
        self._waiting = {name: timer for name, timer in waiting if not timer.for_position}

    def run_due(self) -> None:
        self._alarm, now = None, self._clock.elapsed()
        while due := [name for name, timer in self._waiting.items() if timer.due <= now]:
            self._waiting.pop(due[0]).action()

    def set_alarm(self) -> None:
        """An alarm that turns out to be early does no harm, so it is only ever brought forward."""
        first = min((timer.due for timer in self._waiting.values()), default=None)
        if first is not None and (self._alarm is None or first < self._alarm):
            self._alarm = first
            self._clock.wake_in(max(0, first - self._clock.elapsed()))
