"""Taps and drags on the table, by mouse, pen or any finger."""

from contextlib import suppress
from math import hypot

from pyodide.ffi import JsException
from pyscript import document, when

from game.app.table.hand import Drop, Hold, Lift, PointAt, PutDown, Tap
from game.app.table.piles import LookThrough
from game.view.table.geometry import Box
from game.view.table.layout import Hit, hit_test
from game.web.card_element import CardElement
from game.web.dom import Event, Send, Timer, tap_time
from game.web.table import TableView

DRAG_FROM = 6  # pixels
TAP_WITHIN = 0.5  # card widths: a tap at a pile's edge may slip off it
LONG_PRESS = 600  # milliseconds
RESTING = 4000  # a finger that stays for longer is holding the phone, and not tapping slowly


class _Press:
    def __init__(self, event: Event, hit: Hit | None) -> None:
        self.x, self.y, self.hit = event.clientX, event.clientY, hit
        self.at, self.is_mouse = event.timeStamp, event.pointerType == "mouse"
        self.has_left = False  # its pile, so that it is a drag
        self.may_tap = True
        self._stirred = self.x, self.y, self.at  # where and when it last moved more than a tremor

    def note_move(self, event: Event) -> None:
        x, y, _at = self._stirred
        if hypot(event.clientX - x, event.clientY - y) > DRAG_FROM:
            self._stirred = event.clientX, event.clientY, event.timeStamp

    def is_moving(self, now: float) -> bool:
        return bool(now - self._stirred[2] < LONG_PRESS)


