"""Trying other moves in a review, freely or for each mistake in turn. No save is touched."""

from collections.abc import Sequence

from game.app.command import Buttons
from game.app.jobs.kinds import TrialJob, record_of
from game.app.review import summary
from game.app.review.review import Branch, Review, ReviewCommand
from game.app.state import State
from game.reasons.grades import Grade
from game.rules.moves import Move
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


def try_moves(state: State, review: Review, moves: Sequence[Move]) -> None:
    """Raises IllegalMoveError, and then changes nothing."""
    index, retry = review.index, review.retry
    history = review.line.branch(index, moves)
    branch = Branch(history, review.place_in_the_game, is_borrowed=review.is_borrowed)
    review.go(state, history.move_count, branch)
    review.retry = retry

    def show(grade: Grade) -> None:
        review.branch = branch._replace(grade=grade)
        if review.retry and review.is_answered_well:
            review.answers.setdefault(branch.start, True)

    # In place of a move that has been graded, the review's own findings hold.
    known = review.grades.get(index) if history.move_count == branch.start + 1 else None
    if known and history.position == review.played.position_at(index + 1):
        show(known)
        return
    is_the_deciding_move = review.summary is not None and review.summary.mistake == index
    better = str(known.better) if known and is_the_deciding_move else None
    state.jobs.ask(TrialJob(record_of(history), better), show)


BUTTONS: Buttons = {"retry": lambda press: RetryMistakes()}
