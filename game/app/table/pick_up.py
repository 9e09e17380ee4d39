"""Picking up Puss's reserves for the redeal. Nothing is played until the last is taken."""

from game.app.command import Gesture
from game.app.cues import Announce, FlyCards, FocusPile
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table import moves
from game.coach.corner.method import PICK_UP
from game.rules.catalogue import RESERVES
from game.view.table.pace import gathering
from game.view.table.pick_up import PickUp
from game.words import _
from game.words.sentences import listed


def begin(state: State) -> None:
    """The button follows a hint's order if one is on show, and else the one that is taught."""
    suggestion, position = state.mode.suggestion(state), state.mode.position
    hinted = suggestion.move.order if suggestion and suggestion.move else ""
    _show(state, PickUp(position, position, "", hinted or PICK_UP.order))


def tap(state: State, pick_up: PickUp, pile: str) -> None:
    if pile in RESERVES:
        pick_up = _take(state, pick_up, pile[1])
    if pile == "stock" or not pick_up.left:
        moves.play(state, [pick_up.move])


def _take(state: State, pick_up: PickUp, digit: str) -> PickUp:
    before, pick_up = pick_up.shown, pick_up.toggled(digit)
    state.cue(FlyCards(gathering(before, pick_up.shown)))
    _show(state, pick_up)
    said = _("Picked up: {order}.") if pick_up.taken else _("All the reserves are back.")
    state.cue(Announce(said.format(order=listed(pick_up.taken))))
    state.sound("slide")
    return pick_up


def _show(state: State, pick_up: PickUp) -> None:
    text = _("Tap each reserve to pick it up. The first will be dealt first.")
    rest = _("Do it for me") if pick_up.left else _("Redeal")
    state.moment.pick_up = pick_up
    state.moment.prompt = Message(text, actions=(Action(rest, FinishPickUp()),))


class TypeReserve(Gesture):
    """Only Enter ends a typed order, or the keys still to come would play the new stock."""

    digit: str

    def run(self, state: State) -> None:
        if pick_up := state.moment.pick_up:
            _take(state, pick_up, self.digit)
            state.cue(FocusPile("stock"))


class FinishPickUp(Gesture):
    def run(self, state: State) -> None:
        if pick_up := state.moment.pick_up:
            moves.play(state, [pick_up.move])