class Pointer:
    """Each finger has a press of its own, so one that rests on the table hinders no other."""

    def __init__(self, table: TableView, send: Send) -> None:
        self._table, self._send = table, send
        self._presses: dict[int, _Press] = {}  # by pointer
        self._latest: _Press | None = None  # only this one can be held, or carry a card
        self._pointed_at: Hit | None = None
        self._taken_up: set[int] = set()  # the pointers whose click is not wanted
        self._last_release = -1000.0
        self._long_press = Timer(self._hold)
        when("pointerdown", table.element)(self._down)
        when("pointermove", table.element)(self._move)
        when("pointerup", table.element)(self._up)
        when("pointercancel", table.element)(self._abandon)
        when("pointerleave", table.element)(self._leave)
        when("click", table.element)(self._click)
        when("contextmenu", table.element)(self._context_menu)
        when("touchend", table.element)(self._touch_end)

    @property
    def is_pressed(self) -> bool:
        return bool(self._presses)

    def forget(self) -> CardElement | None:
        """End every gesture under way. Returns the card that was being dragged."""
        self._presses.clear()
        return self._let_go()

    def cancel(self) -> None:
        if self.forget():
            self._send(PutDown())

    def rule_out_a_tap(self) -> None:
        """The long press has shown something. A drag may still follow."""
        if self._latest:
            self._latest.may_tap = False

    def _let_go(self) -> CardElement | None:
        self._long_press.cancel()
        card, self._latest, self._table.dragged = self._table.dragged, None, None
        if card:
            card.release()
        return card

    def _abandon(self, event: Event) -> None:
        self._taken_up.discard(event.pointerId)
        press = self._presses.pop(event.pointerId, None)
        if press is self._latest and self._let_go():
            self._send(PutDown())

    def _hit(self, event: Event) -> Hit | None:
        table, bounds = self._table, self._table.element.getBoundingClientRect()
        scale = table.layout.card_width
        x, y = (event.clientX - bounds.left) / scale, (event.clientY - bounds.top) / scale
        return hit_test(table.layout, table.position, x, y)

    def _down(self, event: Event) -> None:
        """A press that is not taken up here becomes a click."""
        self._last_release = -1000.0
        # Only its kind tells a screen reader's press from a finger's, whose id and size can be odd.
        is_virtual = event.pointerType != "touch" and not (event.width or event.height)
        if event.button or is_virtual or event.target.closest("button"):
            return
        self._taken_up.add(event.pointerId)
        if self._latest and self._latest.has_left and self._table.dragged:
            if self._latest.is_moving(event.timeStamp):
                return  # a thumb that comes down during a drag
            self.cancel()  # the drag was itself a thumb, which had slipped
        document.body.classList.remove("by-numbers")
        self._let_go()
        for other in self._presses.values():  # one that was there first is only resting
            other.may_tap = other.may_tap and event.timeStamp - other.at < LONG_PRESS
        press = self._latest = self._presses[event.pointerId] = _Press(event, self._hit(event))
        with suppress(JsException):  # the browser may not know its own pointer's id
            self._table.element.setPointerCapture(event.pointerId)
        self._point(press.hit)
        self._long_press.start(LONG_PRESS)

    def _move(self, event: Event) -> None:
        table, press = self._table, self._presses.get(event.pointerId)
        if not press:
            if event.pointerType != "touch":
                self._point(self._hit(event))
            return
        press.note_move(event)
        dx, dy = event.clientX - press.x, event.clientY - press.y
        if press is self._latest and not table.dragged and hypot(dx, dy) > DRAG_FROM:
            table.dragged = table.top_card(press.hit) if press.hit else None
        card = table.dragged if press is self._latest else None
        if card:
            card.drag(dx, dy)
        if not press.has_left and hypot(dx, dy) > TAP_WITHIN * table.layout.card_width:
            now = self._hit(event)
            press.has_left = not (now and press.hit and now.pile == press.hit.pile)
            if press.has_left and card:
                self._send(Lift(card.pile))

    def _up(self, event: Event) -> None:
        if event.pointerId in self._taken_up:
            self._taken_up.remove(event.pointerId)
            self._last_release = event.timeStamp
        press, before = self._presses.pop(event.pointerId, None), self._table.position
        if not press:
            return
        card = self._let_go() if press is self._latest else None
        press.may_tap &= press.is_mouse or event.timeStamp - press.at < RESTING
        if press.has_left and card:
            self._drop(card, event.clientX - press.x, event.clientY - press.y)
        elif press.may_tap and not press.hit:
            self._send(PutDown())
        elif press.may_tap and press.hit and not press.has_left:
            self._tap(press.hit, event)
        if event.pointerType == "touch" and self._table.position is not before:
            self._point(None)  # the finger meant the card that has gone

    def _point(self, hit: Hit | None) -> None:
        if hit != self._pointed_at:
            self._pointed_at = hit
            self._send(PointAt(hit))

    def _leave(self, event: Event) -> None:
        if event.pointerType != "touch":
            self._point(None)

    def _tap(self, hit: Hit, event: Event) -> None:
        self._table.focus(hit.pile, take=False)
        self._send(Tap(hit, tap_time(event)))

    def _drop(self, card: CardElement, dx: float, dy: float) -> None:
        layout, home = self._table.layout, card.spot
        assert home is not None
        x, y = home.x + dx / layout.card_width, home.y + dy / layout.card_width
        dropped = card.spot = home._replace(x=x, y=y)  # a move glides on from here
        self._send(Drop(layout, card.pile, Box(x, y)))
        if card.spot is dropped:
            card.spot = home

    def _click(self, event: Event) -> None:
        """A screen reader clicks with no pointer events before it."""
        place = event.target.closest("[data-pile]")
        if place and (not event.detail or event.timeStamp - self._last_release > 500):
            self._tap(Hit(place.dataset.pile), event)

    def _touch_end(self, event: Event) -> None:
        # The click that follows a touch would land on any dialog that the tap has opened.
        if event.cancelable and event.timeStamp - self._last_release < 500:
            event.preventDefault()

    def _context_menu(self, event: Event) -> None:
        if hit := self._hit(event):
            event.preventDefault()
            if not self._taken_up:  # else it is a long press, which is seen to already
                self._send(LookThrough(hit.pile))

    def _hold(self) -> None:
        if (press := self._latest) and press.hit and not press.has_left:
            self._send(Hold(press.hit, press.is_mouse))
