"""Which searches to run on a position, and in what order."""

from typing import Protocol

from game.rules import engine
from game.rules.options import PerFamily
from game.rules.position import Position
from game.solver import exhaustive
from game.solver.answer import LOST, UNKNOWN, Answer
from game.solver.corner import searches as corner
from game.solver.plait import searches as plait
from game.solver.proof import find_jam
from game.solver.work import Work


class Searches(Protocol):
    def searches(self, position: Position) -> list[Work[Answer]]:
        """Quick ways to find a win, the likeliest first."""

    def is_small(self, position: Position) -> bool:
        """Whether a search of every line has a chance of finishing."""


_FAMILIES = PerFamily[Searches](corner, plait)


def work_on(position: Position) -> Work[Answer]:
    if engine.is_won(position):
        return Answer("winnable")
    if engine.status(position) == "lost" or find_jam(position):
        return LOST
    family = _FAMILIES.of(position.game)
    searches = family.searches(position)
    if family.is_small(position):
        return (yield from _by_turns(*searches, exhaustive.search(position)))
    answer = yield from _by_turns(*searches)
    return (yield from exhaustive.search(position)) if answer == UNKNOWN else answer


def _by_turns(*searches: Work[Answer]) -> Work[Answer]:
    """Share the steps equally until one search decides. Earlier ones have a head start."""
    spent = {search: 300 * index for index, search in enumerate(searches)}
    while spent:
        search = min(spent, key=spent.__getitem__)
        try:
            steps = next(search)
        except StopIteration as end:
            answer: Answer = end.value
            if answer != UNKNOWN:
                return answer
            del spent[search]
        else:
            spent[search] += steps
            yield steps
    return UNKNOWN
