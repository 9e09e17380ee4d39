"""Puss's square within a square."""

from functools import partial

from game.rules.catalogue import RESERVES, Game
from game.view.table.geometry import BUTTON, CARD_HEIGHT, Box, Face, Layout, Looks, Spot

_QUARTERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_MARGIN = 0.08


def wide(game: Game, size: tuple[float, float], looks: Looks) -> Layout:
    """Each top card stays at its corner, and the older cards trail outwards."""
    hand, middle = looks.hand, (3.3, 2 * (BUTTON + looks.label_height))
    layout = Layout(size, looks, (12.6, 5.2), middle)
    if layout.compact:
        layout = Layout(size, looks, (13.4, 5.2), middle)
    x, y = layout.width / 2, layout.height / 2
    pad = max(0.62, layout.touch)
    _squares(layout, y, max(1.85, layout.touch + 0.7), min(1 + pad + layout.label, y - 0.78), pad)
    for reserve, (side, _) in zip(RESERVES, _QUARTERS, strict=True):
        layout.spreads[reserve] = partial(_sideways, layout, layout.slots[reserve], side)
    layout.slots["stock"] = Box(x + hand * 3.3, y)
    layout.captions["stock"] = Box(x + hand * 5.05, y, 2.4, 1.6)
    layout.captions["score"] = Box(x - hand * 3.6, y, 2.4, 1)
    return layout


def tall(game: Game, size: tuple[float, float], looks: Looks) -> Layout:
    """The reserves fan downwards, each within its half of the height."""
    hand = looks.hand
    layout = Layout(size, looks, (4.75, 9.1), (6.6, 2 * (BUTTON + looks.label_height)))
    x, y = layout.width / 2, layout.height / 2
    pad = max(0.62, layout.touch)
    across = min(max(2.1, 1.35 * layout.touch + 0.55), x - 0.62)
    _squares(layout, y, across, 1.75 + layout.label + pad / 2, pad)
    for reserve, (_, half) in zip(RESERVES, _QUARTERS, strict=True):
        lane = (_MARGIN, y - _MARGIN / 2) if half < 0 else (y + _MARGIN / 2, 2 * y - _MARGIN)
        layout.spreads[reserve] = partial(_downwards, layout, layout.slots[reserve], *lane)
    stock_y, room = y + 2.5 + layout.label + pad, across - 0.54
    layout.slots["stock"] = Box(x + hand * 0.55, stock_y)
    layout.captions["stock"] = Box(x - hand * room / 2, stock_y, room, CARD_HEIGHT)
    layout.captions["score"] = Box(x, 2 * y - stock_y + 0.25, 2.1, 0.9)
    return layout


def _squares(layout: Layout, y: float, across: float, down: float, pad: float) -> None:
    x, width = layout.width / 2, max(1.1, layout.touch)
    for number, (side, half) in enumerate(_QUARTERS, 1):
        layout.slots[f"r{number}"] = Box(x + side * across, y + half * down)
        layout.slots[f"f{number}"] = Box(x + side * 0.55, y + half * 0.75)
        layout.add_label(f"f{number}", half)
        pad_y = y + half * (1.58 + layout.label + pad / 2)
        layout.pads[f"r{number}"] = Box(x + side * (width / 2 + 0.05), pad_y, width, pad)


def _sideways(layout: Layout, slot: Box, side: int, count: int) -> list[Spot]:
    room = layout.width / 2 - abs(slot.x - layout.width / 2) - 0.5 - _MARGIN
    step = min(0.38 if layout.compact else 0.3, room / max(1, count - 1))
    face = Face("column", side > 0, 32 if step > 0.34 else 24) if layout.compact else Face()
    return [Spot(slot.x + side * step * depth, slot.y, face) for depth in reversed(range(count))]


def _downwards(layout: Layout, slot: Box, top: float, bottom: float, count: int) -> list[Spot]:
    first, last = top + CARD_HEIGHT / 2, bottom - CARD_HEIGHT / 2
    step = min(0.4, (last - first) / max(1, count - 1))
    start = min(slot.y, last - step * (count - 1))
    size = next((size for size in (32, 26, 20, 17, 15) if size + 7 <= step * 100), 13)
    faces = [Face("row", size=size)] * (count - 1) + [layout.face]
    return [Spot(slot.x, start + step * index, faces[index]) for index in range(count)]
