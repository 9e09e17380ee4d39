"""Long work in the page itself, such as reading every result, done a little at a time."""

from collections.abc import Callable
from typing import TypeVar

from game.app.state import State
from game.solver.work import Work

SLICE = 400  # stored entries
PAUSE = 0.001  # seconds; any pause lets the browser draw, and take input

T = TypeVar("T")


def run_in_slices(state: State, name: str, work: Work[T], done: Callable[[T], object]) -> None:
    """Short work is done at once. It takes the place of any other work of this name."""
    state.timers.cancel(name)
    spent = 0
    try:
        while spent < SLICE:
            spent += next(work)
    except StopIteration as end:
        done(end.value)
    else:
        state.timers.start(name, PAUSE, lambda: run_in_slices(state, name, work, done))
