"""Sharing a game, and opening somebody else's."""

from collections.abc import Iterator

from game.view.dialogs.dialog import Dialog
from game.view.html import Content, button, tag
from game.words import _

_EXAMPLE = "game: puss\ndeck: 7H 10S AC …"  # a record is the same in every language


def copy_report(was_copied: bool | None) -> str:
    return {
        None: "",
        True: _("Copied."),
        False: _("The browser would not copy it. It is selected above, for you to copy."),
    }[was_copied]


class Share(Dialog):
    id = "share"
    is_about_the_position = True

    text: str  # the game's record, or whatever was last copied
    was_copied: bool | None = None  # None until the browser has said
    to_open: str = ""  # a link that the player is to mend
    error: str = ""  # why a record could not be opened

    def heading(self) -> Content:
        return _("Share and import")

    def body(self) -> Iterator[Content]:
        yield tag(
            "div",
            button(_("Copy link to deal"), "copy-deal", data_stays=True),
            button(_("Copy link to position"), "copy-position", data_stays=True),
            button(_("Copy record"), "copy-record", data_stays=True),
            button(_("Download record"), "download", data_stays=True),
            class_="grid",
        )
        yield tag(
            "textarea", self.text, id="share-text", rows=3, readonly=True, aria_label=_("This game")
        )
        yield tag("p", copy_report(self.was_copied), id="share-report", role="status")
        yield self._opening()

    def _opening(self) -> Iterator[Content]:
        yield tag("h3", tag("label", _("Open a record or link"), for_="record-text"))
        advice = _("To play a deal from real cards, list the whole deck in order after “deck:”.")
        yield tag("p", advice, class_="aside")
        yield tag(
            "textarea",
            self.to_open,
            id="record-text",
            rows=3,
            spellcheck="false",
            autocapitalize="off",
            aria_describedby="import-error",
            placeholder=_EXAMPLE,
            data_keeps_text=True,
        )
        yield tag("p", self.error, id="import-error", class_="error", role="alert")
        file = tag("input", id="record-file", data_file="open-file", type="file")
        yield tag(
            "div",
            tag("label", _("Open a file"), file, class_="file"),
            button(
                _("Open"),
                "open-record",
                class_="primary",
                data_field="record-text",
                data_stays=True,
            ),
            class_="row end",
        )
