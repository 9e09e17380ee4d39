"""Grading every move of a game from what the player had seen when making it.

The face-up cards grade a move first. Once every card has been seen the solver is fair too, and
finds the move after which the win was gone. A move that a hint gives is never marked down.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.coach.advice import Coach
from game.coach.corner import grader as corner
from game.coach.plait import grader as plait
from game.coach.planner import REDEAL_STEPS, STEPS
from game.coach.sight import Sight, as_seen, first_with_all_seen
from game.coach.verdict import summarise
from game.reasons.grades import Grade, Review
from game.rules import engine
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position
from game.solver.answer import Findings
from game.solver.hindsight import Bisection
from game.solver.lines import aims_of, carried_over
from game.solver.search import search
from game.solver.work import Work

HARDER = 3  # times the coach's steps, before a move is blamed
MOST_SECOND_THOUGHTS = 3
MOST_STEPS_BACK = 12  # moves, from one that the coach would have made too


class Grader(Protocol):
    def grade(self, position: Position, move: Move) -> Grade:
        """From the face-up cards alone."""

    def outlook_at_the_deal(self, position: Position) -> float | None:
        """The chance of winning or the score to expect, if the game has such a figure."""

    def fault_in_plan(self, position: Position, move: Move, win: Sequence[Move]) -> str: ...


_GRADERS = PerFamily[Grader](corner, plait)


class Reviewer:
    """`on_grade` hears of each grade as it is found. A later one for the same move replaces it."""

    def __init__(
        self,
        positions: Sequence[Position],
        moves: Sequence[Move],
        on_grade: Callable[[int, Grade], object] = lambda index, grade: None,
    ) -> None:
        self._positions, self._moves, self._on_grade = positions, moves, on_grade
        self._game = positions[0].game
        self._grader, self._coach = _GRADERS.of(self._game), Coach()
        self._all_seen = first_with_all_seen(positions)
        self._grades: dict[int, Grade] = {}

    def review(self) -> Work[Review]:
        for index in range(len(self._moves)):
            yield from self._grade_by_the_table(index)
        findings = yield from self._last_win(self._all_seen)
        mistake, win = yield from self._blame(findings, MOST_STEPS_BACK)
        grades = list(self._grades.values())
        if mistake is None and not engine.is_won(self._positions[-1]):
            mistake, win = yield from self._last_mistake_with_a_win(grades)
        at_the_deal = self._grader.outlook_at_the_deal(self._positions[0])
        summary = summarise(self._positions, grades, at_the_deal, findings, mistake)
        return Review(grades, summary._replace(mistake=mistake, win=win))

    def grade_last_move(self, better: Move | None = None) -> Work[Grade]:
        """`better` is a move in its place that is already known to win."""
        index = len(self._moves) - 1
        yield from self._grade_by_the_table(index)
        if better and _are_alike(self._positions[index], self._moves[index], better):
            grade = self._grades[index]
            return Grade(
                chance=grade.chance if index < self._all_seen or grade.chance is None else 1,
                score=grade.score,
            )
        if index >= self._all_seen:
            findings = yield from self._last_win(index)
            if better and findings.alive < index:
                findings = findings._replace(alive=index, line=(better,))
            yield from self._blame(findings, 0)
        return self._grades[index]

    def _grade_by_the_table(self, index: int) -> Work[None]:
        position, move = as_seen(self._positions[index]), self._moves[index]
        grade = self._grader.grade(position, move)
        yield 10
        if grade.is_marked_down or grade.cost:
            hints = yield from self._hints(index)
            if move in hints:
                grade = Grade(chance=grade.chance, score=grade.score)
            elif grade.better:
                grade = grade._replace(better=hints[0])
        if len(engine.every_move(position)) == 1:
            grade = Grade("forced", chance=grade.chance, score=grade.score)
        self._set(index, grade)

    def _set(self, index: int, grade: Grade) -> None:
        self._grades[index] = grade
        self._on_grade(index, grade)

    def _sight(self, index: int) -> Sight:
        if index < self._all_seen:
            return Sight([as_seen(self._positions[index])], [])
        first = self._all_seen
        return Sight(self._positions[first : index + 1], self._moves[first:index])

    def _hints(self, index: int) -> Work[list[Move]]:
        """The coach's move, and the traditional one. One like the move played counts as that."""
        position, played, hints = self._positions[index], self._moves[index], []
        for traditional in (False, True) if self._game.has_first_pass_score else (False,):
            choice = yield from self._coach.choose(self._sight(index), traditional=traditional)
            hints.append(played if _are_alike(position, played, choice.move) else choice.move)
        return hints

    def _last_win(self, first: int) -> Work[Findings]:
        """Among the positions from `first` on, in all of which every card has been seen."""
        bisection, steps = Bisection(self._positions, self._moves, first), STEPS.of(self._game)
        for _ in range(MOST_SECOND_THOUGHTS):
            yield from bisection.find_last_win(steps)
            next_one = self._positions[min(bisection.findings.alive + 1, len(self._moves))]
            has_orders = self._game.has_first_pass_score and next_one.redeals_left
            if not (yield from bisection.press_on(REDEAL_STEPS if has_orders else HARDER * steps)):
                break
        else:
            yield from bisection.find_last_win(steps)
        findings = bisection.findings
        for index in range(first, len(self._moves)):
            if self._grades[index].chance is not None:  # it is no longer a guess
                grade, chance = self._grades[index], float(index < findings.alive)
                is_forced = grade.name == "forced"
                self._set(index, Grade("forced" if is_forced else "good", chance=chance))
        return findings

    def _blame(
        self, findings: Findings, most_back: int
    ) -> Work[tuple[int | None, tuple[Move, ...]]]:
        """Mark down the move after the last win, and return its index with that win.

        If the coach would have made it too, the win was too deep to ask for. Then the mistake is
        the last move that left a win which the coach could see.
        """
        index, win = findings.alive, findings.line
        if not win or index >= len(self._moves):
            return None, ()
        is_proved = findings.dead == index + 1
        ending = "That lost the game" if is_proved else "The solver finds no win after it"
        while self._moves[index] in (yield from self._hints(index)):
            win = ()
            while not win:
                index -= 1
                if index < max(self._all_seen, findings.alive - most_back):
                    return None, ()
                win = tuple((yield from self._coach.planner.plan(self._sight(index))))
            is_proved, ending = False, "The coach sees no win after it"
        position, move, old = self._positions[index], self._moves[index], self._grades[index]
        if len(win) > 1:
            prompt = carried_over(position, aims_of(position, win))
            win = prompt if prompt and prompt[0] != move else win
        if _are_alike(position, move, win[0]):
            return None, ()
        reason = f"{self._grader.fault_in_plan(position, move, win)}. {ending}"
        grade = old._replace(name="blunder" if is_proved else "mistake", reason=reason)
        grade = old if old.name == "blunder" else grade
        self._set(
            index, grade._replace(better=win[0], cost=old.cost if old.chance is None else 100)
        )
        return index, win

    def _last_mistake_with_a_win(
        self, grades: Sequence[Grade]
    ) -> Work[tuple[int | None, tuple[Move, ...]]]:
        """This looks at every card, but only to show a win: it changes no grade."""
        mistakes = [(index, each.better) for index, each in enumerate(grades) if each.is_mistake]
        for index, better in mistakes[::-1][:MOST_SECOND_THOUGHTS]:
            assert better is not None
            after = engine.play(self._positions[index], better)
            answer = yield from search(after, HARDER * STEPS.of(self._game))
            if answer.verdict == "winnable":
                return index, (better, *answer.moves)
        return None, ()


def _are_alike(position: Position, one: Move, other: Move) -> bool:
    """Whether they differ only in which of two like piles takes the card."""
    if one.kind != "card" or other.kind != "card":
        return one.kind == other.kind and engine.play(position, one) == engine.play(position, other)
    if one.source != other.source or one.target[0] != other.target[0]:
        return False
    if one.goes_home:
        return one == other or position.game.building != "aces and kings"
    if position.has_fixed_pick_up_ahead:
        return one == other
    return position.piles[one.target] == position.piles[other.target]
