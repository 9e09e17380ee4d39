"""The menu."""

from collections.abc import Iterator
from typing import Literal

from game.view.dialogs.dialog import Dialog
from game.view.html import Content, button, tag
from game.words import _

Offline = Literal["not yet", "ready", "not allowed"]


class Menu(Dialog):
    id = "menu"

    offline: Offline

    def heading(self) -> Content:
        return _("Puss & Pigtail")

    def body(self) -> Iterator[Content]:
        entries = {
            "learn": _("Learn: lessons and puzzles"),
            "rules": _("Rules and keys"),
            "verdict": _("Can this still be won?"),
            "watch": _("Watch the coach"),
            "review": _("Review this game"),
            "statistics": _("Statistics"),
            "share": _("Share and import"),
            "settings": _("Settings and backup"),
        }
        buttons = (
            button(label, name, autofocus=name == "learn") for name, label in entries.items()
        )
        yield tag("div", buttons, class_="entries")
        offline: dict[Offline, str] = {
            "not yet": _("Not yet ready for offline play."),
            "ready": _("Ready for offline play."),
            "not allowed": _("This browser does not allow offline play here."),
        }
        yield tag("p", offline[self.offline], id="offline-state", class_="aside")
