"""Moving about in a review."""

from game.app.command import Buttons
from game.app.cues import Focus
from game.app.review import retry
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
            retry.leave_trial(state, review)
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
    """From the first move that is marked down, or else from the deal."""

    def run_in(self, review: Review, state: State) -> None:
        review.go_to_move(state, min(review.marked_down, default=0))
        state.cue(Focus("review-slider"))


class NextMistake(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        if later := [index for index in review.marked_down if index > review.place_in_the_game]:
            review.go_to_move(state, later[0])
        elif review.summary:
            state.notice = Message(_("There is no later mistake."))
        else:
            state.notice = Message(_("No later mistake has been found so far."))


class PreviousMistake(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        if earlier := [index for index in review.marked_down if index < review.place_in_the_game]:
            review.go_to_move(state, earlier[-1])
        elif review.summary:
            state.notice = Message(_("There is no earlier mistake."))
        else:
            state.notice = Message(_("No earlier mistake has been found so far."))


class SeeItWin(ReviewCommand):
    """The win that the deciding mistake threw away."""

    def run_in(self, review: Review, state: State) -> None:
        if (summary := review.summary) and summary.mistake is not None:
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
    "previous-mistake": lambda press: PreviousMistake(),
    "review-close": lambda press: CloseReview(),
}
