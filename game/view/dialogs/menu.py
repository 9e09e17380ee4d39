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
        yield button(_("Choose a game"), "choose-game", class_="primary", autofocus=True)
        sections = {
            _("This deal"): [
                button(_("Restart this deal"), "restart"),
                button(_("Can this still be won?"), "verdict"),
                button(_("Par for this deal"), "par"),
                button(_("Watch the coach"), "watch"),
                button(_("Review this game"), "review"),
            ],
            _("Help"): [
                button(_("Learn: lessons and puzzles"), "learn"),
                button(_("Rules and tips"), "rules"),
                button(_("Keys"), "keys"),
            ],
            _("More"): [
                button(_("Statistics"), "statistics"),
                button(_("Settings and backup"), "settings"),
                button(_("Deal of the day"), "daily"),
                button(_("Deal by number"), "deal-by-number"),
                button(_("Share and import"), "share"),
            ],
        }
        for title, buttons in sections.items():
            yield tag("h3", title), tag("div", buttons, class_="entries")
        offline: dict[Offline, str] = {
            "not yet": _("Not yet ready for offline play."),
            "ready": _("Ready for offline play."),
            "not allowed": _("This browser does not allow offline play here."),
        }
        yield tag("p", offline[self.offline], id="offline-state", class_="aside")
