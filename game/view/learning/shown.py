"""The cards that a lesson or a puzzle depends on, and that the table itself hides."""

from typing import NamedTuple

from game.rules.cards import Pile, label
from game.rules.position import Position
from game.view.html import markup, tag
from game.view.table.faces import row_of_cards
from game.words import _
from game.words.sentences import listed, paragraph

MOST_SEEN_BEFORE = 12  # Look has them all


class ShownCards(NamedTuple):
    rows: tuple[tuple[str, Pile], ...]  # each with its heading

    def markup(self) -> str:
        return markup(
            tag("div", tag("span", heading), row_of_cards(cards)) for heading, cards in self.rows
        )

    def spoken(self) -> str:
        rows = (
            _("{heading}: {cards}.").format(heading=heading, cards=listed(map(label, cards)))
            for heading, cards in self.rows
            if cards
        )
        return paragraph(*rows)


def cards_to_come(position: Position, count: int | None = None) -> ShownCards:
    """The stock's next cards, or all of them. Then the waste, if the game has one."""
    rows = [(_("Next cards"), position.piles["stock"][::-1][:count])]
    if "waste" in position.piles:
        rows.append(waste_row(position))
    return ShownCards(tuple(rows))


def waste_row(position: Position, count: int | None = None) -> tuple[str, Pile]:
    return _("Waste, from the top"), position.piles["waste"][::-1][:count]


def cards_seen_before(position: Position) -> ShownCards | None:
    """After a redeal the review expects the player to know what comes next."""
    cards = () if position.unturned else position.piles["stock"][::-1]
    return ShownCards(((_("Next cards"), cards[:MOST_SEEN_BEFORE]),)) if cards else None
