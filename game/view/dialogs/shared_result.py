"""A result that is ready to be sent to a friend."""

from collections.abc import Iterator

from game.view.dialogs.dialog import Dialog
from game.view.dialogs.share import copy_report
from game.view.html import Content, button, tag
from game.words import _


class SharedResult(Dialog):
    id = "shared-result"

    text: str
    was_copied: bool | None = None  # None until the browser has said

    def heading(self) -> str:
        return _("Share your result")

    def body(self) -> Iterator[Content]:
        label = self.heading()
        yield tag("textarea", self.text, id="result-text", rows=8, readonly=True, aria_label=label)
        yield tag("p", copy_report(self.was_copied), id="result-report", role="status")
        copy = button(_("Copy"), "copy-result", class_="primary", data_stays=True, autofocus=True)
        yield tag("div", copy, class_="row end")
