"""Play by keyboard. The list that `?` shows is in index.html."""

from typing import TYPE_CHECKING

from game.view import gestures
from game.view.layout import Hit, neighbour
from game.web import commands
from game.web.dom import Event, document

if TYPE_CHECKING:
    from game.web.app import App

ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
COMMANDS = {
    "u": "undo",
    "y": "redo",
    "h": "hint",
    "l": "look",
    "d": "draw-until",
    "n": "new-deal",
    "?": "keys",
    "escape": "cancel",
}


def on_key(app: "App", event: Event) -> None:
    key = str(getattr(event, "key", "")).lower()
    if key in ARROWS or key in ("tab", "enter", "m"):
        document.body.classList.add("by-keys")  # only these players need the focused pile outlined
    if event.altKey or document.querySelector("dialog:modal"):
        return
    if event.ctrlKey or event.metaKey:
        handled = key in ("z", "y")
        if handled:
            commands.run(app, "undo" if key == "z" and not event.shiftKey else "redo")
    elif key in COMMANDS:
        handled = True
        commands.run(app, COMMANDS[key])
    else:
        handled = _table_key(app, key, event)
    if handled:
        event.preventDefault()


def _table_key(app: "App", key: str, event: Event) -> bool:
    table, history = app.table, app.history
    on_control = bool(event.target.closest("button, input"))
    if key in ARROWS and not event.target.closest("input"):
        on_table = event.target.closest("[data-pile]")
        here = on_table.dataset.pile if on_table else None
        table.focus(neighbour(table.layout, here, *ARROWS[key]) if here else table.focused)
    elif key == " " and not on_control:
        app.respond(gestures.turn_stock(history.position, history.legal))
    elif key in ("enter", "m") and (place := event.target.closest("[data-pile]")):
        table.focus(place.dataset.pile)
        if key == "m":
            app.respond(gestures.pick_up(history.position, history.legal, table.focused))
        else:
            app.tap(Hit(table.focused))
    elif key.isdigit() and f"r{key}" in table.places:
        commands.run(app, "place", f"r{key}")
    elif key.isdigit() and f"s{key}" in table.places:
        app.tap(Hit(f"s{key}"))
    else:
        return False
    return True
