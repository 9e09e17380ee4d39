"""What lessons and puzzles have in common. They lie over the game in hand, and never touch it."""

from collections.abc import Callable, Sequence

from game.app.command import Buttons, Command
from game.app.cues import Announce, DealCards, Focus
from game.app.modes import Mode, PlayMode
from game.app.screen import Action, Controls, Message
from game.app.state import State
from game.app.table.effects import tell_of_turn
from game.app.table.moves import Undo
from game.play.history import History
from game.reasons.ideas import Idea
from game.rules import engine
from game.rules.moves import Move
from game.view.learning.course import lesson_for
from game.view.learning.shown import ShownCards
from game.words import _

# From a bookmark to the command that opens it. It is handed to each exercise,
# because choosing.py, which has that command, imports them all.
Opener = Callable[[str], Command]


def lesson_actions(idea: Idea | None, opener: Opener) -> tuple[Action, ...]:
    """Empty for an idea that has no lesson."""
    lesson = lesson_for(idea)
    return (Action(_("Lesson"), opener(lesson.name)),) if lesson else ()


class Exercise(Mode):
    shows_the_game_in_hand = False
    is_teaching = True

    def __init__(self, play_mode: PlayMode, opener: Opener, history: History) -> None:
        self.play_mode, self.opener, self.history = play_mode, opener, history

    @property
    def line(self) -> History:
        return self.history

    @property
    def marks_what_fits(self) -> bool:
        return self.wants_a_move

    @property
    def can_go_back(self) -> bool:
        return True

    def suggestion(self, state: State) -> Message:
        raise NotImplementedError

    def controls(self, state: State) -> Controls:
        keys: dict[str, Command] = {"h": ShowMe(), "n": GoOn(), "u": Undo()}
        if not state.moment.is_holding_cards:  # else Escape puts them back
            keys["escape"] = LeaveExercise()
        return Controls("learn", can_undo=self.can_go_back, keys=keys, leave=LeaveExercise())

    def try_moves(self, state: State, moves: Sequence[Move]) -> None:
        """Of a run of draws only the first is taken, as each one may matter."""
        move = engine.spelled_out(self.position, moves[0])
        engine.play(self.position, move)  # for the rules' own refusal
        self.judge(state, move)

    def judge(self, state: State, move: Move) -> None:
        """The move is legal."""
        raise NotImplementedError

    def shown_cards(self) -> ShownCards | None:
        raise NotImplementedError

    def show_me(self, state: State) -> None:
        raise NotImplementedError

    def leave(self, state: State) -> None:
        state.cue(DealCards())
        state.cue(Announce(_("Back to your game.")))
        state.show(self.play_mode)

    def go_on(self, state: State) -> None:
        """For the key N, which presses the first button once there is no move to find."""
        suggestion = self.suggestion(state)
        if suggestion.actions and not self.wants_a_move:
            state.follow_ups.append(suggestion.actions[0].command)

    @property
    def wants_a_move(self) -> bool:
        raise NotImplementedError

    def refuse(self, state: State, why: str) -> None:
        """The card stays where it was."""
        state.moment.put_down()
        state.notice = Message(why, "refusal")
        state.sound("refusal")

    def make(self, state: State, turn: Sequence[Move]) -> None:
        first = self.history.move_count
        self.history.play(turn)
        tell_of_turn(state, self.history, first)

    def lay_out(self, state: State) -> None:
        """For a new table."""
        state.cue(DealCards())
        self.show(state)
        if shown := self.shown_cards():
            state.cue(Announce(shown.spoken()))

    def show(self, state: State) -> None:
        """With no move to make, the focus goes to the button, so that Enter goes on."""
        state.show(self)
        if not self.wants_a_move and self.suggestion(state).actions:
            state.cue(Focus("action-0"))


class ExerciseCommand(Command):
    """It does nothing outside an exercise, and no other tab interrupts it."""

    def catches_up(self, state: State) -> bool:
        return False

    def run(self, state: State) -> None:
        if exercise := state.mode_as(Exercise):
            self.run_in(exercise, state)

    def run_in(self, exercise: Exercise, state: State) -> None:
        raise NotImplementedError


class GoOn(ExerciseCommand):
    def run_in(self, exercise: Exercise, state: State) -> None:
        exercise.go_on(state)


class ShowMe(ExerciseCommand):
    def run_in(self, exercise: Exercise, state: State) -> None:
        state.moment.put_down()
        exercise.show_me(state)


class LeaveExercise(ExerciseCommand):
    def run_in(self, exercise: Exercise, state: State) -> None:
        exercise.leave(state)


BUTTONS: Buttons = {
    "show-me": lambda press: ShowMe(),
    "leave-exercise": lambda press: LeaveExercise(),
}
