"""Look: the piles laid out in rows."""

from collections.abc import Iterator

from game.rules.cards import Pile
from game.rules.catalogue import RESERVES
from game.rules.names import pile_heading
from game.rules.position import Position
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, tag
from game.view.table.faces import row_of_cards
from game.view.table.gestures import readable_cards
from game.view.table.labels import cards_text
from game.words import _, ngettext
from game.words.sentences import listed, paragraph


class Look(Dialog):
    id = "look"
    is_wide = True
    stops_the_clock = False
    is_about_the_position = True

    position: Position
    first: str = ""  # the pile that the player touched

    @property
    def piles(self) -> dict[str, Pile]:
        """Every one that can hide a card which the player has seen."""
        position = self.position
        deep = [pile for pile in (*RESERVES, "plait", "waste") if pile in position.piles]
        if readable_cards(position, "stock"):
            deep.append("stock")
        deep += [pile for pile in position.game.foundations if len(position.piles[pile]) > 1]
        if self.first and readable_cards(position, self.first):
            deep.insert(0, self.first)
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
