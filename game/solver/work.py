"""Long work is a generator, so that whoever runs it can pause it or drop it.

It yields the steps that it has just spent, a step being about one position looked at, and
returns its result. A budget in steps gives the same result on every machine.
"""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
Work = Generator[int, None, T]


def finish(work: Work[T]) -> T:
    """Run it to its end without a pause."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result
