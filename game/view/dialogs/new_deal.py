"""Asking for a deal's number."""

from game.rules.shuffle import LAST_DEAL
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, tag
from game.words import _


class DealNumber(Dialog):
    id = "number"

    text: str
    error: str = ""

    def heading(self) -> Content:
        return _("Deal by number")

    def body(self) -> Content:
        box = tag(
            "input",
            id="deal-number",
            value=self.text,
            autofocus=True,
            inputmode="numeric",
            autocomplete="off",
            aria_describedby="number-error",
        )
        return tag(
            "form",
            tag("label", _("A number from 1 to {last}").format(last=LAST_DEAL), for_="deal-number"),
            tag("div", box, tag("button", _("Deal"), class_="primary"), class_="row"),
            tag("p", self.error, id="number-error", class_="error", role="alert"),
            data_submit="deal-number",
        )
