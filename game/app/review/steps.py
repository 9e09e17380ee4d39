"""Moving about in a review."""

from game.app.command import Buttons
from game.app.cues import Focus
from game.app.review.review import Review, ReviewCommand
from game.app.screen import Message
from game.app.state import State
from game.words import _


class StepTo(ReviewCommand):
    """Along a winning line if that is on show, and else along the game."""

    index: int

    def run_in(self, review: Review, state: State) -> None:
        _step_to(review, state, self.index)


class StepForward(ReviewCommand):
    repeats = True

    def run_in(self, review: Review, state: State) -> None:
        _step_to(review, state, review.index + 1)


class StepBack(ReviewCommand):
    repeats = True

    def run_in(self, review: Review, state: State) -> None:
        if review.trial:
            review.go(state, review.place_in_the_game)
        else:
            _step_to(review, state, review.index - 1)


def _step_to(review: Review, state: State, index: int) -> None:
    branch = review.branch
    stays_on_it = branch and branch.is_a_win and index >= branch.start
    review.go(state, index, branch if stays_on_it else None)


class GoToMove(ReviewCommand):
    index: int

    def run_in(self, review: Review, state: State) -> None:
        review.go_to_move(state, self.index)


class StepThrough(ReviewCommand):
    """From the deal."""

    def run_in(self, review: Review, state: State) -> None:
        review.go_to_move(state, 0)
        state.cue(Focus("review-slider"))


class NextMistake(ReviewCommand):
    """After the last comes the first."""

    def run_in(self, review: Review, state: State) -> None:
        if review.graded is None:
            return  # the message says that the coach is still at work, or has failed
        marked_down = review.graded.marked_down
        later = [index for index in marked_down if index > review.place_in_the_game]
        if marked_down:
            review.go_to_move(state, (later or marked_down)[0])
        else:
            state.notice = Message(_("The coach found no mistake."))


class SeeItWin(ReviewCommand):
    """The win that the deciding mistake threw away."""

    def run_in(self, review: Review, state: State) -> None:
        summary = review.graded.summary if review.graded else None
        if summary and summary.mistake is not None:
            review.show_win(state, summary.mistake, summary.win)


class CloseReview(ReviewCommand):
    def catches_up(self, state: State) -> bool:
        return True

    def run_in(self, review: Review, state: State) -> None:
        state.show(review.play_mode)


BUTTONS: Buttons = {
    "review-step": lambda press: StepTo(int(press.value)),
    "review-forward": lambda press: StepForward(),
    "review-back": lambda press: StepBack(),
    "review-move": lambda press: GoToMove(int(press.value)),
    "step-through": lambda press: StepThrough(),
    "next-mistake": lambda press: NextMistake(),
    "review-close": lambda press: CloseReview(),
}
