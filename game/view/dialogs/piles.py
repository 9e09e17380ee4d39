"""The dialogs that lay piles out in rows: Look, and Puss's pick-up."""

from collections.abc import Iterator

from game.rules import engine
from game.rules.cards import Pile, label
from game.rules.catalogue import RESERVES
from game.rules.moves import redeal_in_order
from game.rules.names import pile_heading
from game.rules.position import Position
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, button, tag
from game.view.table.faces import row_of_cards
from game.view.table.labels import cards_text
from game.words import _, ngettext
from game.words.sentences import listed, paragraph


def readable_cards(position: Position, pile: str) -> Pile:
    """Of the stock, only those that have been round before, in the order in which they come."""
    cards = position.piles[pile]
    return cards[: len(cards) - position.unturned][::-1] if pile == "stock" else cards


class Look(Dialog):
    id = "look"
    is_wide = True
    stops_the_clock = False
    is_about_the_position = True

    position: Position
    only: str = ""  # one pile; else every pile that can hide a card which the player has seen

    @property
    def piles(self) -> dict[str, Pile]:
        position = self.position
        if self.only:
            return {self.only: readable_cards(position, self.only)}
        deep = [pile for pile in (*RESERVES, "plait", "waste") if pile in position.piles]
        if readable_cards(position, "stock"):
            deep.append("stock")
        deep += [pile for pile in position.game.foundations if len(position.piles[pile]) > 1]
        return {pile: readable_cards(position, pile) for pile in deep}

    def heading(self) -> Content:
        return _("Look through")

    def body(self) -> Iterator[Content]:
        for pile, cards in self.piles.items():
            name, note = pile_heading(self.position.game, pile), self._note(pile, len(cards))
            yield tag("h3", name, " ", tag("small", note))
            yield row_of_cards(cards)

    def _note(self, pile: str, count: int) -> str:
        if pile == "stock":
            seen = ngettext(
                "You have seen this card before.",
                "You have seen these {count} cards before. They will come in this order.",
                count,
            )
            others = self.position.unturned
            first = ngettext("{count} other comes first.", "{count} others come first.", others)
            return paragraph(seen.format(count=count), first.format(count=others) if others else "")
        if count > 1:
            return listed([cards_text(count), _("the top one last")])
        return cards_text(count)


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
