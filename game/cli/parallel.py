"""Work on all cores, with a progress bar."""

import signal
import sys
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")
_BAR = 30


def run_all(work: Callable[[Task], Outcome], tasks: Sequence[Task], title: str) -> list[Outcome]:
    outcomes, drawn = [], -1
    with Pool(initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN)) as pool:
        for outcome in pool.imap(work, tasks):
            outcomes.append(outcome)
            filled = _BAR * len(outcomes) // len(tasks)
            if filled != drawn or sys.stderr.isatty():
                drawn, bar = filled, "#" * filled + "." * (_BAR - filled)
                print(
                    f"\r{title:18} [{bar}] {len(outcomes)}/{len(tasks)}",
                    end="",
                    file=sys.stderr,
                    flush=True,
                )
    print(file=sys.stderr)
    return outcomes
