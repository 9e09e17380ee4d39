"""The solver: winnable with a line, lost with a proof, or unknown."""

import time

from game.rules import engine
from game.rules.position import Position
from game.solver.answer import UNKNOWN, Answer
from game.solver.strategy import work_on

_STEPS_BETWEEN_CLOCKS = 50


class Search:
    """It works only inside `advance`: to pause, stop calling; to cancel, drop it."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._work = work_on(position)
        self.steps = 0
        self.answer: Answer | None = None

    def advance(self, steps: int) -> Answer | None:
        """Spend about this many steps. None until the search has ended."""
        limit = self.steps + steps
        try:
            while self.answer is None and self.steps < limit:
                self.steps += next(self._work)
        except StopIteration as end:
            answer: Answer = end.value
            won = engine.is_won(engine.play_all(self._position, answer.moves))
            self.answer = UNKNOWN if answer.verdict == "winnable" and not won else answer
        return self.answer


def solve(position: Position, *, steps: int | None = None, seconds: float | None = None) -> Answer:
    """A budget in steps gives the same answer on every machine."""
    search = Search(position)
    deadline = None if seconds is None else time.perf_counter() + seconds
    while search.advance(_STEPS_BETWEEN_CLOCKS) is None:
        if steps is not None and search.steps >= steps:
            break
        if deadline is not None and time.perf_counter() >= deadline:
            break
    return search.answer or UNKNOWN
