"""The dialogs that spread piles out: Look, and Puss's pick-up."""

from game.app.command import Buttons, Gesture
from game.app.state import State
from game.app.table import moves
from game.rules.moves import redeal_in_order
from game.view.dialogs.look import Look
from game.view.dialogs.pick_up import PickUp
from game.view.table.gestures import readable_cards


def ask_order(state: State) -> None:
    """It starts from the order that a hint gives, if one is on show."""
    suggestion = state.mode.suggestion(state)
    order = suggestion.move.order if suggestion and suggestion.move else ""
    state.open(PickUp(state.mode.position, order or "1234"))


class LookThrough(Gesture):
    pile: str = ""  # empty for all of them

    def run(self, state: State) -> None:
        position = state.mode.position
        if not self.pile or readable_cards(position, self.pile):
            state.open(Look(position, self.pile))


class ShiftReserve(Gesture):
    closes_dialog = False

    digit: str
    places: int  # -1 deals it one place earlier

    def run(self, state: State) -> None:
        if shown := state.dialog_as(PickUp):
            index = max(0, shown.order.index(self.digit) + self.places)
            state.update_dialog(PickUp(shown.position, _moved(shown.order, self.digit, index)))


class TypeReserve(Gesture):
    """The digits typed lead the order. Typing one again starts afresh."""

    closes_dialog = False

    digit: str

    def run(self, state: State) -> None:
        if shown := state.dialog_as(PickUp):
            typed = self.digit if self.digit in shown.typed else shown.typed + self.digit
            order = _moved(shown.order, self.digit, len(typed) - 1)
            state.update_dialog(PickUp(shown.position, order, typed))


class Redeal(Gesture):
    closes_dialog = False  # it reads the order from the dialog first

    def run(self, state: State) -> None:
        if shown := state.dialog_as(PickUp):
            state.close_dialog()
            moves.play(state, [redeal_in_order(shown.order)])


def _moved(order: str, digit: str, index: int) -> str:
    others = order.replace(digit, "")
    return others[:index] + digit + others[index:]


BUTTONS: Buttons = {
    "look": lambda press: LookThrough(),
    "deal-earlier": lambda press: ShiftReserve(press.value, -1),
    "deal-later": lambda press: ShiftReserve(press.value, 1),
    "redeal": lambda press: Redeal(),
}
