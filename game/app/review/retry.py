"""Retry my mistakes: each one is put to the player again, to find a better move."""

from game.app.command import Buttons
from game.app.review import summary
from game.app.review.review import Review, ReviewCommand
from game.app.state import State
from game.view.dialogs.review import Retried


class RetryMistakes(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        review.answers, review.retried = {}, None
        _ask_next(state, review, after=-1)


class RetryNext(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        _ask_next(state, review, after=review.place_in_the_game)


class TryAgain(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        leave_trial(state, review)


class ShowAnswer(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        leave_trial(state, review)
        if review.retry:
            review.retry = "answered"
            review.answers.setdefault(review.index, False)


def leave_trial(state: State, review: Review) -> None:
    """Back to where the player began to try moves."""
    retry = review.retry
    review.go(state, review.place_in_the_game)
    review.retry = retry


def _ask_next(state: State, review: Review, after: int) -> None:
    if later := [index for index in review.marked_down if index > after]:
        review.go_to_move(state, later[0])
        review.retry = "asked"
    else:
        review.go_to_move(state, after)
        review.retried = Retried(sum(review.answers.values()), len(review.marked_down))
        summary.show(state, review)


BUTTONS: Buttons = {"retry": lambda press: RetryMistakes()}
