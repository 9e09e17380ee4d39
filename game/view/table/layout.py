"""Choosing a layout, and finding one's way about it."""

from typing import NamedTuple

from game.rules.catalogue import Game
from game.rules.options import PerFamily
from game.rules.position import Position
from game.view.table import corner_layout, plait_layout
from game.view.table.geometry import Box, Layout, Looks

_ARRANGEMENTS = PerFamily(
    (corner_layout.wide, corner_layout.tall), (plait_layout.wide, plait_layout.tall)
)
_LEAST_SHARE = 0.7  # of the card width that the other arrangement would give


class Hit(NamedTuple):
    pile: str
    depth: int = 0  # the cards that lie on the one hit; past the last, on the bare place

    @property
    def on_top(self) -> bool:
        return self.depth == 0


def lay_out(
    game: Game,
    width: float,
    height: float,
    looks: Looks | None = None,
    lent: tuple[float, float] = (0, 0),
) -> Layout:
    """Whichever arrangement gives the larger cards.

    `lent` is the width and height that a long message has taken for the moment. The piles keep
    their places meanwhile, unless the cards would become much smaller than they need be.
    """
    looks = looks or Looks()
    if game.building == "aces and kings":  # a top card does not show which way its pile is going
        looks = looks._replace(labels=True)

    def layouts(width: float, height: float) -> list[Layout]:
        size = max(width, 100), max(height, 130)
        return [arrange(game, size, looks) for arrange in _ARRANGEMENTS.of(game)]

    now = layouts(width, height)
    usually = layouts(width + lent[0], height + lent[1]) if any(lent) else now
    usual, other = now if usually[0].card_width >= usually[1].card_width else reversed(now)
    return usual if usual.card_width >= _LEAST_SHARE * other.card_width else other


def hit_test(layout: Layout, position: Position, x: float, y: float) -> Hit | None:
    """From where the cards belong, not from where an animation shows them."""
    for pile in layout.spreads:
        for depth, spot in enumerate(reversed(layout.spots(pile, len(position.piles[pile])))):
            if spot.covers(x, y):
                return Hit(pile, depth)
    finger = Box(x, y, 0.12, 0.12)
    pile = max(layout.slots, key=lambda pile: finger.overlap(layout.slots[pile]))
    if not finger.overlap(layout.slots[pile]):
        return None
    return Hit(pile, len(position.piles[pile]) if pile in layout.spreads else 0)


def neighbour(layout: Layout, pile: str, dx: int, dy: int) -> str:
    """The pile that an arrow key leads to: the nearest one in line, if there is any."""
    here = layout.slots[pile]
    distances = {}
    for other, box in layout.slots.items():
        ahead = (box.x - here.x) * dx + (box.y - here.y) * dy
        if dx:
            aside, reach = abs(box.y - here.y), (box.height + here.height) / 2
        else:
            aside, reach = abs(box.x - here.x), (box.width + here.width) / 2
        is_out_of_line = aside >= reach
        if other == "plait" and dx:
            aside = 0  # it runs the whole height of the table
        if ahead > 0.3:
            distances[other] = is_out_of_line, round(ahead + 1.2 * aside, 6)  # a tie stays a tie
    return min(distances, key=distances.__getitem__, default=pile)
