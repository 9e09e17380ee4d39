"""Draws a position. It knows no rules, and an animation never holds any state."""

from collections.abc import Mapping, Set

from pyscript import document, ffi, when

from game.rules.cards import Card, Pile
from game.rules.position import Position
from game.view.table.celebration import dance
from game.view.table.geometry import Layout, Looks, Spot
from game.view.table.labels import marks_text, pile_label
from game.view.table.layout import Hit, lay_out
from game.view.table.markup import caption_lines, label_markup, note_markup, table_markup
from game.web.card_element import CardElement, Flight
from game.web.dom import Element, by_id


class TableView:
    layout: Layout
    position: Position

    def __init__(self) -> None:
        self.element = by_id("table")
        self.cards: dict[Card, CardElement] = {}
        self.places: dict[str, Element] = {}
        self.focused = "stock"
        self.dragged: CardElement | None = None
        self._marked: Mapping[str, Set[str]] = {}
        self._stale: set[str] = set()  # piles that have changed since they were last marked
        self._marked_cards: set[Card] = set()
        self._cloth: Element = None
        self._festive: Element = None  # the cloth on which a win is being celebrated
        self._arrangement: tuple[object, ...] = ()
        self._drawn: dict[str, Pile] = {}
        self._parts: dict[str, Element] = {}
        self._written: dict[tuple[str, str], str] = {}
        self._may_be_moving = False  # for longer than one card's flight
        for kind in ("pointerdown", "keydown"):
            when(kind, document, capture=True)(lambda _: self._stop_moving())

    def arrange(
        self, position: Position, *, looks: Looks, bands: bool, lent: tuple[float, float]
    ) -> bool:
        """Lay the table out afresh if its size, game or settings changed; `show` must follow."""
        size = self.element.clientWidth, self.element.clientHeight
        arrangement = (position.game, size, looks, bands)
        if arrangement == self._arrangement:
            return False
        had_focus = self.element.contains(document.activeElement)
        self._arrangement, self.position = arrangement, position
        self.layout = lay_out(position.game, *size, looks, lent)
        bands = bands and position.game.by_colour
        self.element.innerHTML = table_markup(self.layout, position, bands=bands)
        self._cloth, find = self.element.firstChild, self.element.querySelector
        self.places = {pile: find(f'[data-pile="{pile}"]') for pile in position.piles}
        self._parts = {f"note {pile}": place.firstChild for pile, place in self.places.items()}
        for pile in self.layout.labels:
            self._parts[f"label {pile}"] = find(f'[data-label="{pile}"]')
        for pile in self.layout.tags:
            self._parts[f"tag {pile}"] = find(f".tag.{pile}")
        for name in self.layout.captions:
            lines = find(f'[data-caption="{name}"]').children
            self._parts |= {f"{name} {index}": line for index, line in enumerate(lines)}
        self._drawn, self._written = {}, {}
        for card in self.cards.values():
            card.spot = None
        if self.focused not in self.places:
            self.focused = "stock"
        self.places[self.focused].tabIndex = 0
        self.focus(take=had_focus)
        return True

    def forget(self) -> None:
        """So that the next `arrange` and `show` draw everything again."""
        self._arrangement = ()
        for card in self.cards.values():
            card.turn(None)

    def is_as_wide_for(self, position: Position) -> bool:
        """Whether it is laid out for this game, and has not changed in width since."""
        width = self.layout.width * self.layout.card_width
        return position.game == self.position.game and abs(width - self.element.clientWidth) < 1

    def top_card(self, hit: Hit) -> CardElement | None:
        """The card that a drag from there would carry."""
        top = self.position.top(hit.pile) if hit.on_top else None
        return None if top is None else self.cards[top]

    def focus(self, pile: str = "", *, take: bool = True) -> None:
        """One pile at a time is in the tab order; the arrow keys reach the others."""
        if pile and pile != self.focused:
            self.places[self.focused].tabIndex = -1
            self.places[pile].tabIndex = 0
            self.focused = pile
        if take:
            self.places[self.focused].focus()

    def gather(self) -> None:
        """Have the next position dealt from the stock."""
        stock = self.layout.slots["stock"]
        for card in range(52 * self.position.game.packs):
            element = self._element_of(card)
            element.spot, element.pile = Spot(stock.x, stock.y, self.layout.face), ""
            element.turn(None)
        self._drawn = {}

    def show(self, position: Position, delays: Mapping[Card, int] = {}) -> None:
        """Cards with a delay fly one after another; any others that moved fly at once."""
        if self.shows(position):
            return
        if not self._drawn:
            for card, element in self.cards.items():
                if card >= 52 * position.game.packs:
                    element.element.remove()
        old, self.position = self.position, position
        has_new_course = (old.base, old.direction) != (position.base, position.direction)
        flights = {card: Flight(order, delay) for order, (card, delay) in enumerate(delays.items())}
        self._may_be_moving |= len(flights) > 1
        for pile, cards in position.piles.items():
            if has_changed := self._drawn.get(pile) != cards:
                self._show_pile(pile, cards, flights)
            if has_changed or has_new_course or pile == "stock":  # its words depend on other piles
                self._stale.add(pile)
                self._write(f"note {pile}", note_markup(position, pile, self.layout.card_width))
                if pile in self.layout.labels:
                    self._write(f"label {pile}", label_markup(position, pile))

    def shows(self, position: Position) -> bool:
        return bool(self._drawn) and position is self.position

    def write_captions(self) -> None:
        for name in self.layout.captions:
            for index, line in enumerate(caption_lines(self.position, name)):
                self._write(f"{name} {index}", line)

    def rate(self, ratings: Mapping[str, str]) -> None:
        for pile in self.layout.tags:
            if self._written.get((pile, "rating"), "") != (rating := ratings.get(pile, "")):
                self._written[pile, "rating"] = rating
                self._parts[f"tag {pile}"].dataset.rating = rating

    def celebrate(self, is_won: bool, is_beyond_par: bool, delays: Mapping[Card, int] = {}) -> None:
        """From the winning move, for as long as the win is on show, on any new cloth too."""
        cloth = self._cloth
        if is_won and (delays or self._festive not in (None, cloth)):
            for card, variables in dance(self.layout, self.position):
                self.cards[card].add_style(variables)
            cloth.style.setProperty("--wait", f"{max(delays.values(), default=0) + 300}ms")
            cloth.className = (
                "cloth celebrating beyond-par" if is_beyond_par else "cloth celebrating"
            )
            self._festive, self._may_be_moving = cloth, True
        elif self._festive and not is_won:
            cloth.className, self._festive = "cloth", None

    def wake_the_cat(self) -> None:
        """Unless it is looking up already."""
        cat = self.element.querySelector(".cat")
        if cat and not cat.getAnimations(ffi.to_js({"subtree": True})).length:
            cat.classList.remove("watching")
            cat.getAnimations()  # has the browser notice that, so that the animation starts again
            cat.classList.add("watching")

    def _stop_moving(self) -> None:
        """The player is about to act, on the cards as they really lie."""
        if self._may_be_moving:
            self._may_be_moving = False
            for animation in self.element.getAnimations(ffi.to_js({"subtree": True})):
                animation.finish()

    def _element_of(self, card: Card) -> CardElement:
        return self.cards.get(card) or self.cards.setdefault(card, CardElement(card))

    def mark(self, marks: Mapping[str, Set[str]], card_marks: Mapping[Card, str]) -> None:
        """Light piles up: `marks` gives the piles that are ready, selected, lit and so on."""
        for card in card_marks.keys() | self._marked_cards:
            self.cards[card].mark(card_marks.get(card, ""))
        self._marked_cards = set(card_marks)
        old, self._marked = self._marked, marks
        changed = {
            pile
            for name in {*old, *marks}
            if old.get(name) != marks.get(name)
            for pile in {*old.get(name, ())} ^ {*marks.get(name, ())}
        }
        for pile in (changed | self._stale) & self.places.keys():
            its_marks = [] if self.position.piles[pile] else ["empty"]
            its_marks += [mark for mark, piles in marks.items() if pile in piles]
            self._mark_pile(pile, its_marks)
        self._stale = set()

    def _mark_pile(self, pile: str, marks: list[str]) -> None:
        attributes = {
            "data-mark": " ".join(marks),
            "aria-label": pile_label(self.position, pile, marks),
            "title": marks_text(marks),
        }
        for attribute, value in attributes.items():
            if self._written.get((pile, attribute)) != value:
                self._written[pile, attribute] = value
                self.places[pile].setAttribute(attribute, value)
        if pile in self.layout.tags:
            self._parts[f"tag {pile}"].dataset.reserveIs = attributes["data-mark"]

    def _show_pile(self, pile: str, cards: Pile, flights: Mapping[Card, Flight]) -> None:
        old, place, layout = self._drawn.get(pile, ()), self.places[pile], self.layout
        if len(old) > 2 and cards == old[-1:] + old[:-1]:  # passed under: the rest need not move
            passed = self.cards[cards[0]]
            passed.turn(None)
            passed.set_on_top(False)
            place.firstChild.after(passed.element)
            old = cards
        kept = 0
        while kept < min(len(old), len(cards)) and old[kept] == cards[kept]:
            kept += 1
        spots = layout.spots(pile, len(cards))
        first_affected = 0 if pile[0] == "r" else max(0, kept - 1)
        for index in range(first_affected, len(cards)):
            card = cards[index]
            element, is_face_up = self._element_of(card), self.position.is_face_up(pile, index)
            turns_over = is_face_up and not element.is_face_up
            flight = None
            if turns_over or element.pile != pile:
                flight = flights.get(card, Flight())._replace(turns_over=turns_over)
            if flight or index >= kept or element.spot != spots[index]:
                element.place(pile, layout.slots[pile], spots[index], layout.card_width, flight)
            element.turn(spots[index].face if is_face_up else None)
            element.set_on_top(index == len(cards) - 1)
            if index >= kept:
                place.append(element.element)
        self._drawn[pile] = cards

    def _write(self, part: str, markup: str) -> None:
        if self._written.get((part, "")) != markup:
            self._written[part, ""] = self._parts[part].innerHTML = markup
