"""The review as a mode: what it shows, and what its keys do."""

from collections.abc import Sequence
from datetime import date

from game.app import grading
from game.app.command import Buttons, Command
from game.app.review import messages, steps, summary, trials
from game.app.review.review import Review
from game.app.saving.help import note_hint
from game.app.screen import Controls, Message, Timeline
from game.app.state import State
from game.play.history import History
from game.rules.moves import Move
from game.view.review.chart import Chart
from game.words import _


class OpenReview(Command):
    played: History | None = None  # by default, the game in hand

    def run(self, state: State) -> None:
        review = Reviewing(state.play_mode, self.played or state.history)
        state.show(review)
        summary.show(state, review)


class Reviewing(Review):
    _is_noted = False

    def label(self, today: date) -> str:
        return _("hindsight") if self.in_hindsight else _("review")

    def suggestion(self, state: State) -> Message:
        return messages.at_this_step(state, self)

    def after_command(self, state: State) -> None:
        """A review is help from the moment that it has something to show."""
        self.graded = self.graded or grading.review_of(state, self.record)
        has_stepped = self.line is not self.played or self.step < self.played.move_count
        has_shown = self.graded or self.findings or has_stepped
        if has_shown and not self._is_noted:
            self._is_noted = True
            note_hint(state, self.played.deal)

    def try_moves(self, state: State, moves: Sequence[Move]) -> None:
        trials.try_moves(state, self, moves)

    def controls(self, state: State) -> Controls:
        keys: dict[str, Command] = {
            "arrowleft": steps.StepBack(),
            "arrowright": steps.StepForward(),
        }
        if not state.moment.is_holding_cards:  # else Escape puts them back
            keys["escape"] = steps.CloseReview()
        if self.trial:
            timeline = Timeline(self.shared_moves, self.played.move_count, self._chart())
        else:
            timeline = Timeline(self.index, self.line.move_count, self._chart())
        return Controls("review", timeline=timeline, keys=keys, leave=steps.CloseReview())

    def _chart(self) -> Chart:
        if self.branch and self.branch.is_a_win:
            return Chart(self.branch.history)
        if self.in_hindsight:
            found = self.findings
            return Chart(self.played, winnable=(found.alive, found.dead) if found else None)
        outlook, grades = {}, self.graded.grades if self.graded else ()
        for index, grade in enumerate(grades):
            if grade.score is not None:
                outlook[index + 1] = grade.score / self.played.deal.game.best_score
            elif grade.chance is not None:
                outlook[index + 1] = grade.chance
        has_scores = any(grade.score is not None for grade in grades)
        marks = {index: grade.name for index, grade in enumerate(grades) if grade.is_marked_down}
        return Chart(self.played, outlook, marks, is_a_score=has_scores)


BUTTONS: Buttons = {"review": lambda press: OpenReview()}
