"""Taps and drags, by mouse, pen or finger."""

from math import hypot
from typing import NamedTuple

from game.app.screen import Command
from game.app.turns import Drop
from game.view.geometry import Box
from game.view.layout import Hit, hit_test
from game.web.card_element import CardElement
from game.web.dom import Event, Send, Timer, document, listen
from game.web.table import Table

DRAG_FROM = 6  # pixels
TAP_WITHIN = 0.3  # card widths: an unsteady tap is still a tap
LONG_PRESS = 600  # milliseconds


class Press(NamedTuple):
    pointer: int
    x: float
    y: float
    hit: Hit | None


class Pointer:
    def __init__(self, table: Table, send: Send) -> None:
        self._table, self._send = table, send
        self._press: Press | None = None
        self._strayed = False
        self._last_release = -1000.0
        self._long_press = Timer(self._look)
        listen(table.element, "pointerdown", self._down)
        listen(table.element, "pointermove", self._move)
        listen(table.element, "pointerup", self._up)
        listen(table.element, "pointercancel", lambda _: self.cancel())
        listen(table.element, "click", self._click)
        listen(table.element, "contextmenu", self._context_menu)
        listen(table.element, "touchend", self._touch_end)

    def forget(self) -> CardElement | None:
        """End the gesture under way. Returns the card that was being dragged."""
        self._long_press.cancel()
        card, self._press, self._table.dragged = self._table.dragged, None, None
        if card:
            card.release()
        return card

    def cancel(self) -> None:
        if self.forget():
            self._send(Command("put-down"))

    def _hit(self, event: Event) -> Hit | None:
        table, bounds = self._table, self._table.element.getBoundingClientRect()
        scale = table.layout.card_width
        x, y = (event.clientX - bounds.left) / scale, (event.clientY - bounds.top) / scale
        return hit_test(table.layout, table.position, x, y)

    def _down(self, event: Event) -> None:
        from_screen_reader = event.pointerId < 0 or event.width == 0
        if (
            event.button
            or not event.isPrimary
            or from_screen_reader
            or event.target.closest("button")
        ):
            return
        self.cancel()
        document.body.classList.remove("by-keys")
        self._press = Press(event.pointerId, event.clientX, event.clientY, self._hit(event))
        self._strayed = False
        if event.isTrusted:
            self._table.element.setPointerCapture(event.pointerId)
        if event.pointerType == "touch":
            self._long_press.start(LONG_PRESS)

    def _move(self, event: Event) -> None:
        table, press = self._table, self._press
        if not press or press.pointer != event.pointerId:
            return
        dx, dy = event.clientX - press.x, event.clientY - press.y
        if not table.dragged and hypot(dx, dy) > DRAG_FROM:
            self._long_press.cancel()
            table.dragged = table.top_card(press.hit) if press.hit else None
        if table.dragged:
            table.dragged.drag(dx, dy)
        if not self._strayed and hypot(dx, dy) > TAP_WITHIN * table.layout.card_width:
            self._strayed = True
            if table.dragged:
                self._send(Command("lift", table.dragged.pile))

    def _up(self, event: Event) -> None:
        press, self._last_release = self._press, event.timeStamp
        if not press or press.pointer != event.pointerId:
            return
        card = self.forget()
        if not press.hit:
            self._send(Command("put-down"))
        elif not self._strayed:
            self._tap(press.hit)
        elif card:
            self._drop(card, event.clientX - press.x, event.clientY - press.y)

    def _tap(self, hit: Hit) -> None:
        self._table.focus(hit.pile, take=False)
        self._send(Command("tap", hit))

    def _drop(self, card: CardElement, dx: float, dy: float) -> None:
        layout, home = self._table.layout, card.spot
        assert home is not None
        x, y = home.x + dx / layout.card_width, home.y + dy / layout.card_width
        dropped = card.spot = home._replace(x=x, y=y)  # a move glides on from here
        self._send(Command("drop", Drop(layout, card.pile, Box(x, y))))
        if card.spot is dropped:
            card.spot = home

    def _click(self, event: Event) -> None:
        """A screen reader clicks with no pointer events before it."""
        place = event.target.closest("[data-pile]")
        if place and (not event.detail or event.timeStamp - self._last_release > 500):
            self._tap(Hit(place.dataset.pile))

    def _touch_end(self, event: Event) -> None:
        # The click that follows a touch would land on any dialog that the tap has opened.
        if event.cancelable and not event.target.closest("button"):
            event.preventDefault()

    def _context_menu(self, event: Event) -> None:
        if hit := self._hit(event):
            event.preventDefault()
            if not self._press:
                self._send(Command("look", hit.pile))

    def _look(self) -> None:
        hit = self._press.hit if self._press else None
        if hit and hit.pile != "stock" and len(self._table.position.piles[hit.pile]) > 1:
            self.cancel()
            self._send(Command("look", hit.pile))
