"""The dialog that a review opens on."""

from game.app import grading
from game.app.command import Buttons
from game.app.jobs.failures import coach_failure
from game.app.review.review import Review, ReviewCommand
from game.app.state import State
from game.play.performance import Performance
from game.store import progress
from game.store.results import result_of
from game.view.dialogs.review import ReviewSummary
from game.words import ngettext


class ShowSummary(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        show(state, review)


def show(state: State, review: Review) -> None:
    """If the grading has failed, this tries it again."""
    if review.graded is None:
        grading.ask_for(state, review.record)
    state.open(_dialog(state, review), lambda shown: _dialog(state, review))


def _dialog(state: State, review: Review) -> ReviewSummary:
    played, graded = review.played, review.graded
    return ReviewSummary(
        played=played,
        game_name=state.name_of(played.deal.game),
        par=_par(state, review),
        graded=graded,
        progress="" if graded else _progress(state, review),
        solved={each for each in graded.moments if _is_solved(state, review, each)}
        if graded
        else (),
    )


def _par(state: State, review: Review) -> Performance | None:
    """A past game keeps the par that its medal was given for."""
    if review.played is state.history:
        return state.attempt.par
    stored = result_of(state.store, review.played.deal)
    return stored.par if stored else None


def _is_solved(state: State, review: Review, index: int) -> bool:
    return index in review.solved or progress.is_done(
        state.store, review.mistake_name(state, index)
    )


def _progress(state: State, review: Review) -> str:
    done, count = grading.moves_graded(state, review.record), review.played.move_count
    if done is None:
        return coach_failure(state.jobs)
    text = ngettext("Graded {done} of {count} move.", "Graded {done} of {count} moves.", count)
    return text.format(done=done, count=count)


BUTTONS: Buttons = {"review-summary": lambda press: ShowSummary()}
