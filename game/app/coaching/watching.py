"""The coach plays while the player watches."""

from game.app import questions
from game.app.coaching import answers
from game.app.coaching.hints import ask_coach
from game.app.command import Buttons, Command
from game.app.cues import Focus
from game.app.modes import Mode, PlayMode
from game.app.screen import Controls
from game.app.state import State
from game.app.table import moves
from game.rules.moves import Move
from game.store.results import counted_result_of
from game.view.dialogs.question import Answer, Question
from game.view.results.costs import cost_of_borrowing
from game.words import _


class _Pace:
    seconds = 0.9  # between moves; index.html has the choices


class Watching(Mode):
    """Any move or undo by the player ends it, as those show the play mode."""

    def __init__(self, play_mode: PlayMode) -> None:
        self.play_mode = play_mode
        self.is_paused = self.wants_step = self._has_moved = False

    def controls(self, state: State) -> Controls:
        keys: dict[str, Command] = {" ": PauseCoach()}
        return Controls("watch", is_paused=self.is_paused, keys=keys, leave=TakeOver())

    def after_command(self, state: State) -> None:
        """The coach moves only while the player can see it."""
        advice = state.moment.advice
        if _has_failed(state):
            self.is_paused, self.wants_step = True, False
        move = advice and advice.move
        if advice is None:
            ask_coach(state, "" if self._has_moved else _("The coach is thinking"))
        elif state.dialog or state.is_hidden or not move:
            state.timers.cancel("watch")
        elif self.wants_step:
            self._play(state, move)
            state.mode.after_command(state)
        elif self.is_paused:
            state.timers.cancel("watch")
        elif "watch" not in state.timers:
            seconds = state.part(_Pace).seconds
            state.timers.start("watch", seconds, lambda: self._play(state, move), for_position=True)

    def _play(self, state: State, move: Move) -> None:
        self.wants_step, self._has_moved = False, True
        state.mode = self.play_mode  # the player has the game back, unless the coach can go on
        if moves.play(state, [move], borrowed=True) and state.history.status == "playing":
            state.mode = self


class WatchCoach(Command):
    def run(self, state: State) -> None:
        play_mode = state.play_mode

        def start() -> None:
            state.show(Watching(play_mode))
            state.cue(Focus("watch-pause"))

        def word() -> Question | None:
            if state.play_mode is not play_mode:
                return None  # another tab has played on
            cost = cost_of_borrowing(counted_result_of(state.store, state.attempt))
            choices = Answer("keep", _("Keep playing")), Answer("watch", _("Watch"), start)
            return Question(_("Let the coach play?"), cost, choices)

        if state.history.status != "playing":
            state.notice = answers.already_over(state)
        elif play_mode.is_saved and state.attempt.counts:
            questions.ask(state, word)
        else:
            start()


class PauseCoach(Command):
    """Or let it go on."""

    def run(self, state: State) -> None:
        if watching := state.mode_as(Watching):
            watching.is_paused, watching.wants_step = not watching.is_paused, False
            _try_again_if_failed(state)


class StepCoach(Command):
    def run(self, state: State) -> None:
        if watching := state.mode_as(Watching):
            watching.is_paused = watching.wants_step = True
            _try_again_if_failed(state)


def _has_failed(state: State) -> bool:
    """While the player watches, the only refusal among the advice is the coach's failure."""
    advice = state.moment.advice
    return advice is not None and advice.tone == "refusal"


def _try_again_if_failed(state: State) -> None:
    if _has_failed(state):
        state.moment.advice = None


class TakeOver(Command):
    def run(self, state: State) -> None:
        if state.mode_as(Watching):
            state.show(state.play_mode)


class SetCoachSpeed(Command):
    seconds: float

    def run(self, state: State) -> None:
        state.part(_Pace).seconds = self.seconds
        state.timers.cancel("watch")


BUTTONS: Buttons = {
    "watch": lambda press: WatchCoach(),
    "watch-pause": lambda press: PauseCoach(),
    "watch-step": lambda press: StepCoach(),
    "watch-stop": lambda press: TakeOver(),
    "watch-speed": lambda press: SetCoachSpeed(int(press.value) / 1000),
}
