"""What goes into the application: a command, which is a typed value that knows what to do."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from game.values import Value

if TYPE_CHECKING:
    from game.app.state import State


class Command(Value):
    """Something that the player asks for. Its fields are the details."""

    closes_dialog: ClassVar[bool] = True  # and clears the last notice, if that has been seen
    repeats: ClassVar[bool] = False  # a key that is held down goes on sending it

    def run(self, state: "State") -> None:
        raise NotImplementedError

    def catches_up(self, state: "State") -> bool:
        """Whether what another tab has saved of this game is taken up before `run`."""
        return True


class Gesture(Command):
    """Meant for the cards on the screen, so it is dropped if another tab has moved them."""

    def catches_up(self, state: "State") -> bool:
        return state.mode.shows_the_game_in_hand


class DialogCommand(Command):
    """Something done inside a dialog, which stays open."""

    closes_dialog = False


class Event(Command):
    """News from the browser, a timer or the worker. It leaves the dialog and the notice alone."""

    closes_dialog = False

    def catches_up(self, state: "State") -> bool:
        return state.mode.shows_the_game_in_hand and not state.is_hidden


class Press(NamedTuple):
    """A control of the page was used. A feature's BUTTONS turn this into a command."""

    name: str  # the control's data-command, data-input, data-submit or data-file
    value: str = ""  # of a tick box, empty unless it is ticked
    at: float | None = None  # the time of a click, in seconds
    field: str = ""  # the `name` of a form's control
    file: bytes | None = None  # what a chosen file holds, or None if it could not be read


Buttons = Mapping[str, Callable[[Press], Command]]
