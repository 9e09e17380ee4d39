"""Trying a move in a review. It is graded, and no game or save is touched."""

from collections.abc import Sequence

from game.app.jobs.queue import TRIAL, about
from game.app.modes import Branch, Moment, Reviewing
from game.app.state import State
from game.coach.grades import Grade
from game.rules.moves import Move


def try_moves(state: State, reviewing: Reviewing, moves: Sequence[Move]) -> None:
    """Raises IllegalMoveError, and then changes nothing."""
    index, played = reviewing.index, reviewing.played
    history = reviewing.line.branch(index, moves)
    branch = Branch(history, min(index, reviewing.own_moves))
    reviewing.branch, reviewing.step = branch, history.move_count
    reviewing.table.moment, reviewing.failed = Moment(), False
    state.jobs.cancel(TRIAL)

    def show(grade: Grade) -> None:
        reviewing.branch = branch._replace(grade=grade)

    def fail() -> None:
        reviewing.failed = True

    # In place of a move that has been graded, the review's own findings hold.
    known = reviewing.grades.get(index) if history.move_count == branch.start + 1 else None
    if known and history.position == played.position_at(index + 1):
        show(known)
    else:
        summary = reviewing.summary
        wins = known and summary and summary.mistake == index and str(known.better)
        state.jobs.ask(TRIAL, about(history, better=wins or None), show, fail)
