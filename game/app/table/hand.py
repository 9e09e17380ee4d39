"""What the player's hand does: taps, drags and long presses. game.view says what each one means."""

from game.app.command import Event, Gesture
from game.app.cues import Announce, EndGesture, FocusPile
from game.app.screen import Message
from game.app.state import State
from game.app.table import moves, piles
from game.app.table.double_tap import DoubleTap
from game.rules.moves import DRAW
from game.view.table import gestures
from game.view.table.geometry import Box, Layout
from game.view.table.gestures import readable_cards
from game.view.table.layout import Hit
from game.view.table.twins import twin_sentence, twins_of
from game.words import _


class Pointing:
    at: Hit | None = None  # by the mouse, a finger or the focus


class Tap(Gesture):
    hit: Hit
    at: float | None = None  # in seconds; a key or a screen reader gives no time

    def run(self, state: State) -> None:
        pile, before = self.hit.pile, state.mode.position
        response = gestures.tap(before, state.mode.legal, state.moment.selection, self.hit)
        if state.moment.part(DoubleTap).is_too_soon(pile, self.at, response.move):
            return
        _respond(state, response, pile)
        if response.move and state.mode.position is not before:
            state.moment.part(DoubleTap).note_move(pile, self.at, response.move)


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
    """A long press. It never moves a card. It shows a twin, or a finger spreads a deep pile."""

    closes_dialog = False

    hit: Hit
    is_by_mouse: bool = False  # which may be about to drag, and has a right click for reading

    def run(self, state: State) -> None:
        position, pile = state.mode.position, self.hit.pile
        if words := twin_sentence(position, self.hit):
            state.notice = Message(words, piles=tuple(twins_of(position, self.hit).values()))
        elif len(readable_cards(position, pile)) > 1 and not self.is_by_mouse:
            state.follow_ups.append(piles.LookThrough(pile))
            state.cue(EndGesture())
        else:
            state.notice = Message(_("A long press moves nothing. Use a short tap or click."))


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
        position, hit = state.mode.position, Hit(self.pile)
        state.part(Pointing).at = hit
        if twins_of(position, hit):
            state.cue(Announce(twin_sentence(position, hit)))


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
        state.follow_ups.append(piles.LookThrough(pile))
