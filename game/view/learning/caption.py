"""Where a lesson's caption goes: beside its card, and over nothing that the step is about."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from math import atan2, cos, degrees, hypot, radians, sin
from typing import NamedTuple

from game.rules.cards import Card, label
from game.rules.position import Position
from game.view.table.geometry import CARD_HEIGHT, Box, Layout, Spot

# These are in card widths.
_GAPS = (0.3, 0.7, 1.3, 1.9, 2.5)  # between the card and the caption
_MARGIN = 0.06  # from the edge of the table, and round what must stay in view
_SLIDES = (0, -0.3, 0.3, -0.5, 0.5, -0.8, 0.8)  # sideways, as a part of the caption's own size
Size = tuple[float, float]


class Placing(NamedTuple):
    """In pixels, from the table's top left corner."""

    left: float
    top: float
    width: float
    tail_x: float  # where its pointer starts, within the caption
    tail_y: float
    tail_length: float
    tail_angle: float


def place_caption(
    layout: Layout, position: Position, pile: str, in_view: Sequence[Box], sizes: Sequence[Size]
) -> Placing | None:
    """`sizes` are the ways in which its text can be set, in pixels. None if none has room."""
    scale, card = layout.card_width, top_card_box(layout, position, pile)
    kept_clear = [_grown(box) for box in (card, *in_view)]
    cards = [layout.area(name, len(held)) for name, held in position.piles.items() if held]
    places = [*layout.slots.values(), *layout.captions.values()]

    def cost(box: Box) -> float:
        hidden = 3 * sum(map(box.overlap, cards)) + sum(map(box.overlap, places))
        return hidden + 2 * _gap(box, card) + box.height

    free = (
        box
        for width, height in sizes
        for box in _beside(layout, card, width / scale, height / scale)
        if not any(map(box.overlap, kept_clear))
    )
    best = min(free, key=cost, default=None)
    return _in_pixels(best, card, scale) if best else None


def kept_in_view(
    layout: Layout, position: Position, names: Iterable[str], marked: Collection[Card], text: str
) -> list[Box]:
    """Of whole piles, of the table's own labels such as "stock label", and of single cards.

    Those are the marked ones, and any on show whose label is in the text. The text is searched
    because an answer to a wrong move may name any card.
    """
    labels = {f"{name} label": box for name, box in layout.captions.items()}
    boxes = [labels.get(name) or layout.area(name, len(position.piles[name])) for name in names]
    for pile, cards in position.piles.items():
        for index, spot in enumerate(layout.spots(pile, len(cards))):
            is_uncovered = pile in layout.spreads or index == len(cards) - 1
            is_named = position.is_face_up(pile, index) and label(cards[index]) in text
            if cards[index] in marked or (is_named and is_uncovered):
                boxes.append(_round(spot))
    return boxes


def _round(spot: Spot) -> Box:
    """A card in the plait lies at a slant, and so takes more room than an upright one."""
    along, across = abs(cos(radians(spot.angle))), abs(sin(radians(spot.angle)))
    return Box(spot.x, spot.y, along + CARD_HEIGHT * across, CARD_HEIGHT * along + across)


def top_card_box(layout: Layout, position: Position, pile: str) -> Box:
    spots = layout.spots(pile, len(position.piles[pile]))
    return Box(spots[-1].x, spots[-1].y) if spots else layout.slots[pile]


def _grown(box: Box) -> Box:
    return box._replace(width=box.width + 2 * _MARGIN, height=box.height + 2 * _MARGIN)


def _beside(layout: Layout, card: Box, width: float, height: float) -> Iterator[Box]:
    """On each side of the card, and pushed back onto the table where it would stick out."""
    room_across, room_down = layout.width - width, layout.height - height
    if min(room_across, room_down) < 2 * _MARGIN:
        return
    for gap in _GAPS:
        across, down = (card.width + width) / 2 + gap, (card.height + height) / 2 + gap
        for slide in _SLIDES:
            for side in (-1, 1):
                for dx, dy in ((side * across, slide * height), (slide * width, side * down)):
                    x = _nearest(card.x + dx, layout.width / 2, room_across - 2 * _MARGIN)
                    y = _nearest(card.y + dy, layout.height / 2, room_down - 2 * _MARGIN)
                    yield Box(x, y, width, height)


def _nearest(value: float, middle: float, span: float) -> float:
    return max(middle - span / 2, min(middle + span / 2, value))


def _gap(one: Box, other: Box) -> float:
    across = abs(one.x - other.x) - (one.width + other.width) / 2
    down = abs(one.y - other.y) - (one.height + other.height) / 2
    return hypot(max(0, across), max(0, down))


def _in_pixels(box: Box, card: Box, scale: float) -> Placing:
    """The pointer starts a little inside the caption, and ends at the card's edge."""
    inset = 36 / scale
    x = _nearest(card.x, box.x, max(0, box.width - inset))
    y = _nearest(card.y, box.y, max(0, box.height - inset))
    dx, dy = _nearest(x, card.x, card.width) - x, _nearest(y, card.y, card.height) - y
    left, top = box.x - box.width / 2, box.y - box.height / 2
    lengths = (left, top, box.width, x - left, y - top, hypot(dx, dy))
    left, top, width, tail_x, tail_y, tail_length = (each * scale for each in lengths)
    return Placing(left, top, width, tail_x, tail_y, tail_length, degrees(atan2(dy, dx)))
