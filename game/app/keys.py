"""What a key means. The list that `?` shows is in index.html."""

from typing import NamedTuple

from game.app.screen import Command, Dialog, Screen
from game.view.geometry import Layout
from game.view.layout import Hit, neighbour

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


class Key(NamedTuple):
    name: str  # in lower case
    control: bool = False  # or the command key
    shift: bool = False
    # What has the focus: a "button" takes Space and Enter itself, and a "field" the arrows too.
    on: str = ""
    pile: str = ""


def command_for(key: Key, screen: Screen, layout: Layout) -> Command | None:
    """None leaves the key to the browser."""
    name = key.name
    if screen.dialog:
        is_pick_up = isinstance(screen.dialog, Dialog) and screen.dialog.name == "pick-up"
        if is_pick_up and name in tuple("1234") and not key.control:
            return Command("type-reserve", name)
        return Command("close") if name == "escape" else None
    if key.control:
        is_undo = name == "z" and not key.shift
        return Command("undo" if is_undo else "redo") if name in ("z", "y") else None
    if name in LETTERS:
        return Command(LETTERS[name])
    if name in ARROWS and key.on != "field":
        return Command("focus", key.pile and neighbour(layout, key.pile, *ARROWS[name]))
    if name == " " and not key.on:
        is_watching = screen.controls.name == "watch"
        return Command("watching", "pause") if is_watching else Command("turn-stock")
    if key.pile and name in ("enter", "m"):
        return Command("pick-up", key.pile) if name == "m" else Command("tap", Hit(key.pile))
    if f"r{name}" in screen.position.piles:
        return Command("place", f"r{name}")
    if f"s{name}" in screen.position.piles:
        return Command("tap", Hit(f"s{name}"))
    return None
