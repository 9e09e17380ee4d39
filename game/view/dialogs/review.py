"""The review's summary."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.play.deal import Deal
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, aside, button, tag
from game.view.review.grades import Graded, graded_move
from game.view.tiles import Figure, tiles
from game.words import _
from game.words.sentences import paragraph

MOST_LISTED = 12


class Balance(NamedTuple):
    """In cards of the first pass, or in points of the chance of winning."""

    given_away: float
    luck: float


class ReviewSummary(Dialog):
    id = "summary"
    is_about_the_position = True

    deal: Deal
    game_name: str
    verdict: str  # what decided the game, or how far the coach has got
    faults: Mapping[int, Graded]  # the moves that are marked down, by their index
    balance: Balance | None

    def heading(self) -> Content:
        return self.deal.full_title(self.game_name)

    def body(self) -> Iterator[Content]:
        yield tag("p", self.verdict, id="summary-verdict")
        yield self._figures()
        # The worst are listed first if there is not room for all.
        worst = sorted(self.faults, key=lambda index: self.faults[index].name == "inaccuracy")
        yield tag("div", map(self._fault, sorted(worst[:MOST_LISTED])), id="summary-moves")
        chart = _("In the chart, the shading shows the cards home, and a dashed line is a redeal.")
        hindsight = _("Hindsight looks at every card, even the hidden ones.")
        yield aside(paragraph(chart, self.about_the_line, hindsight))
        yield tag(
            "div",
            button(_("Hindsight"), "hindsight"),
            button(_("Retry my mistakes"), "retry", hidden=not self.faults),
            button(_("Step through"), "step-through", class_="primary", autofocus=True),
            class_="row end foot",
        )

    @property
    def about_the_line(self) -> str:
        """The chart has a line only where the coach puts a figure on each move."""
        if self.deal.game.has_first_pass_score:
            return _("The solid line is the first-pass score to expect.")
        if self.deal.game.has_chances:
            return _("The solid line is your chance of winning.")
        return ""

    def _figures(self) -> Content:
        counts = Counter(grade.name for grade in self.faults.values())
        figures: dict[str, Figure] = {
            _("Inaccuracies"): counts["inaccuracy"],
            _("Mistakes"): counts["mistake"],
            _("Blunders"): counts["blunder"],
        }
        unit = ""
        if self.balance:
            figures[_("Given away")] = f"{self.balance.given_away:g}"
            figures[_("Luck")] = f"{self.balance.luck:+zg}"
            if self.deal.game.has_first_pass_score:
                unit = _("What you gave away, and your luck, are in cards of the first pass.")
            else:
                unit = _("What you gave away, and your luck, are in points of your chance to win.")
        fairness = _("Each move is graded from the cards that you had seen by then.")
        return tiles(figures), aside(paragraph(fairness, unit))

    def _fault(self, index: int) -> Html:
        grade = self.faults[index]
        contents = [tag("b", graded_move(index, grade)), " ", tag("small", grade.reason)]
        return button(contents, "review-move", str(index))
