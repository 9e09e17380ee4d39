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


def waiting(state: State) -> Command | None:
    return state.part(_Extras).waiting


def put_off(state: State, command: Command) -> bool:
    """True if this command has to wait. It is dropped if the player does something else."""
    if command.needs_extras and not are_here(state):
        wait(state, command)
        state.cue(FetchExtras())
        return True
    if command.closes_dialog:
        state.part(_Extras).waiting = None
    return False


def wait(state: State, command: Command) -> None:
    """For the extras, or for the puzzles."""
    state.part(_Extras).waiting = command
    state.notice = Message(_("Loading"), "busy")


def stop_waiting(state: State) -> None:
    if command := waiting(state):
        state.notice = state.part(_Extras).waiting = None
        state.follow_ups.append(command)


def give_up_waiting(state: State) -> None:
    if waiting(state):
        state.part(_Extras).waiting = None
        text = _("That could not be loaded. Check your connection, and try again.")
        state.notice = Message(text, "refusal")


class ExtrasArrived(Event):
    def run(self, state: State) -> None:
        state.part(_Extras).is_here = True
        stop_waiting(state)


class ExtrasFailed(Event):
    """They are fetched again when the player next asks for something in them."""

    def run(self, state: State) -> None:
        give_up_waiting(state)
