"""Puss's square within a square."""

from functools import partial
from math import ceil

from game.rules.catalogue import RESERVES, Game
from game.view.table.geometry import CAPTION, CARD_HEIGHT, Box, Face, Layout, Looks, Spot

_QUARTERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_MARGIN = 0.08
_TILT = 0.1  # how far the card in hand leans out of its place
_INDEX_SIZES = (32, 26, 24, 22, 20, 18, 16, 14, 12)
_LARGE_ENOUGH = 16  # an index that needs no second column
_IN_TWO_COLUMNS = 18  # the index that even the narrowest table has room for there


def wide(game: Game, size: tuple[float, float], looks: Looks) -> Layout:
    """Each top card stays at its corner, and the older cards trail outwards."""
    hand, middle = looks.hand, (3.3, 2 * (CAPTION + looks.label_height))
    layout = Layout(size, looks, (12.6, 5.2), middle)
    if layout.compact:
        layout = Layout(size, looks, (13.4, 5.2), middle)
    x, y = layout.width / 2, layout.height / 2
    _squares(layout, 1.8, min(1.62 + layout.label, y - 0.78))
    for reserve, (side, _) in zip(RESERVES, _QUARTERS, strict=True):
        layout.spreads[reserve] = partial(_sideways, layout, layout.slots[reserve], side)
        width = x - 1.28
        layout.mats[reserve] = Box(
            x + side * (1.24 + width / 2), layout.slots[reserve].y, width, 1.52
        )
    layout.slots["stock"] = Box(x + hand * 3.3, y)
    layout.captions["stock"] = Box(x + hand * 5.05, y, 2.4, 1.6)
    layout.cat = Box(x - hand * 3.7, y, 2.2, 1.5)
    return layout


def tall(game: Game, size: tuple[float, float], looks: Looks) -> Layout:
    """The reserves fan downwards, each within its half of the height."""
    layout = Layout(size, looks, (5.4, 8.8), (6.6, 2 * (CAPTION + looks.label_height)))
    x, y = layout.width / 2, layout.height / 2
    across = min(2.2, x - 0.62)
    _squares(layout, across, 2.06 + layout.label)
    inner = min(across - 0.5, x - _MARGIN - 1 - _strip(_IN_TWO_COLUMNS))  # from the middle
    for reserve, (side, half) in zip(RESERVES, _QUARTERS, strict=True):
        width, height = x - _MARGIN - inner, y - 1.5 * _MARGIN
        lane = Box(x + side * (inner + width / 2), y + half * (height + _MARGIN) / 2, width, height)
        layout.spreads[reserve] = partial(_downwards, layout, layout.slots[reserve], lane, side)
        near, far = across - 0.58, min(x - 0.04, across + 1.1)
        layout.mats[reserve] = Box(x + side * (near + far) / 2, lane.y, far - near, lane.height)
    stock_y = y + 2.45 + layout.label + _tag_height(layout)
    layout.slots["stock"] = Box(x + looks.hand * 0.55, stock_y)
    width = inner - _TILT
    layout.captions["stock"] = Box(
        x - looks.hand * (_TILT + width / 2), stock_y, width, CARD_HEIGHT
    )
    layout.cat = Box(x, 2 * y - stock_y, 2.1, CARD_HEIGHT)
    return layout


def _tag_height(layout: Layout) -> float:
    return max(0.45, layout.caption)


def _squares(layout: Layout, across: float, down: float) -> None:
    x, y, height = layout.width / 2, layout.height / 2, _tag_height(layout)
    for number, (side, half) in enumerate(_QUARTERS, 1):
        layout.slots[f"r{number}"] = Box(x + side * across, y + half * down)
        layout.slots[f"f{number}"] = Box(x + side * 0.55, y + half * 0.75)
        layout.add_label(f"f{number}", half)
        tag_y = y + half * (1.6 + layout.label + height / 2)
        layout.tags[f"r{number}"] = Box(x + side * 0.62, tag_y, 1.16, height)


def _largest_index(room: float) -> int:
    """`room` is in hundredths of a card width, as sizes are."""
    return next((size for size in _INDEX_SIZES if size <= room), _INDEX_SIZES[-1])


def _strip(size: int) -> float:
    """The width that a rank and a suit need, side by side."""
    return 0.018 * size + 0.07


def _sideways(layout: Layout, slot: Box, side: int, count: int) -> list[Spot]:
    room = layout.width / 2 - abs(slot.x - layout.width / 2) - 0.5 - _MARGIN
    step = min(0.38 if layout.compact else 0.3, room / max(1, count - 1))
    size = _largest_index((100 * step - 5.5) / 0.85)
    face = Face("column", side > 0, size) if layout.compact or step < 0.21 else Face()
    return [
        Spot(slot.x + side * step * depth, slot.y, face if depth else layout.face)
        for depth in reversed(range(count))
    ]


def _downwards(layout: Layout, slot: Box, lane: Box, side: int, count: int) -> list[Spot]:
    """A long reserve goes on in a second column, nearer the middle, which covers the first."""
    reach = lane.height - CARD_HEIGHT

    def step_for(rows: int) -> float:
        return min(0.4, reach / max(1, rows - 1))

    is_short = _largest_index(100 * step_for(count) - 6) >= _LARGE_ENOUGH
    rows = max(1, count if is_short else ceil(count / 2))
    step = step_for(rows)
    size = _largest_index(100 * step - 6)
    if not is_short:
        size = min(size, _largest_index((lane.width - 1.07) / 0.018 + 0.001))
    shift = 0 if is_short else _strip(size)
    outermost = lane.x + side * (lane.width - 1) / 2
    first_x = slot.x + side * min(shift, abs(outermost - slot.x))
    first_y = min(slot.y, lane.y + reach / 2 - step * (rows - 1))
    covered = Face("row", right=side > 0 and not is_short, size=size)
    older = [(first_x, row) for row in range(count - rows)]
    newer = [(first_x - side * shift, row) for row in range(min(rows, count))]
    faces = [covered] * (count - 1) + [layout.face]
    return [
        Spot(x, first_y + step * row, face)
        for (x, row), face in zip(older + newer, faces, strict=False)
    ]
