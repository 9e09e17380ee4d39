"""What every dialog has. game/web/dialogs.py puts one into the page."""

from typing import ClassVar

from game.values import Value
from game.view.html import Content, Html, icon, tag
from game.words import _


class Dialog(Value):
    id: ClassVar[str]  # of its element, for the style sheets
    is_wide: ClassVar[bool] = False
    stops_the_clock: ClassVar[bool] = True
    is_about_the_position: ClassVar[bool] = False  # so it closes when the position changes
    survives_a_new_language: ClassVar[bool] = False  # it keeps no words from when it was opened

    def heading(self) -> Content:
        raise NotImplementedError

    def body(self) -> Content:
        raise NotImplementedError

    def frame(self) -> Html:
        """The element, with empty places for the heading and the body."""
        close = tag("button", icon("close"), class_="close", aria_label=_("Close"))
        return tag(
            "dialog",
            tag("form", tag("h2", id=f"{self.id}-title"), close, class_="top", method="dialog"),
            tag("div", id=f"{self.id}-body", class_="body"),
            id=self.id,
            class_="wide" if self.is_wide else None,
            aria_labelledby=f"{self.id}-title",
        )
