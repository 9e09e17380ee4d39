"""Grading every move of a game from what the player had seen when making it.

The face-up cards grade a move first. Once every card has been seen the solver is fair too, and
finds the move after which the win was gone. The best coach's own move is never marked down.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.coach.advice import Coach
from game.coach.corner import grader as corner
from game.coach.plait import grader as plait
from game.coach.planner import REDEAL_STEPS, STEPS
from game.coach.sight import Sight, as_seen, first_with_all_seen
from game.coach.verdict import balance_of, costliest_move, verdict_on
from game.reasons.claims import Claim
from game.reasons.grades import Grade, Review, Summary
from game.reasons.reason import Reason, fact
from game.rules import engine
from game.rules.likeness import are_alike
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

    def what_it_blocked(self, position: Position, move: Move, win: Sequence[Move]) -> Reason:
        """`win` starts with another move in its place."""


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
        grades, is_won = list(self._grades.values()), engine.is_won(self._positions[-1])
        costliest = costliest_move(grades, is_won=is_won) if mistake is None else mistake
        if mistake is None and not is_won:
            mistake, win = yield from self._last_mistake_with_a_win(grades)
        verdict = yield from verdict_on(self._positions, self._moves, grades, findings, costliest)
        summary = Summary(verdict, costliest, mistake=mistake, win=win)
        if (at_the_deal := self._grader.outlook_at_the_deal(self._positions[0])) is not None:
            summary = summary._replace(**balance_of(self._game, grades, at_the_deal)._asdict())
        return Review(grades, summary)

    def grade_last_move(self, better: Move | None = None) -> Work[Grade]:
        """`better` is a move in its place that is already known to win."""
        index = len(self._moves) - 1
        yield from self._grade_by_the_table(index)
        if better and are_alike(self._positions[index], self._moves[index], better):
            grade = self._grades[index].cleared()._replace(risk=0)
            is_exact = index >= self._all_seen and grade.chance is not None
            return grade._replace(chance=1) if is_exact else grade
        if index >= self._all_seen:
            findings = yield from self._last_win(index)
            if better and findings.alive < index:
                findings = findings._replace(alive=index, line=(better,))
            yield from self._blame(findings, 0)
            if better and findings.alive == index:  # even the coach's move may have no known win
                return self._grades[index]._replace(risk=1)
        return self._grades[index]

    def _grade_by_the_table(self, index: int) -> Work[None]:
        position, move = as_seen(self._positions[index]), self._moves[index]
        grade = self._grader.grade(position, move)
        yield 10
        # The grader compares with the coach's move, unless the coach has a win to follow.
        if index >= self._all_seen and (grade.is_marked_down or grade.cost):
            hint = yield from self._hint(index)
            if are_alike(position, move, hint):
                grade = grade.cleared()
            elif grade.better:
                grade = grade._replace(better=hint)
        if len(engine.every_move(position)) == 1:
            grade = grade.cleared("forced")
        self._set(index, grade)

    def _set(self, index: int, grade: Grade) -> None:
        self._grades[index] = grade
        self._on_grade(index, grade)

    def _sight(self, index: int) -> Sight:
        if index < self._all_seen:
            return Sight([as_seen(self._positions[index])], [])
        first = self._all_seen
        return Sight(self._positions[first : index + 1], self._moves[first:index])

    def _hint(self, index: int) -> Work[Move]:
        return (yield from self._coach.choose(self._sight(index))).move

    def _is_the_hint(self, index: int) -> Work[bool]:
        hint = yield from self._hint(index)
        return are_alike(self._positions[index], self._moves[index], hint)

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
                grade = grade.cleared("forced" if grade.name == "forced" else "good")
                self._set(index, grade._replace(chance=chance, risk=0))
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
        ending = Claim.LOST_THE_GAME if is_proved else Claim.SOLVER_FINDS_NO_WIN
        while (yield from self._is_the_hint(index)):
            win = ()
            while not win:
                index -= 1
                if index < max(self._all_seen, findings.alive - most_back):
                    return None, ()
                win = tuple((yield from self._coach.planner.plan(self._sight(index))))
            is_proved, ending = False, Claim.COACH_SEES_NO_WIN
        position, move, old = self._positions[index], self._moves[index], self._grades[index]
        if len(win) > 1:
            prompt = carried_over(position, aims_of(position, win))
            win = prompt if prompt and prompt[0] != move else win
        if are_alike(position, move, win[0]):
            return None, ()
        reason = self._grader.what_it_blocked(position, move, win).adding(fact(ending))
        grade = old._replace(name="blunder" if is_proved else "mistake", reason=reason)
        grade = old if old.name == "blunder" else grade._replace(risk=0)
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
