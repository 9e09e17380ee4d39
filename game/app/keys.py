"""What a key means. The list that `?` shows is in index.html."""

from typing import NamedTuple

from game.app.screen import Command, Dialog, Question, Screen
from game.view.table.geometry import Layout
from game.view.table.layout import Hit, neighbour

ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
LETTERS = {
    "u": "undo",
    "y": "redo",
    "h": "hint",
    "l": "look",
    "d": "draw-until",
    "n": "new-deal",
    "?": "keys",
    "escape": "cancel",
}
REPEATING = ("undo", "redo", "move-focus", "turn-stock")  # what a held key may go on doing


class Key(NamedTuple):
    sign: str  # what it types, in lower case
    code: str = ""  # where it is on the keyboard
    control: bool = False  # or the command key
    shift: bool = False
    repeat: bool = False
    # What has the focus: a "button" takes Space and Enter itself, and a "field" the arrows too.
    on: str = ""
    pile: str = ""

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
    if screen.dialog:
        command = _in_a_dialog(key, screen.dialog)
    else:
        command = _at_the_table(key, screen, layout)
    # A held Space or Enter must not press a button that has just been given the focus.
    would_press = screen.dialog and key.on == "button" and key.name in (" ", "enter")
    if key.repeat and (command or would_press):
        return command if command and command.name in REPEATING else Command("nothing")
    return command


def _in_a_dialog(key: Key, dialog: Dialog | Question) -> Command | None:
    is_pick_up = isinstance(dialog, Dialog) and dialog.name == "pick-up"
    if is_pick_up and key.name in tuple("1234") and not key.control:
        return Command("type-reserve", key.name)
    return Command("close") if key.name == "escape" else None


def _at_the_table(key: Key, screen: Screen, layout: Layout) -> Command | None:
    name = key.name
    if key.control:
        is_undo = name == "z" and not key.shift
        return Command("undo" if is_undo else "redo") if name in ("z", "y") else None
    if name in LETTERS:
        return Command(LETTERS[name])
    if name in ARROWS and key.on != "field":
        return Command("move-focus", key.pile and neighbour(layout, key.pile, *ARROWS[name]))
    if name == " " and not key.on:
        is_watching = screen.controls.name == "watch"
        return Command("watching", "pause") if is_watching else Command("turn-stock", key.repeat)
    if key.pile and name in ("enter", "m"):
        return Command("pick-up", key.pile) if name == "m" else Command("tap", Hit(key.pile))
    if f"r{name}" in screen.position.piles:
        return Command("place", f"r{name}")
    if f"s{name}" in screen.position.piles:
        return Command("tap", Hit(f"s{name}"))
    return None
