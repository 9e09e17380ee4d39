"""The second download: the dialogs, the review and the lessons, which the first move does without.

It is fetched as soon as the table is up. A command that needs it sooner waits here.
game/site/packs.py puts a module into it if it is imported only from inside a function.
"""

from game.app.command import Command, Event
from game.app.cues import FetchExtras
from game.app.screen import Message
from game.app.state import State
from game.words import _


class _Extras:
    is_here = False
    waiting: Command | None = None


def are_here(state: State) -> bool:
    return state.part(_Extras).is_here


def put_off(state: State, command: Command) -> bool:
    """True if this command has to wait. It is dropped if the player does something else."""
    extras = state.part(_Extras)
    if command.needs_extras and not extras.is_here:
        extras.waiting = command
        state.notice = Message(_("Loading"), "busy")
        state.cue(FetchExtras())
        return True
    if command.closes_dialog:
        extras.waiting = None
    return False


class ExtrasArrived(Event):
    def run(self, state: State) -> None:
        extras = state.part(_Extras)
        extras.is_here = True
        if extras.waiting:
            state.notice = None
            state.follow_ups.append(extras.waiting)
            extras.waiting = None


class ExtrasFailed(Event):
    """They are fetched again when the player next asks for something in them."""

    def run(self, state: State) -> None:
        extras = state.part(_Extras)
        if extras.waiting:
            extras.waiting = None
            text = _("That could not be loaded. Check your connection, and try again.")
            state.notice = Message(text, "refusal")
