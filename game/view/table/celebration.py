"""A win: the cards leave their foundations for a wheel, turn with it, and come back."""

from collections.abc import Iterator

from game.rules.cards import Card
from game.rules.position import Position
from game.view.table.geometry import Layout


def wheel(layout: Layout, position: Position) -> Iterator[tuple[Card, str]]:
    """Each card with the CSS variables that `celebrate` in table.css reads."""
    foundations, scale = position.game.foundations, layout.card_width
    radius = max(0.8, min(layout.width, layout.height) / 2 - 0.9) * scale
    for turn, pile in enumerate(foundations):
        x = (layout.width / 2 - layout.slots[pile].x) * scale
        y = (layout.height / 2 - layout.slots[pile].y) * scale
        for height, card in enumerate(position.piles[pile]):
            angle = 360 * (turn + height / 13) / len(foundations)
            lag = 70 * (12 - height) + 40 * turn
            hub = f"--hub:translate({x:.0f}px,{y:.0f}px);--radius-out:{-radius:.0f}px"
            yield card, f"{hub};--angle:{angle:.1f}deg;--lag:{lag}ms"
