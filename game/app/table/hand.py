"""What the player's hand does: taps, drags and long presses. game.view says what each one means."""

from game.app.command import Event, Gesture
from game.app.cues import Announce, EndGesture, FocusPile
from game.app.screen import Message
from game.app.state import State
from game.app.table import moves, piles
from game.app.table.double_tap import DoubleTap
from game.rules.cards import label
from game.rules.moves import DRAW
from game.rules.names import pile_name
from game.view.dialogs.piles import readable_cards
from game.view.table import gestures
from game.view.table.geometry import Box, Layout
from game.view.table.layout import Hit
from game.view.table.twins import twins_of
from game.words import _


class Pointing:
    at: Hit | None = None  # by the mouse, a finger or the focus


class Tap(Gesture):
    hit: Hit
    at: float | None = None  # in seconds; a key or a screen reader gives no time

    def run(self, state: State) -> None:
        pile, before, double_tap = self.hit.pile, state.mode.position, state.part(DoubleTap)
        response = gestures.tap(before, state.mode.legal, state.moment.selection, self.hit)
        if double_tap.is_too_soon(pile, self.at, response.move):
            return
        _respond(state, response, pile)
        if response.move and state.mode.position is not before:
            double_tap.note_move(pile, self.at, response.move)


class TurnStock(Gesture):
    """A key that is held down draws on, but stops short of a redeal."""

    repeats = True

    is_held: bool = False

    def run(self, state: State) -> None:
        if not self.is_held or DRAW in state.mode.legal:
            _respond(state, gestures.turn_stock(state.mode.position, state.mode.legal))


class PickUpCard(Gesture):
    """By the keyboard. It is refused if the card has nowhere to go."""

    pile: str

    def run(self, state: State) -> None:
        _respond(state, gestures.pick_up(state.mode.position, state.mode.legal, self.pile))


class Lift(Gesture):
    """A drag has begun."""

    pile: str

    def run(self, state: State) -> None:
        _respond(state, gestures.Response(selection=gestures.Selection(self.pile)))


class Drop(Gesture):
    layout: Layout
    source: str
    card: Box  # where it was let go

    def run(self, state: State) -> None:
        mode = state.mode
        move = gestures.drop(self.layout, mode.position, mode.legal, self.source, self.card)
        _respond(state, gestures.Response(move))


class PutDown(Gesture):
    def run(self, state: State) -> None:
        state.moment.put_down()


class Hold(Gesture):
    """A long press reads a pile, or goes on showing a card's twin. Else it is only a slow tap."""

    closes_dialog = False

    hit: Hit

    def run(self, state: State) -> None:
        position, pile = state.mode.position, self.hit.pile
        is_deep = pile == "stock" or len(position.piles[pile]) > 1
        if is_deep and readable_cards(position, pile):
            piles.look(state, pile)
        if state.dialog or twins_of(position, self.hit):
            state.cue(EndGesture())


class PointAt(Event):
    hit: Hit | None

    def run(self, state: State) -> None:
        state.part(Pointing).at = self.hit


class MoveFocus(Event):
    repeats = True

    pile: str

    def run(self, state: State) -> None:
        state.cue(FocusPile(self.pile))


class Focused(Event):
    """By the keyboard, whose player may not be able to see the marks."""

    pile: str

    def run(self, state: State) -> None:
        position = state.mode.position
        state.part(Pointing).at = Hit(self.pile)
        for card, place in twins_of(position, Hit(self.pile)).items():
            if self.pile in position.game.foundations:
                text = _("It needs the {card} from {pile}.")
            else:
                text = _("Its twin is the {card} in {pile}.")
            state.cue(Announce(text.format(card=label(card), pile=pile_name(position.game, place))))


def _respond(state: State, response: gestures.Response, pile: str = "") -> None:
    if response.move:
        moves.play(state, [response.move])
        return
    state.moment.put_down()
    if response.selection:
        state.moment.selection, state.moment.prompt = response.selection, response.message
    elif response.message:
        state.notice = Message(response.message, piles=(pile,))
    if response.opens == "redeal":
        piles.ask_order(state)
    elif response.opens == "pile":
        piles.look(state, pile)
