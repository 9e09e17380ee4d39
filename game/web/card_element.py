"""One card in the page."""

from typing import NamedTuple

from pyscript import document

from game.rules.cards import Card, code, face
from game.view.table.faces import face_markup
from game.view.table.geometry import Box, Face, Spot
from game.web.dom import Element


class Flight(NamedTuple):
    order: int = 0  # among the cards that fly
    delay: int = 0  # milliseconds
    turns_over: bool = False


class CardElement:
    """Remembers what it has told the page, and tells it only what differs."""

    def __init__(self, card: Card) -> None:
        self.element: Element = document.createElement("div")
        self.element.className = "card"
        self.spot: Spot | None = None
        self.pile = ""
        self._card = card
        self._style = self._mark = ""
        self._face: Face | None = None
        self._is_on_top = self._is_turning = False

    def place(self, pile: str, slot: Box, spot: Spot, scale: float, flight: Flight | None) -> None:
        def transform(x: float, y: float, angle: float) -> str:
            x, y = (x - slot.x) * scale, (y - slot.y) * scale
            return f"translate({x:.0f}px,{y:.0f}px)rotate({angle}deg)"

        style, start = f"transform:{transform(spot.x, spot.y, spot.angle)}", self.spot
        is_turning = False
        if flight and start and (start.x, start.y) == (spot.x, spot.y):
            if flight.turns_over:  # where it lies, as Puss's next card does at nearly every move
                style += f";--delay:{flight.delay}ms;--flight:turn-up"
        elif flight and start:
            is_turning = flight.turns_over
            style += f";--from:{transform(start.x, start.y, start.angle)}"
            style += f";--order:{flight.order};--delay:{flight.delay}ms"
            style += f";--flight:{'turn-over' if is_turning else 'glide'},lift"
            if is_turning:
                middle = (start.x + spot.x) / 2, (start.y + spot.y) / 2, spot.angle / 2
                style += f";--half-way:{transform(*middle)}"
        if style != self._style:
            self._style = self.element.style = style
        if is_turning != self._is_turning:
            self._is_turning = is_turning
            self.element.toggleAttribute("data-turning", is_turning)
        if pile != self.pile:
            self.element.setAttribute("data-at", pile)
        self.pile, self.spot = pile, spot

    @property
    def is_face_up(self) -> bool:
        return self._face is not None

    def turn(self, style: Face | None) -> None:
        """Face up in this style, or face down with no trace of its identity."""
        if style == self._face:
            return
        self._face = style
        if style:
            self.element.innerHTML = face_markup(face(self._card), style)
            self.element.setAttribute("data-card", code(self._card))
        else:
            self.element.innerHTML = ""
            self.element.removeAttribute("data-card")

    def set_on_top(self, is_on_top: bool) -> None:
        if is_on_top != self._is_on_top:
            self._is_on_top = is_on_top
            self.element.toggleAttribute("data-top", is_on_top)

    def mark(self, mark: str) -> None:
        if mark != self._mark:
            self._mark = self.element.dataset.role = mark

    def add_style(self, style: str) -> None:
        """Until it is next placed."""
        self._style = self.element.style = f"{self._style};{style}"

    def drag(self, dx: float, dy: float) -> None:
        """Pixels from its spot."""
        self.element.className = "card dragged"
        self.element.style.translate = f"{dx:.1f}px {dy:.1f}px"

    def release(self) -> None:
        """It slides back to its spot, unless a move now sends it elsewhere."""
        self.element.className = "card"
        self._style = self.element.style = self._style.partition(";")[0]
