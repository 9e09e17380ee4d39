"""Taps and drags, by mouse, pen or finger."""

from math import hypot
from typing import TYPE_CHECKING, NamedTuple

from game.view import gestures
from game.view.geometry import Box
from game.view.layout import Hit, hit_test
from game.web.card_element import CardElement
from game.web.dom import Event, Timer, document, listen

if TYPE_CHECKING:
    from game.web.app import App

DRAG_FROM = 6  # pixels
TAP_WITHIN = 0.3  # card widths: an unsteady tap is still a tap
LONG_PRESS = 600  # milliseconds


class Press(NamedTuple):
    pointer: int
    x: float
    y: float
    hit: Hit | None


class Pointer:
    def __init__(self, app: "App") -> None:
        self._app, self._table = app, app.table
        self._press: Press | None = None
        self._dragged: CardElement | None = None
        self._strayed = False
        self._last_release = -1000.0
        self._long_press = Timer(self._look)
        table = app.table.element
        listen(table, "pointerdown", self._down)
        listen(table, "pointermove", self._move)
        listen(table, "pointerup", self._up)
        listen(table, "pointercancel", lambda _: self.cancel())
        listen(table, "click", self._click)
        listen(table, "contextmenu", self._context_menu)
        listen(table, "touchend", self._touch_end)

    def cancel(self) -> None:
        """Forget the gesture under way, as the table is about to change beneath it."""
        self._long_press.cancel()
        self._press = None
        if self._dragged:
            self._dragged.release()
            self._dragged = None
            self._app.select(None)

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
        press = self._press
        if not press or press.pointer != event.pointerId:
            return
        dx, dy = event.clientX - press.x, event.clientY - press.y
        self._strayed |= hypot(dx, dy) > TAP_WITHIN * self._table.layout.card_width
        if not self._dragged and hypot(dx, dy) > DRAG_FROM:
            self._long_press.cancel()
            self._dragged = self._lift(press.hit)
        if self._dragged and press.hit:
            self._dragged.drag(dx, dy)
            if self._strayed and self._app.selection != gestures.Selection(press.hit.pile):
                self._app.select(gestures.Selection(press.hit.pile))

    def _lift(self, hit: Hit | None) -> CardElement | None:
        top = self._table.position.top(hit.pile) if hit and hit.on_top else None
        return None if top is None or self._app.reviewed else self._table.cards[top]

    def _up(self, event: Event) -> None:
        press, card = self._press, self._dragged
        self._last_release = event.timeStamp
        if not press or press.pointer != event.pointerId:
            return
        self._long_press.cancel()
        self._press = self._dragged = None
        if card:
            card.release()
        if not press.hit:
            self._app.select(None)
        elif not self._strayed:
            self._app.tap(press.hit)
        elif card:
            self._drop(card, event.clientX - press.x, event.clientY - press.y)

    def _drop(self, card: CardElement, dx: float, dy: float) -> None:
        table, home, source = self._table, card.spot, card.pile
        assert home is not None
        x, y = home.x + dx / table.layout.card_width, home.y + dy / table.layout.card_width
        move = gestures.drop(
            table.layout, table.position, self._app.history.legal, source, Box(x, y)
        )
        dropped = card.spot = home._replace(x=x, y=y)  # a move glides on from here
        self._app.respond(gestures.Response(move))
        if card.spot is dropped:
            card.spot = home

    def _click(self, event: Event) -> None:
        """A screen reader clicks with no pointer events before it."""
        place = event.target.closest("[data-pile]")
        if place and (not event.detail or event.timeStamp - self._last_release > 500):
            self._app.tap(Hit(place.dataset.pile))

    def _touch_end(self, event: Event) -> None:
        # The click that follows a touch would land on any dialog that the tap has opened.
        if event.cancelable and not event.target.closest("button"):
            event.preventDefault()

    def _context_menu(self, event: Event) -> None:
        if hit := self._hit(event):
            event.preventDefault()
            if not self._press:
                self._app.features.look.open(hit.pile)

    def _look(self) -> None:
        hit = self._press.hit if self._press else None
        if hit and hit.pile != "stock" and len(self._table.position.piles[hit.pile]) > 1:
            self.cancel()
            self._app.features.look.open(hit.pile)
