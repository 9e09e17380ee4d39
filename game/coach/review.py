"""Grading every move of a game from what the player had seen when making it.

The face-up cards grade a move first. Once every card has been seen the solver is fair too, and
finds the move after which the win was gone. The best coach's own move is never marked down.
"""

from collections.abc import Callable, Sequence
from typing import Protocol

from game.coach.advice import Coach
from game.coach.causes import cause_of, true_to_the_method
from game.coach.corner import grader as corner
from game.coach.loss import first_lost, is_lost
from game.coach.plait import grader as plait
from game.coach.planner import REDEAL_STEPS, STEPS
from game.coach.sight import Sight, as_seen, first_with_all_seen
from game.coach.verdict import balance_of, verdict_on, verdict_on_a_win, worst_first
from game.reasons.claims import Claim
from game.reasons.grades import MOST_MOMENTS, Grade, Review, Summary
from game.reasons.reason import fact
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
    def grade(self, position: Position, move: Move, better: Move | None = None) -> Grade:
        """From the face-up cards alone. `better` is the move to point to, if it is marked down."""

    def outlook_at_the_deal(self, position: Position) -> float | None:
        """The chance of winning or the score to expect, if the game has such a figure."""


_GRADERS = PerFamily[Grader](corner, plait)


class Reviewer:
    def __init__(
        self, positions: Sequence[Position], moves: Sequence[Move], coach: Coach | None = None
    ) -> None:
        """A `coach` that has followed the game has some of the searches done already."""
        self._positions, self._moves = positions, moves
        self._game = positions[0].game
        self._grader, self._coach = _GRADERS.of(self._game), coach or Coach()
        self._all_seen = first_with_all_seen(positions)
        self._grades: dict[int, Grade] = {}

    def review(self, on_progress: Callable[[int], object] = lambda graded: None) -> Work[Review]:
        dead = yield from first_lost(self._positions, self._coach.planner)
        for index in range(len(self._moves)):
            yield from self._grade_by_the_table(index, is_too_late=index >= dead)
            on_progress(index + 1)
        findings = yield from self._last_win(self._all_seen, dead)
        deciding, win = yield from self._blame(findings, MOST_STEPS_BACK)
        grades = [self._finished(index, findings.dead) for index in range(len(self._moves))]
        is_won = engine.is_won(self._positions[-1])
        ranked = worst_first(grades, is_won=is_won, deciding=deciding)
        if is_won:
            verdict, lost_by = verdict_on_a_win(grades), None
        else:
            game = self._positions, self._moves, grades
            verdict, lost_by = yield from verdict_on(*game, findings, ranked)
        if deciding is None and not is_won:
            deciding, win = yield from self._last_mistake_with_a_win(grades)
        worst = tuple(index for index in ranked if grades[index].has_a_cause)[:MOST_MOMENTS]
        summary = Summary(verdict, worst, lost_by, mistake=deciding, win=win)
        if (at_the_deal := self._grader.outlook_at_the_deal(self._positions[0])) is not None:
            summary = summary._replace(**balance_of(self._game, grades, at_the_deal)._asdict())
        return Review(grades, summary)

    def grade_last_move(self, better: Move | None = None) -> Work[Grade]:
        """`better` is a move in its place that the review has found to win."""
        index = len(self._moves) - 1
        is_too_late = not better and (yield from is_lost(self._sight(index), self._coach.planner))
        yield from self._grade_by_the_table(index, is_too_late=is_too_late)
        if index >= self._all_seen and not is_too_late:
            yield from self._grade_by_the_solver(index, better)
        return self._finished(index, index if is_too_late else index + 1)

    def _grade_by_the_solver(self, index: int, better: Move | None) -> Work[None]:
        position, grade = self._positions[index], self._grades[index]
        if better and are_alike(position, self._moves[index], better):
            chance = None if grade.chance is None else 1
            self._grades[index] = grade.cleared()._replace(chance=chance, risk=0)
            return
        is_dead = yield from is_lost(self._sight(index + 1), self._coach.planner)
        findings = yield from self._last_win(index, index + (1 if is_dead else 2))
        if better and findings.alive < index:
            steps = HARDER * STEPS.of(self._game)
            rest = (yield from search(engine.play(position, better), steps)).moves
            findings = findings._replace(alive=index, line=(better, *rest))
        yield from self._blame(findings, 0)
        if better and findings.alive > index and (win := (yield from self._win_let_slip(index))):
            self._mark_down(index, win, Claim.COACH_SEES_NO_WIN)
        if better:  # even the coach's move may have no known win
            self._grades[index] = self._grades[index]._replace(risk=int(findings.alive == index))

    def _win_let_slip(self, index: int) -> Work[tuple[Move, ...]]:
        """One that the coach sees before the move and not after, which a review may blame."""
        plan = self._coach.planner.plan
        if engine.is_won(self._positions[index + 1]) or (yield from plan(self._sight(index + 1))):
            return ()
        return tuple((yield from plan(self._sight(index))))

    def _grade_by_the_table(self, index: int, *, is_too_late: bool) -> Work[None]:
        position, move = as_seen(self._positions[index]), self._moves[index]
        grade = self._grader.grade(position, move)
        yield 10
        # The grader compares with the coach's move, unless the coach has a win to follow.
        if index >= self._all_seen and not is_too_late and (grade.is_marked_down or grade.cost):
            hint = yield from self._hint(index)
            if are_alike(position, move, hint):
                grade = grade.cleared()
            elif grade.better and grade.better != hint:
                grade = self._grader.grade(position, move, hint)
        if len(engine.every_move(position)) == 1:
            grade = grade.cleared("forced")
        self._grades[index] = grade

    def _finished(self, index: int, dead: int) -> Grade:
        """`dead` is the first position that is known to be lost."""
        grade = self._grades[index]
        if index >= dead:
            return grade.too_late()
        if grade.reason is None:
            return grade
        position, move = as_seen(self._positions[index]), self._moves[index]
        return grade._replace(reason=true_to_the_method(position, move, grade.reason))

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

    def _last_win(self, first: int, dead: int) -> Work[Findings]:
        """Among the positions from `first` on, in all of which every card has been seen."""
        bisection = Bisection(self._positions, self._moves, first, dead)
        steps = STEPS.of(self._game)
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
                self._grades[index] = grade._replace(chance=chance, risk=0)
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
            ending = Claim.COACH_SEES_NO_WIN
        return self._mark_down(index, win, ending)

    def _mark_down(
        self, index: int, win: tuple[Move, ...], ending: Claim
    ) -> tuple[int | None, tuple[Move, ...]]:
        position, move, old = self._positions[index], self._moves[index], self._grades[index]
        if not engine.is_won(engine.play_all(position, win)):  # only its first move is known
            better, win = win[0], ()
        else:
            prompt = carried_over(position, aims_of(position, win))
            win = prompt if prompt and prompt[0] != move else win
            better = win[0]
        if are_alike(position, move, better):
            return None, ()
        self._grades[index] = old._replace(
            name="blunder" if ending == Claim.LOST_THE_GAME else "mistake",
            better=better,
            reason=cause_of(position, move, better, win).adding(fact(ending)),
            cost=old.cost if old.chance is None else 100,
            risk=0,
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
