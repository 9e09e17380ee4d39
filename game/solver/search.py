"""The solver: winnable with a line, lost with a proof, or unknown."""

import time

from game.rules import engine
from game.rules.position import Position
from game.solver.answer import UNKNOWN, Answer
from game.solver.strategy import work_on
from game.solver.work import Work

_NO_LIMIT = 2**62


def search(position: Position, steps: int = _NO_LIMIT) -> Work[Answer]:
    """A win is replayed through the rules before it is believed."""
    work = work_on(position)
    try:
        while steps > 0:
            spent = next(work)
            steps -= spent
            yield spent
    except StopIteration as end:
        answer: Answer = end.value
        if answer.verdict != "winnable" or engine.is_won(engine.play_all(position, answer.moves)):
            return answer
    return UNKNOWN


def solve(position: Position, *, steps: int = _NO_LIMIT, seconds: float = _NO_LIMIT) -> Answer:
    work, deadline = search(position, steps), time.perf_counter() + seconds
    try:
        next(work)
        while time.perf_counter() < deadline:
            next(work)
    except StopIteration as end:
        answer: Answer = end.value
        return answer
    return UNKNOWN
