"""The review's summary: the result, and the few moments that decided the game."""

from collections.abc import Collection, Iterator

from game.play.history import History
from game.play.performance import Performance
from game.reasons.grades import Review
from game.view.coaching.facts import fact_sentence
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, aside, button, tag
from game.view.review.grades import graded_move, luck_sentence
from game.view.review.moments import key_to_the_arrows, moment_markup
from game.view.review.result import result_against_par
from game.words import _, ngettext
from game.words.sentences import paragraph


class ReviewSummary(Dialog):
    id = "summary"
    is_about_the_position = True
    survives_a_new_language = True

    played: History
    game_name: str
    par: Performance | None
    graded: Review | None
    progress: str  # until it is graded: how far the coach has got, or why it has stopped
    solved: Collection[int]  # the moments at which the player has found a better move

    @property
    def verdict(self) -> str:
        if self.graded is None:
            return self.progress
        return fact_sentence(self.played.deal.game, self.graded.summary.verdict)

    def heading(self) -> Content:
        return self.played.deal.full_title(self.game_name)

    def body(self) -> Iterator[Content]:
        result = result_against_par(self.played, self.par)
        yield tag("p", paragraph(result, self.verdict), id="summary-verdict")
        yield tag("div", self.graded and self._findings(self.graded), id="summary-findings")
        yield tag(
            "div",
            button(_("Hindsight"), "hindsight", title=_("This answer looks at hidden cards")),
            button(_("Step through"), "step-through", class_="primary", autofocus=True),
            class_="row end foot",
        )

    def _findings(self, graded: Review) -> Iterator[Content]:
        moments = [
            moment_markup(self.played, graded, index, is_solved=index in self.solved)
            for index in graded.moments
        ]
        if moments:
            yield tag("ol", moments, id="summary-moments")
        if set(graded.moments) & set(graded.marked_down):
            yield key_to_the_arrows()
        fairness = _("Each move is graded from the cards that you had seen by then.")
        yield aside(paragraph(luck_sentence(graded.summary), fairness))
        if others := [index for index in graded.marked_down if index not in graded.moments]:
            heading = ngettext(
                "{count} more move to look at", "{count} more moves to look at", len(others)
            )
            listed = (self._listed(graded, index) for index in others)
            yield tag(
                "details",
                tag("summary", heading.format(count=len(others))),
                tag("div", listed, id="summary-moves", class_="moves"),
            )

    def _listed(self, graded: Review, index: int) -> Html:
        grade = graded.grades[index]
        cause = fact_sentence(self.played.deal.game, grade.cause)
        contents = [tag("b", graded_move(index, grade)), " ", tag("small", cause)]
        return button(contents, "review-move", str(index))
