"""Having the game graded, and the dialog that sums it up."""

from game.app.command import Buttons
from game.app.jobs.kinds import ReviewJob, record_of
from game.app.review.review import Review, ReviewCommand
from game.app.state import State
from game.play.performance import Performance
from game.reasons.grades import Grade, Summary
from game.store.results import result_of
from game.view.coaching.facts import fact_sentence
from game.view.dialogs.review import ReviewSummary
from game.view.review.result import result_against_par
from game.words import _, ngettext


class ShowSummary(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        show(state, review)


def show(state: State, review: Review) -> None:
    """If the grading has failed, this tries it again."""

    def take_grade(part: tuple[int, Grade]) -> None:
        index, review.grades[index] = part

    def take_summary(summary: Summary) -> None:
        review.summary = summary

    if review.summary is None and not state.jobs.is_running(ReviewJob):
        state.jobs.ask(ReviewJob(record_of(review.played)), take_summary, on_part=take_grade)
    name = state.name_of(review.played.deal.game)
    state.open(_dialog(state, review, name), lambda shown: _dialog(state, review, name))


def _dialog(state: State, review: Review, game_name: str) -> ReviewSummary:
    deal, faults = review.played.deal, {each: review.grades[each] for each in review.marked_down}
    result = result_against_par(review.played, _par(state, review))
    verdict = _verdict(state, review)
    return ReviewSummary(deal, game_name, result, verdict, faults, review.summary, review.retried)


def _par(state: State, review: Review) -> Performance | None:
    """A past game keeps the par that its medal was given for."""
    if review.played is state.history:
        return state.attempt.par
    stored = result_of(state.store, review.played.deal)
    return stored.par if stored else None


def _verdict(state: State, review: Review) -> str:
    if review.summary:
        return fact_sentence(review.played.deal.game, review.summary.verdict)
    if not state.jobs.is_running(ReviewJob):
        return _("The coach could not start.")
    count = review.played.move_count
    text = ngettext("Graded {done} of {count} move.", "Graded {done} of {count} moves.", count)
    return text.format(done=len(review.grades), count=count)


BUTTONS: Buttons = {"review-summary": lambda press: ShowSummary()}
