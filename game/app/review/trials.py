"""Any move can be tried in a review, and is graded. No save is touched."""

from collections.abc import Sequence

from game.app.jobs.kinds import TrialJob, record_of
from game.app.review.review import Branch, Review, ReviewCommand
from game.app.state import State
from game.reasons.grades import Grade
from game.rules.likeness import are_alike
from game.rules.moves import Move


class LeaveTrial(ReviewCommand):
    """Back to where the player began to try moves."""

    def run_in(self, review: Review, state: State) -> None:
        review.go(state, review.place_in_the_game)


def try_moves(state: State, review: Review, moves: Sequence[Move]) -> None:
    """Raises IllegalMoveError, and then changes nothing."""
    index, is_too_late = review.index, review.is_known_to_be_lost
    history = review.line.branch(index, moves)
    branch = Branch(history, review.place_in_the_game, is_borrowed=review.is_borrowed)
    review.go(state, history.move_count, branch)

    def show(grade: Grade) -> None:
        review.branch = branch._replace(grade=grade)

    # In place of a move that has been graded, the review's own findings hold.
    known = review.grade_at(index) if history.move_count == branch.start + 1 else None
    before, tried = history.position_at(index), history.move_at(index)
    if known and are_alike(before, tried, review.played.move_at(index)):
        show(known)
    elif is_too_late:
        show(Grade().too_late())
    else:
        is_deciding = known and review.graded and review.graded.summary.mistake == index
        better = str(known.better) if known and is_deciding else None
        state.jobs.ask(TrialJob(record_of(history), better), show)
