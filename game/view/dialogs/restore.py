"""What to keep in a restore: a choice for each game that both sides have, and for the settings."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, aside, button, tag
from game.words import _


class Choice(NamedTuple):
    name: str
    title: str
    mine: str  # what each side has, in words
    theirs: str
    is_a_game: bool = True
    note: str = ""


class RestoreChoices(Dialog):
    id = "restore"

    choices: Sequence[Choice]
    from_the_backup: Set[str]  # the names of those for which that side is chosen

    def heading(self) -> Content:
        return _("Yours or the backup's?")

    def body(self) -> Iterator[Content]:
        yield map(self._choice, self.choices)
        if any(each.is_a_game for each in self.choices):
            yield aside(_("A game that you do not choose counts as given up."))
        yield aside(_("Either way, the backup's results are added to yours."))
        yield tag(
            "div",
            button(_("Cancel"), "restore-cancel", autofocus=True),
            button(_("Restore"), "restore-chosen", class_="primary"),
            class_="row end foot",
        )

    def _choice(self, choice: Choice) -> Html:
        def side(value: str, label: str, words: str) -> Html:
            is_chosen = (value == "backup") == (choice.name in self.from_the_backup)
            radio = tag(
                "input",
                type="radio",
                name=choice.name,
                value=value,
                checked=is_chosen,
                data_input="restore-choice",
            )
            return tag("label", radio, tag("span", tag("b", label), " ", words))

        return tag(
            "fieldset",
            tag("legend", choice.title),
            aside(choice.note) if choice.note else "",
            side("mine", _("Yours"), choice.mine),
            side("backup", _("The backup's"), choice.theirs),
        )
