"""One card in the page."""

from pyscript import document

from game.rules.cards import Card, code, face
from game.view.table.faces import face_markup
from game.view.table.geometry import Box, Face, Spot
from game.web.dom import Element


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
        self._is_on_top = False

    def place(
        self, pile: str, slot: Box, spot: Spot, scale: float, flight: tuple[int, int] | None
    ) -> None:
        """A flight is (place in the order of flights, delay in milliseconds)."""

        def transform(to: Spot) -> str:
            x, y = (to.x - slot.x) * scale, (to.y - slot.y) * scale
            return f"translate({x:.0f}px,{y:.0f}px)rotate({to.angle}deg)"

        style = f"transform:{transform(spot)}"
        if flight and self.spot:
            order, delay = flight
            style += (
                f";--from:{transform(self.spot)};--order:{order};--delay:{delay}ms;--flight:glide"
            )
        if style != self._style:
            self._style = self.element.style = style
        if pile != self.pile:
            self.element.setAttribute("data-at", pile)
        self.pile, self.spot = pile, spot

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
