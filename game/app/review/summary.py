"""Having the game graded, and the dialog that sums it up."""

from game.app.command import Buttons
from game.app.jobs.kinds import ReviewJob, record_of
from game.app.review.review import Review, ReviewCommand
from game.app.state import State
from game.reasons.grades import Grade, Summary
from game.view.dialogs.review import Balance, ReviewSummary
from game.words import _, ngettext
from game.words.sentences import as_sentence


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
    summary, balance = review.summary, None
    if summary and summary.given is not None and summary.luck is not None:
        balance = Balance(summary.given, summary.luck)
    faults = {index: review.grades[index] for index in review.marked_down}
    return ReviewSummary(review.played.deal, game_name, _verdict(state, review), faults, balance)


def _verdict(state: State, review: Review) -> str:
    if review.summary:
        return as_sentence(review.summary.verdict)
    if not state.jobs.is_running(ReviewJob):
        return _("The coach could not start.")
    count = review.played.move_count
    text = ngettext("Graded {done} of {count} move.", "Graded {done} of {count} moves.", count)
    return text.format(done=len(review.grades), count=count)


BUTTONS: Buttons = {"review-summary": lambda press: ShowSummary()}
