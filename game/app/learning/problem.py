"""What a puzzle and one of the player's own mistakes share: how they count, and their series."""

from collections.abc import Sequence

from game.app.learning.exercise import Exercise, ExerciseCommand, Opener
from game.app.modes import PlayMode
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import PlaySuggestion
from game.play.history import History
from game.rules.moves import Move
from game.store import progress
from game.view.coaching.hints import what_to_do
from game.words import _


class Problem(Exercise):
    """It counts only when solved without a hint. Only Start again forgets that one was taken."""

    def __init__(
        self, play_mode: PlayMode, opener: Opener, history: History, name: str, series: str
    ) -> None:
        """`name` is as storage knows it, and `series` as choosing.py reads it. Either may be ""."""
        super().__init__(play_mode, opener, history)
        self.name, self.series = name, series
        self.is_helped = False
        self._kept: str | None = None

    @property
    def how_far(self) -> str:
        """The words that `resume` takes."""
        return "helped" if self.is_helped else "alone"

    def resume(self, how_far: Sequence[str]) -> None:
        self.is_helped = "helped" in how_far

    def after_command(self, state: State) -> None:
        if self.name and self.how_far != self._kept:
            self._kept = self.how_far
            is_untouched = self._kept == "alone"
            progress.keep_how_far(state.store, self.name, "" if is_untouched else self._kept)

    def give_hint(self, state: State, move: Move) -> None:
        self.is_helped = True
        text, do_it = what_to_do(self.position, move), Action(_("Do it"), PlaySuggestion())
        state.moment.advice = Message(text, "hint", (do_it,), move, piles=(move.target,))

    def note_solved(self, state: State) -> None:
        """For a solution that was found without a hint."""
        if self.name:
            progress.mark_done(state.store, self.name)
            progress.keep_how_far(state.store, self.name, "")

    def start_again(self, state: State) -> None:
        self.is_helped = False
        self.go_to_the_start(state)

    def go_to_the_start(self, state: State) -> None:
        raise NotImplementedError

    def onward(self) -> Action:
        label = _("Next") if self.series == "today" else _("Next puzzle")  # which may be a deal
        return Action(label, self.opener(f"{self.series} {self.name}"))

    def skip_actions(self) -> tuple[Action, ...]:
        return (Action(_("Skip"), self.onward().command),) if self.series else ()

    def solved_message(self, text: str, *others: Action) -> Message:
        """After a hint, Start again is offered in place of the `others`."""
        if self.is_helped:
            others = (Action(_("Start again"), StartAgain()),)
        return Message(text, "hint", (self.onward(), *others))


class StartAgain(ExerciseCommand):
    def run_in(self, exercise: Exercise, state: State) -> None:
        if isinstance(exercise, Problem):
            exercise.start_again(state)
