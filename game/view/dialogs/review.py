"""The review's summary: the result, the move that cost most, and the idea most often missed."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.play.deal import Deal
from game.reasons.grades import Grade, Summary, most_missed
from game.view.coaching.facts import facts_text
from game.view.coaching.ideas import idea_rule
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, aside, button, tag
from game.view.learning.course import lesson_for
from game.view.review.grades import graded_move, missed_sentence
from game.view.tiles import tiles
from game.words import _, ngettext, number
from game.words.sentences import paragraph

MOST_LISTED = 12


class Retried(NamedTuple):
    """How the player did at finding better moves."""

    found: int
    asked: int


class ReviewSummary(Dialog):
    id = "summary"
    is_about_the_position = True

    deal: Deal
    game_name: str
    result: str  # against par
    verdict: str  # what decided the game, or how far the coach has got
    faults: Mapping[int, Grade]  # the moves that are marked down, by their index
    summary: Summary | None  # once every move is graded
    retried: Retried | None

    def heading(self) -> Content:
        return self.deal.full_title(self.game_name)

    def body(self) -> Iterator[Content]:
        if self.retried:
            yield tag("p", tag("b", self._tally(self.retried)), id="summary-retried")
        yield tag("p", paragraph(self.result, self.verdict), id="summary-verdict")
        costliest = self.summary.costliest if self.summary else None
        if costliest is not None:
            yield tag("h3", _("The move that cost most"))
            yield tag("div", self._fault(costliest), id="summary-costliest", class_="moves")
        if self.summary and (missed := most_missed(self.faults.values())):
            yield tag("h3", _("An idea to practise"))
            rule = idea_rule(self.deal.game, missed[0])
            yield tag(
                "p", paragraph(missed_sentence(self.deal.game, *missed), rule), id="summary-idea"
            )
            if lesson := lesson_for(missed[0]):
                yield button(_("Take the lesson"), "exercise", lesson.name)
        yield self._balance()
        yield self._other_faults(costliest)
        fairness = _("Each move is graded from the cards that you had seen by then.")
        hindsight = _("Hindsight looks at every card, even the hidden ones.")
        yield aside(paragraph(fairness, hindsight))
        yield tag(
            "div",
            button(_("Hindsight"), "hindsight"),
            button(_("Retry my mistakes"), "retry", hidden=not self.faults),
            button(_("Step through"), "step-through", class_="primary", autofocus=True),
            class_="row end foot",
        )

    def _tally(self, retried: Retried) -> str:
        text = ngettext(
            "You found a better move in {found} of {asked} position.",
            "You found a better move in {found} of {asked} positions.",
            retried.asked,
        )
        return text.format(found=retried.found, asked=retried.asked)

    def _balance(self) -> Content:
        if not self.summary or not self.summary.unit:
            return None
        figures = {
            _("Given away"): number(self.summary.given or 0, "g"),
            _("Luck"): number(self.summary.luck or 0, "+zg"),
        }
        if self.summary.gained:
            figures[_("Gained by risks")] = number(self.summary.gained, "g")
        if self.summary.unit == "cards":
            unit = _("These are in cards of the first pass.")
        else:
            unit = _("These are in points of your chance to win.")
        return tiles(figures), aside(unit)

    def _other_faults(self, costliest: int | None) -> Content:
        """The worst are listed if there is not room for all."""
        others = [index for index in self.faults if index != costliest]
        if not self.summary or not others:
            return None
        others.sort(key=lambda index: (self.faults[index].is_mistake, self.faults[index].cost or 0))
        heading = ngettext(
            "{count} more move to look at", "{count} more moves to look at", len(others)
        )
        listed = map(self._fault, sorted(others[-MOST_LISTED:]))
        return tag(
            "details",
            tag("summary", heading.format(count=len(others))),
            tag("div", listed, id="summary-moves", class_="moves"),
        )

    def _fault(self, index: int) -> Html:
        grade = self.faults[index]
        reason = facts_text(self.deal.game, grade.reason)
        contents = [tag("b", graded_move(index, grade)), " ", tag("small", reason)]
        return button(contents, "review-move", str(index))
