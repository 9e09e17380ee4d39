"""Trying a move in a review. It is graded, and no game or save is touched."""

from collections.abc import Sequence

from game.app.jobs.coach_kinds import TrialJob
from game.app.jobs.kinds import record_of
from game.app.review.review import Branch, Review
from game.app.state import State
from game.reasons.grades import Grade
from game.rules.moves import Move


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
