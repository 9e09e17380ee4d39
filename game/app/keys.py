"""What a key means. game.view.rules.keys.py has the list that `?` shows."""

from typing import Literal, NamedTuple

from game.app.browser_events import DialogClosed, Nothing
from game.app.coaching.hints import AskForHint
from game.app.command import Command
from game.app.deals.new_deal import NewDeal
from game.app.help import ShowRules
from game.app.screen import Screen
from game.app.table.ending import Cancel
from game.app.table.hand import MoveFocus, PickUpCard, Tap, TurnStock
from game.app.table.moves import DrawUntil, Place, Redo, Undo
from game.app.table.pick_up import FinishPickUp, TypeReserve
from game.app.table.piles import LookThrough
from game.view.table.geometry import Layout
from game.view.table.layout import Hit, neighbour

ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
LETTERS: dict[str, Command] = {
    "u": Undo(),
    "y": Redo(),
    "h": AskForHint(),
    "l": LookThrough(),
    "d": DrawUntil(),
    "n": NewDeal(),
    "?": ShowRules(shows_keys=True),
    "escape": Cancel(),
}


class Key(NamedTuple):
    sign: str  # what it types, in lower case
    code: str = ""  # where it is on the keyboard
    control: bool = False  # or the command key
    shift: bool = False
    repeat: bool = False
    # What has the focus. A button takes Space and Enter itself, and a field the arrows too.
    on: Literal["", "button", "field"] = ""
    pile: str = ""
    is_focus_shown: bool = False  # the player is moving the focus about with the keyboard

    @property
    def name(self) -> str:
        """A layout with no digits in the top row, or no Latin letters, goes by the key's place."""
        if self.code.startswith("Digit") and not self.shift:
            return self.code[-1]
        if self.code.startswith("Key") and not self.sign.isascii():
            return self.code[-1].lower()
        return self.sign


def command_for(key: Key, screen: Screen, layout: Layout) -> Command | None:
    """None leaves the key to the browser."""
    command: Command | None
    if screen.dialog:
        command = DialogClosed(screen.dialog.id) if key.name == "escape" else None
    else:
        command = _in_this_mode(key, screen) or _at_the_table(key, screen, layout)
    if key.repeat and command:
        return command if command.repeats else Nothing()
    # A held Space or Enter must not press a button that has just been given the focus.
    if key.repeat and screen.dialog and key.on == "button" and key.name in (" ", "enter"):
        return Nothing()
    return command


def _in_this_mode(key: Key, screen: Screen) -> Command | None:
    """A mode's keys work wherever a click has left the focus.

    They give way only to a pile or a button that the player has gone to with the keyboard.
    """
    if key.control:
        return None
    if key.is_focus_shown and key.name in ARROWS and key.pile:
        return None
    if key.is_focus_shown and key.name == " " and key.on == "button":
        return None
    return screen.controls.keys.get(key.name)


def _at_the_table(key: Key, screen: Screen, layout: Layout) -> Command | None:
    name = key.name
    if key.control:
        if name == "z" and not key.shift:
            return Undo()
        return Redo() if name in ("z", "y") else None
    if name in LETTERS:
        return LETTERS[name]
    if name in ARROWS and key.on != "field":
        return MoveFocus(key.pile and neighbour(layout, key.pile, *ARROWS[name]))
    if name == " " and not key.on:
        return TurnStock(is_held=key.repeat)
    if key.pile and name == "enter":
        return Tap(Hit(key.pile))
    if screen.pick_up and name == "enter" and not key.on:
        return FinishPickUp()
    if key.pile and name == "m":
        return PickUpCard(key.pile)
    if f"r{name}" in screen.position.piles:
        return TypeReserve(name) if screen.pick_up else Place(f"r{name}")
    if f"s{name}" in screen.position.piles:
        return Tap(Hit(f"s{name}"))
    return None
