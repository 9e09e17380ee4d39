"""Puss's pick-up, in which the player orders the reserves."""

from collections.abc import Iterator

from game.rules import engine
from game.rules.cards import label
from game.rules.moves import redeal_in_order
from game.rules.names import pile_heading
from game.rules.position import Position
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, button, tag
from game.view.table.faces import row_of_cards
from game.words import _
from game.words.sentences import listed, paragraph


class PickUp(Dialog):
    """Read from the top, its rows are the new stock."""

    id = "pick-up"
    is_wide = True
    stops_the_clock = False
    is_about_the_position = True

    position: Position
    order: str = "1234"
    typed: str = ""  # the digits that the player has typed so far

    def heading(self) -> Content:
        return _("Pick up the reserves")

    def body(self) -> Iterator[Content]:
        advice = _("The reserves become the new stock, in this order.")
        typing = tag("span", _("You can type an order, such as 3142."), class_="if-keys")
        yield tag("p", advice, " ", typing)
        yield tag("ol", map(self._reserve, self.order), id="pick-up-order")
        yield tag(
            "div",
            tag("span", self._effect(), id="pick-up-summary", role="status"),
            button(_("Redeal"), "redeal", class_="primary", autofocus=True),
            class_="row end foot",
        )

    def _effect(self) -> str:
        """Read from the stock that the rules would make."""
        stock = engine.play(self.position, redeal_in_order(self.order)).piles["stock"]
        order = _("Order: {order}.").format(order=listed(self.order))
        effect = _("The {first} comes out first, and the {last} last.")
        return paragraph(order, effect.format(first=label(stock[-1]), last=label(stock[0])))

    def _reserve(self, digit: str) -> Html:
        turns = _("Dealt first"), _("Dealt second"), _("Dealt third"), _("Dealt last")
        turn = tag("small", turns[self.order.index(digit)])
        earlier = _("Deal reserve {number} earlier").format(number=digit)
        later = _("Deal reserve {number} later").format(number=digit)
        return tag(
            "li",
            tag("h3", pile_heading(self.position.game, f"r{digit}"), " ", turn),
            button("↑", "deal-earlier", digit, data_stays=True, aria_label=earlier),
            button("↓", "deal-later", digit, data_stays=True, aria_label=later),
            row_of_cards(self.position.piles[f"r{digit}"]),
            id=f"pick-up-{digit}",
        )
