"""The dialogs that spread piles out: Look, and Puss's pick-up."""

from game.app.screen import Dialog
from game.app.state import State
from game.view.dialogs.piles import can_be_read, pick_up_markup, piles_markup


def look(state: State, pile: str = "") -> None:
    position = state.mode.position
    if not pile or can_be_read(position, pile):
        state.dialog = Dialog("look", markup={"look-piles": piles_markup(position, pile or None)})


def ask_order(state: State) -> None:
    suggestion = state.mode.suggestion
    _show_order(state, (suggestion and suggestion.move and suggestion.move.order) or "1234")


def chosen_order(state: State) -> str:
    dialog = state.open_dialog("pick-up")
    return dialog.subject[:4] if dialog else ""


def shift(state: State, value: str) -> None:
    """ "3-1" deals reserve 3 one place earlier, and "3+1" one later."""
    if order := chosen_order(state):
        _put(state, value[0], max(0, order.index(value[0]) + int(value[1:])))


def type_digit(state: State, digit: str) -> None:
    """The digits typed lead the order. Typing one again starts afresh."""
    if dialog := state.open_dialog("pick-up"):
        typed = dialog.subject[4:]
        typed = digit if digit in typed else typed + digit
        _put(state, digit, len(typed) - 1, typed)


def _put(state: State, digit: str, index: int, typed: str = "") -> None:
    others = chosen_order(state).replace(digit, "")
    _show_order(state, others[:index] + digit + others[index:], typed)


def _show_order(state: State, order: str, typed: str = "") -> None:
    state.dialog = Dialog(
        "pick-up",
        texts={"pick-up-summary": "Order: " + ", ".join(order)},
        markup={"pick-up-order": pick_up_markup(state.mode.position, order)},
        subject=order + typed,
    )
