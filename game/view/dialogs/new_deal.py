"""New: another deal, by chance or by its number, or this one from the start."""

from collections.abc import Iterator

from game.play.settings import Settings
from game.rules.shuffle import LAST_DEAL
from game.view.dialogs.dialog import Dialog
from game.view.dialogs.settings import setting_row
from game.view.html import Content, button, tag
from game.words import _


class NewDialog(Dialog):
    id = "new"

    settings: Settings
    has_levels: bool
    can_restart: bool
    cost: str  # of giving up the game under way, if there is one
    number: str = ""  # as it was typed
    error: str = ""

    def heading(self) -> Content:
        return _("New")

    def body(self) -> Iterator[Content]:
        yield tag("p", self.cost, id="new-cost")
        if self.has_levels:
            yield tag("div", setting_row(Settings.level, self.settings), class_="choices")
        yield tag(
            "div",
            button(_("New deal"), "new-deal", class_="primary", autofocus=not self.cost),
            button(_("Restart this deal"), "restart") if self.can_restart else None,
            class_="row",
        )
        box = tag(
            "input",
            id="deal-number",
            value=self.number,
            placeholder=f"1\N{EN DASH}{LAST_DEAL}",
            inputmode="numeric",
            autocomplete="off",
            aria_describedby="number-error",
        )
        yield tag(
            "form",
            tag("h3", tag("label", _("Deal by number"), for_="deal-number")),
            tag("div", box, tag("button", _("Deal")), class_="row"),
            tag("p", self.error, id="number-error", class_="error", role="alert"),
            data_submit="deal-number",
        )
