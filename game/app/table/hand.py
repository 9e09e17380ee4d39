"""What the player's hand does: taps, drags and long presses. game.view says what each one means."""

from game.app.command import Event, Gesture
from game.app.cues import Announce, EndGesture, FocusPile
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table import moves, pick_up, piles
from game.app.table.double_tap import DoubleTap
from game.rules.moves import DRAW, REDEAL
from game.view.table import gestures
from game.view.table.geometry import Box, Layout
from game.view.table.layout import Hit
from game.view.table.twins import twin_sentence, twins_of
from game.words import _
from game.words.sentences import paragraph


class Pointing:
    at: Hit | None = None  # by the mouse, a finger or the focus


class Tap(Gesture):
    hit: Hit
    at: float | None = None  # in seconds; a key or a screen reader gives no time

    def run(self, state: State) -> None:
        pile, before, picking_up = self.hit.pile, state.mode.position, state.moment.pick_up
        response = gestures.tap(before, state.mode.legal, state.moment.selection, self.hit)
        move = REDEAL if picking_up or response.opens == "pick-up" else response.move
        if state.moment.part(DoubleTap).is_too_soon(pile, self.at, move):
            return
        if picking_up:
            pick_up.tap(state, picking_up, pile)
        else:
            _respond(state, response, pile)
        if move and (state.moment.pick_up or state.mode.position is not before):
            state.moment.part(DoubleTap).note_move(pile, self.at, move)


class TurnStock(Gesture):
    """A key that is held down draws on, but stops short of a redeal."""

    repeats = True

    is_held: bool = False

    def run(self, state: State) -> None:
        if self.is_held and DRAW not in state.mode.legal:
            return
        if state.moment.pick_up:
            state.follow_ups.append(pick_up.FinishPickUp())
        else:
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
        if not state.moment.pick_up:
            _respond(state, gestures.Response(selection=gestures.Selection(self.pile)))


class Drop(Gesture):
    layout: Layout
    source: str
    card: Box  # where it was let go

    def run(self, state: State) -> None:
        mode, picking_up = state.mode, state.moment.pick_up
        move = gestures.drop(self.layout, mode.position, mode.legal, self.source, self.card)
        if not picking_up:
            _respond(state, gestures.Response(move))
        elif move and move.target == "stock":
            pick_up.tap(state, picking_up, self.source)


class PutDown(Gesture):
    def run(self, state: State) -> None:
        state.moment.put_down()


class _Held:
    hit: Hit | None = None  # what the last long press in this position has shown


class Hold(Gesture):
    """A long press. Unless it has something new to show, letting go is a tap like any other."""

    closes_dialog = False

    hit: Hit
    is_by_mouse: bool = False  # which may be about to drag, and has a right click for reading

    def run(self, state: State) -> None:
        position, hit, held = state.mode.position, self.hit, state.moment.part(_Held)
        if state.moment.is_holding_cards or hit.pile == "stock" or hit == held.hit:
            return
        legal = state.mode.legal
        can_go_home = hit.on_top and any(m.source == hit.pile and m.goes_home for m in legal)
        plays = can_go_home or gestures.tap(position, legal, None, hit).move in legal
        words, twins = twin_sentence(position, hit), twins_of(position, hit)
        if plays and twins:
            words = paragraph(words, _("Press it again to play it."))
        elif plays or not words:
            return
        state.cue(EndGesture())
        if hit.pile == "waste" and not plays and not self.is_by_mouse:
            state.follow_ups.append(piles.LookThrough("waste"))
        else:
            held.hit = hit
            state.notice = Message(words, piles=tuple(twins.values()))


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
        state.moment.selection = response.selection
        state.moment.prompt = Message(response.message) if response.message else None
    elif response.message:
        cover = (Action(_("Cover it"), moves.Place(pile)),) if response.would_cover else ()
        state.notice = Message(response.message, actions=cover, piles=(pile,))
    if response.opens == "pick-up":
        pick_up.begin(state)
    elif response.opens == "pile":
        state.follow_ups.append(piles.LookThrough(pile))
