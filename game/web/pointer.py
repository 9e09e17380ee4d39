"""Taps and drags, by mouse, pen or finger."""

from contextlib import suppress
from math import hypot
from typing import NamedTuple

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
TAP_WITHIN = 0.3  # card widths: an unsteady tap is still a tap
LONG_PRESS = 600  # milliseconds


class _Contact(NamedTuple):
    pointer: int
    x: float
    y: float
    hit: Hit | None
    is_mouse: bool
    is_long: bool = False  # so letting go is no tap, though a drag may still follow


class Pointer:
    def __init__(self, table: TableView, send: Send) -> None:
        self._table, self._send = table, send
        self._press: _Contact | None = None
        self._strayed = False
        self._pointed_at: Hit | None = None
        self._taken_up: int | None = None  # the pointer whose click is not wanted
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
        return self._press is not None

    def forget(self) -> CardElement | None:
        """End the gesture under way. Returns the card that was being dragged."""
        self._long_press.cancel()
        card, self._press, self._table.dragged = self._table.dragged, None, None
        if card:
            card.release()
        return card

    def cancel(self) -> None:
        if self.forget():
            self._send(PutDown())

    def _abandon(self, _: Event) -> None:
        self._taken_up = None
        self.cancel()

    def _hit(self, event: Event) -> Hit | None:
        table, bounds = self._table, self._table.element.getBoundingClientRect()
        scale = table.layout.card_width
        x, y = (event.clientX - bounds.left) / scale, (event.clientY - bounds.top) / scale
        return hit_test(table.layout, table.position, x, y)

    def _down(self, event: Event) -> None:
        """A press that is not taken up here becomes a click."""
        if not event.isPrimary:
            return
        self._last_release, self._taken_up = -1000.0, None
        # Only its kind tells a screen reader's press from a finger's, whose id and size can be odd.
        is_virtual = event.pointerType != "touch" and not (event.width or event.height)
        if event.button or is_virtual or event.target.closest("button"):
            return
        self.cancel()
        document.body.classList.remove("by-numbers")
        hit, is_mouse = self._hit(event), event.pointerType == "mouse"
        self._press = _Contact(event.pointerId, event.clientX, event.clientY, hit, is_mouse)
        self._strayed, self._taken_up = False, event.pointerId
        with suppress(JsException):  # the browser may not know its own pointer's id
            self._table.element.setPointerCapture(event.pointerId)
        self._point(hit)
        self._long_press.start(LONG_PRESS)

    def _move(self, event: Event) -> None:
        table, press = self._table, self._press
        if not press and event.pointerType != "touch":
            self._point(self._hit(event))
        if not press or press.pointer != event.pointerId:
            return
        dx, dy = event.clientX - press.x, event.clientY - press.y
        if not table.dragged and hypot(dx, dy) > DRAG_FROM:
            table.dragged = table.top_card(press.hit) if press.hit else None
        if table.dragged:
            table.dragged.drag(dx, dy)
        if not self._strayed and hypot(dx, dy) > TAP_WITHIN * table.layout.card_width:
            self._strayed = True
            self._long_press.cancel()
            if table.dragged:
                self._send(Lift(table.dragged.pile))

    def _up(self, event: Event) -> None:
        if self._taken_up == event.pointerId:
            self._last_release, self._taken_up = event.timeStamp, None
        press, before = self._press, self._table.position
        if not press or press.pointer != event.pointerId:
            return
        card = self.forget()
        if not press.hit:
            self._send(PutDown())
        elif self._strayed and card:
            self._drop(card, event.clientX - press.x, event.clientY - press.y)
        elif not self._strayed and not press.is_long:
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
            if self._taken_up is None:  # else it is a long press, which is seen to already
                self._send(LookThrough(hit.pile))

    def _hold(self) -> None:
        if (press := self._press) and press.hit:
            self._press = press._replace(is_long=True)
            self._send(Hold(press.hit, press.is_mouse))
