"""Try it: a mistake as a puzzle, just as in Learn, but with the way back to its review."""

from game.app.command import Buttons
from game.app.learning.choosing import OpenExercise
from game.app.learning.exercise import LeaveExercise
from game.app.learning.mistakes import Retrying
from game.app.review import summary
from game.app.review.review import Review, ReviewCommand
from game.app.screen import Action
from game.app.state import State
from game.store.progress import Fault
from game.words import _


class TryIt(ReviewCommand):
    index: int  # of a move that is marked down

    def run_in(self, review: Review, state: State) -> None:
        if review.graded and self.index in review.graded.marked_down:
            fault = Fault.found_in(review.graded, self.index)
            name = review.mistake_name(state, self.index)
            _RetryingInReview(review, fault, name).lay_out(state)


class _RetryingInReview(Retrying):
    def __init__(self, review: Review, fault: Fault, name: str) -> None:
        self.review = review
        super().__init__(review.play_mode, OpenExercise, review.played, fault, name, series="")

    def note_solved(self, state: State) -> None:
        super().note_solved(state)
        self.review.solved.add(self.at)

    def onward(self) -> Action:
        return Action(_("Back to the review"), LeaveExercise())

    def leave(self, state: State) -> None:
        self.review.go_to_move(state, self.at)
        summary.show(state, self.review)


BUTTONS: Buttons = {"try-it": lambda press: TryIt(int(press.value))}
