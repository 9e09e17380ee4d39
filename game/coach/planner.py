"""Following a win that the solver has found, once every card has been seen."""

from collections.abc import Sequence

from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position
from game.solver.answer import Answer, Verdict
from game.solver.corner.sorting import sorted_finish
from game.solver.lines import STEPS_TO_CARRY, aims_of, carried_over
from game.solver.search import search
from game.solver.work import Work

# Steps for one search. Puss's redeal gets most: it comes once, and has 24 orders to try.
STEPS = PerFamily(corner=4_000, plait=1_500)
REDEAL_STEPS, GLANCE = 20_000, 200
STRIDE = 24  # moves between the positions that are searched
LOOK_BACK = 2
MOST_REMEMBERED = 512  # more than the positions of one game, which loss.py may look back over


class Planner:
    """The plan depends on the sight alone; what is remembered only saves searching again.

    A search for every hint would be slow, and might lose a win found a move earlier. So fixed
    positions of the game are searched, and a line holds for as long as it has been followed.
    """

    def __init__(self) -> None:
        self._answers: dict[tuple[object, ...], Answer] = {}

    def verdict(self, position: Position) -> Work[Verdict]:
        """Of a search of this very position, with the full budget."""
        return (yield from self._solve(position, STEPS.of(position.game))).verdict

    def plan(self, sight: Sight) -> Work[Sequence[Move]]:
        """The rest of a win, or nothing."""
        is_a_second_pass = sight.now.game.has_first_pass_score and sight.now.redeals_used
        if is_a_second_pass and (moves := sorted_finish(sight.now)):
            return moves
        count, budget, steps = len(sight.moves), STEPS.of(sight.now.game), GLANCE
        for start in _around_the_pick_up(sight):
            answer = yield from self._solve(sight.positions[start], REDEAL_STEPS)
            if rest := _unplayed(answer, sight, start):
                return rest
        for start in range(count - count % STRIDE, -1, -STRIDE)[:LOOK_BACK]:
            answer = yield from self._solve(sight.positions[start], budget)
            if answer.verdict == "lost":
                return ()
            if rest := _unplayed(answer, sight, start):
                return rest
            if answer.moves:  # the player has left this line, so there may well be another
                steps = budget
                break
        return (yield from self._solve(sight.now, steps)).moves

    def _solve(self, position: Position, steps: int) -> Work[Answer]:
        key = (steps, position.game, *position.piles.values(), *position[2:])
        if key not in self._answers:
            answer = yield from search(position, steps)
            if line := answer.moves:
                yield STEPS_TO_CARRY
                # The solver may delay a move home for no reason, which would look wrong in a hint.
                prompt = carried_over(position, aims_of(position, line))
                answer = answer._replace(moves=prompt or line)
            if len(self._answers) >= MOST_REMEMBERED:
                del self._answers[next(iter(self._answers))]
            self._answers[key] = answer
        return self._answers[key]


def _around_the_pick_up(sight: Sight) -> list[int]:
    """In Puss, the positions that a whole second pass is planned from."""
    if not sight.now.game.has_first_pass_score:
        return []
    last = sum(not position.redeals_used for position in sight.positions) - 1
    return [last, last + 1] if sight.now.redeals_used else [last]


def _unplayed(answer: Answer, sight: Sight, start: int) -> tuple[Move, ...]:
    """The rest of a line, if the moves since it was found have followed it."""
    played = tuple(sight.moves[start:])
    return answer.moves[len(played) :] if answer.moves[: len(played)] == played else ()
