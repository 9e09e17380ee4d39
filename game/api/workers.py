"""Worker processes for a simulation, started in a way that is safe where it runs."""

import multiprocessing
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import Any

Function = Callable[..., Any]
_held: Function | bytes  # in a worker: the strategy, pickled until it is first wanted


def start_workers(count: int, strategy: Function) -> ProcessPoolExecutor | None:
    """Each holds its own copy of the strategy. None if it cannot be handed to other processes."""
    if multiprocessing.current_process().daemon:
        return None
    if sys.platform == "linux" and threading.active_count() == 1:
        # A fork is safe only here. It hands over any strategy, a lambda too.
        return _pool(count, "fork", strategy)
    try:
        pool = _pool(count, "spawn", pickle.dumps(strategy))
    except Exception:  # pickling runs the strategy's own code, which may raise anything
        return None
    # A notebook's function is pickled by its name, which a new process does not know.
    if pool.submit(_can_load).exception():
        pool.shutdown()
        return None
    return pool


def leave_if_starting_up() -> None:
    """A new worker runs the main script first. One with no `__main__` guard gets here again.

    The worker then ends quietly, and the simulation that started it goes on with one core.
    """
    if getattr(multiprocessing.current_process(), "_inheriting", False):
        sys.exit(1)


def held_strategy() -> Function:
    global _held
    if isinstance(_held, bytes):
        loaded: Function = pickle.loads(_held)
        _held = loaded
    return _held


def _can_load() -> None:
    held_strategy()


def _pool(count: int, method: str, strategy: Function | bytes) -> ProcessPoolExecutor:
    context = multiprocessing.get_context(method)
    return ProcessPoolExecutor(count, context, initializer=_hold, initargs=(strategy,))


def _hold(strategy: Function | bytes) -> None:
    global _held
    _held = strategy
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so that Ctrl+C ends even a stuck strategy
