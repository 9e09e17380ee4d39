"""The settings, drawn from their definitions in game.play.settings, and the backup's buttons."""

from collections.abc import Callable, Iterator
from typing import Any

from game.play.settings import FIRST, FOLDED, SETTINGS, Setting, Settings
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, button, select, tag
from game.words import _


class SettingsDialog(Dialog):
    id = "settings"
    survives_a_new_language = True

    settings: Settings
    # On the last backup, restore or change. It is worded when drawn, in the language then.
    word_report: Callable[[], str]
    has_language_failed: bool = False

    @property
    def report(self) -> str:
        return self.word_report()

    def heading(self) -> Content:
        return _("Settings")

    def body(self) -> Iterator[Content]:
        folded = ([tag("h3", _(section)), self._rows(section)] for section in FOLDED)
        more = tag("details", tag("summary", _("More settings")), folded)
        yield tag("form", self._rows(FIRST), more, id="settings-form", class_="choices")
        yield tag("h3", _("Games, results and settings"))
        file = tag("input", id="backup-file", data_file="restore", type="file")
        yield tag(
            "div",
            button(_("Back up"), "back-up", data_stays=True),
            tag("label", _("Restore"), file, class_="file"),
            class_="grid",
        )
        yield tag("p", self.report, id="backup-report", class_="foot", role="status")

    def _rows(self, section: str) -> list[Html]:
        settings = (each for each in SETTINGS.values() if each.section == section)
        failed = Settings.language if self.has_language_failed else None
        return [setting_row(each, self.settings, has_failed=each is failed) for each in settings]


def setting_row(setting: Setting[Any], settings: Settings, *, has_failed: bool = False) -> Html:
    name, value = setting.name, settings.values[setting.name]
    if setting.choices:
        labels = {choice: _(label) for choice, label in setting.choices.items()}
        if has_failed:  # a list sends nothing when the choice that it shows is made again
            labels = {"": _("{choice} (not loaded)").format(choice=labels[value]), **labels}
            value = ""
        control = select(labels, value, name=name, data_input="set")
    else:
        control = tag("input", type="checkbox", checked=value, name=name, data_input="set")
    note = [" ", tag("small", _(setting.note))] if setting.note else None
    return tag("label", tag("span", _(setting.label), note), control)
