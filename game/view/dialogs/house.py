"""Making house rules."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from game.play.statistics import wilson_interval
from game.rules.catalogue import Game
from game.rules.names import game_name
from game.rules.options import OPTIONS, PerFamily
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, button, select, tag
from game.view.rules.diagram import miniature
from game.view.rules.history import WHOSE
from game.view.rules.summary import summary
from game.words import N_, _, ngettext, percent
from game.words.sentences import as_sentence, paragraph

# Each option's title, and then its choices in the order of game.rules.options.
# fmt: off
_WORDS = PerFamily[dict[str, tuple[str, ...]]](
    corner={
        "building": (N_("Foundations"), N_("Up by colour"), N_("Up in any suit")),
        "dealing": (N_("Dealing"), N_("In fours"), N_("One at a time")),
        "redeals": (N_("Redeals"), N_("None"), N_("One")),
        "pickup": (N_("Pick-up"), N_("In any order"), N_("In a fixed order")),
    },
    plait={
        "redeals": (
            N_("Redeals"),
            N_("None"), N_("One"), N_("Two"), N_("Three"), N_("Four"), N_("No limit"),
        ),
        "plait": (N_("Centre"), N_("A plait of 20"), N_("A garrison of 21"), N_("Fans of 22")),
        "corners": (
            N_("Corners"), N_("Refilled at once"), N_("Free to fill"), N_("Spare at the end"),
        ),
        "sides": (N_("Sides"), N_("Filled by you"), N_("Filled at once")),
        "building": (N_("Foundations"), N_("Up"), N_("Up or down"), N_("Aces up, Kings down")),
        "waste": (N_("Waste"), N_("Yes"), N_("No")),
    },
)
# fmt: on


class Estimate(NamedTuple):
    """How often these rules can be won, as far as the solver has got."""

    verdicts: Sequence[str]
    status: Literal["working", "done", "failed"]


class HouseRules(Dialog):
    id = "house"

    bases: Mapping[Game, str]  # the games to start from, with their names
    base: Game
    draft: Game
    own_name: str | None  # None if the draft is not kept, and empty if it is kept with no name
    name: str  # in the box
    is_name_typed: bool = False
    redeals_with_waste: str = ""  # the option to go back to if the waste is brought back
    estimate: Estimate | None = None
    error: str = ""

    def heading(self) -> Content:
        return _("Your rules")

    def body(self) -> Iterator[Content]:
        bases = {game.id: name for game, name in self.bases.items()}
        base = select(bases, self.base.id, id="house-base", data_input="house", autofocus=True)
        start = tag("label", tag("span", _("Start from")), base)
        yield tag("div", start, map(self._option, OPTIONS.of(self.draft)), class_="choices")
        about = tag("p", paragraph(as_sentence(summary(self.draft)), self.whose))
        yield tag("div", miniature(self.draft), about, id="house-summary", role="status")
        yield button(_("How often is it winnable?"), "house-estimate", data_stays=True)
        yield tag("p", self.estimate and estimate_text(self.estimate), id="house-estimate")
        yield self._naming()

    @property
    def whose(self) -> str:
        if not self.draft.is_house:
            return _(WHOSE[self.draft.id])
        if self.own_name is None:
            return _("None of the games here has these rules.")
        name = self.own_name or game_name(self.draft)
        return _("You keep these rules as “{name}”.").format(name=name)

    def _option(self, name: str) -> Html:
        draft = self.draft
        title, *labels = _WORDS.of(draft)[name]
        words = OPTIONS.of(draft)[name].values
        choices = {f"{name}-{word}": _(label) for word, label in zip(words, labels, strict=True)}
        chosen, element = f"{name}-{draft.options[name]}", f"house-{draft.family}-{name}"
        control = select(choices, chosen, id=element, data_input="house-option")
        return tag("label", tag("span", _(title)), control)

    def _naming(self) -> Html:
        note = _("Take these rules off the list. Their results stay.")
        forget = button(_("Forget"), "house-forget", type="button", title=note)
        play = _("Keep and play") if self.draft.is_house else _("Play it")
        return tag(
            "form",
            tag("label", _("A name for these rules"), for_="house-name"),
            tag(
                "input",
                id="house-name",
                value=self.name,
                data_input="house-name",
                autocomplete="off",
                aria_describedby="house-error",
            ),
            tag("p", self.error, id="house-error", class_="error", role="alert"),
            tag(
                "div",
                None if self.own_name is None else forget,
                tag("button", play, id="house-keep", class_="primary"),
                class_="row end",
            ),
            data_submit="house-keep",
        )


def estimate_text(estimate: Estimate) -> str:
    verdicts, status = estimate
    if status == "failed":
        return _("The solver did not answer. You can ask again.")
    if not verdicts:
        return _("The solver is trying a sample of deals…")
    count, won, unknown = len(verdicts), verdicts.count("winnable"), verdicts.count("unknown")
    figures = {"count": count, "won": won, "lost": count - won - unknown, "unknown": unknown}
    if status == "working":
        return ngettext(
            "Of {count} deal so far: {won} winnable, {lost} lost, {unknown} undecided…",
            "Of {count} deals so far: {won} winnable, {lost} lost, {unknown} undecided…",
            count,
        ).format(**figures)
    found = ngettext(
        "Of {count} deal: {won} winnable, {lost} lost, {unknown} undecided.",
        "Of {count} deals: {won} winnable, {lost} lost, {unknown} undecided.",
        count,
    )
    # A deal that the solver left undecided may be winnable, which widens the range.
    low, high = wilson_interval(won, count)[0], wilson_interval(won + unknown, count)[1]
    share = _("So {low} to {high} of all deals are likely to be winnable.")
    return paragraph(found.format(**figures), share.format(low=percent(low), high=percent(high)))
