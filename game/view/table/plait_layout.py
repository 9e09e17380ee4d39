"""The plait between its sides and corners, with the foundations and the pack beside them."""

from functools import partial

from game.rules.catalogue import Game
from game.view.table.geometry import Box, Face, Layout, Spot


def wide(game: Game, width: float, height: float, hand: int) -> Layout:
    layout = Layout(width, height, (11.3, 6.45), (5, 1))
    stretch = min(1.15, layout.width / 11.3)
    tall = min(layout.height, 7.2)
    y, pitch = layout.height / 2, (tall - 0.2) / 4

    def across(offset: float) -> float:
        return layout.width / 2 + hand * (offset - 0.42) * stretch

    x = across(0)
    for row in range(4):
        row_y = y + (row - 1.5) * pitch
        for column, side in enumerate((-1, 1)):
            layout.slots[f"s{4 * column + row + 1}"] = Box(x + side * 2.98 * stretch, row_y)
            if row in (0, 3):
                corner = f"c{column + 3}" if row == 3 else f"c{column + 1}"
                layout.slots[corner] = Box(x + side * 1.76 * stretch, row_y)
            layout.slots[f"f{2 * row + column + 1}"] = Box(across(4.9) + side * 0.55, row_y)
    _plait(layout, game, Box(x, y, 2.2, tall - 0.1), roomy=True)
    pack, pad = across(-4.4), max(0.55, layout.touch)
    y -= max(0, 1.7 + pad - y)  # room for the button
    layout.captions["course"] = Box(pack, y - 2.6, 1.6, 0.7)
    layout.slots["stock"] = Box(pack, y - 1.45)
    layout.captions["stock"] = Box(pack, y - 0.35, 1.6, 0.7)
    _waste(layout, game, Box(pack, y + 0.75))
    layout.pads["until"] = Box(pack, y + 1.65 + pad / 2, max(1.5, layout.touch), pad)
    return layout


def tall(game: Game, width: float, height: float, hand: int) -> Layout:
    layout = Layout(width, height, (6.75, 9.8), (8.85, 1))
    stretch = min(1.12, layout.width / 6.75)
    tall = min(layout.height, 11.8)
    top, pitch = (layout.height - tall) / 2, min(1.66, (tall - 0.45) / 6)
    x, y = layout.width / 2 - hand * 1.12 * stretch, layout.height / 2
    block = layout.width / 2 + hand * 2.26 * stretch
    pad = max(0.55, layout.touch)
    rise = min(1.7, (tall - 3.92) / 4, (tall - pad - 4.47) / 3)
    for column, side in enumerate((-1, 1)):
        edge = x + side * 1.6 * stretch
        layout.slots[f"c{column + 1}"] = Box(edge, top + 0.86)
        layout.slots[f"c{column + 3}"] = Box(edge, top + tall - 0.84)
        for row in range(4):
            layout.slots[f"s{4 * column + row + 1}"] = Box(edge, y + (row - 1.5) * pitch)
            foundation = Box(block + side * 0.53, top + 0.86 + row * rise)
            layout.slots[f"f{2 * row + column + 1}"] = foundation
    _plait(layout, game, Box(x, y, 2, tall - 0.2), roomy=False)
    pack_y = top + tall - pad - 0.96
    width = max(1, layout.touch) if game.no_waste else 1
    layout.captions["course"] = Box(block, top + 1.98 + 3 * rise, 2.1, 0.5)
    layout.captions["stock"] = Box(block, pack_y - 1, 2.1, 0.54)
    layout.slots["stock"] = Box(block + hand * 0.52, pack_y)
    _waste(layout, game, Box(block - hand * (0.07 + width / 2), pack_y))
    layout.pads["until"] = Box(block, top + tall - 0.1 - pad / 2, 2.06, pad)
    return layout


def _waste(layout: Layout, game: Game, box: Box) -> None:
    if game.no_waste:
        height = max(box.height, layout.touch)
        layout.pads["pass"] = Box(
            box.x, box.y + (height - box.height) / 2, max(1, layout.touch), height
        )
    else:
        layout.slots["waste"] = box


def _plait(layout: Layout, game: Game, box: Box, *, roomy: bool) -> None:
    layout.slots["plait"] = box
    shape = _fans if game.shape == "fans" else _braid
    layout.spreads["plait"] = partial(_first, shape(layout, game, box, roomy))


def _first(spots: list[Spot], count: int) -> list[Spot]:
    return spots[:count]


def _braid(layout: Layout, game: Game, box: Box, roomy: bool) -> list[Spot]:
    """Two strands that cross in turn. Fort's garrison stands upright, in two files."""
    upright = game.shape == "fort"
    slant, offset, reach = (0, 0.4, 1.4) if upright else (21 if roomy else 19, 0.27, 1.68)
    step = (box.height - reach) / (game.plait - 1)
    spots = []
    for index in range(game.plait):
        side = 1 if index % 2 else -1
        face = Face("row", side > 0) if layout.compact else Face()
        y = box.y + (index - (game.plait - 1) / 2) * step
        spots.append(Spot(box.x + side * offset, y, face, side * slant))
    return spots


def _fans(layout: Layout, game: Game, box: Box, roomy: bool) -> list[Spot]:
    """Seven fans of three, and the last card across them."""
    slant, offset = (14, 0.38) if roomy else (9, 0.37)
    step = (box.height - 1.95) / 6
    face = Face("column") if layout.compact else Face()
    top = box.y - box.height / 2 + 0.76
    spots = [
        Spot(box.x + side * offset, top + fan * step + 0.07 * abs(side), face, side * slant)
        for fan in range(7)
        for side in (-1, 0, 1)
    ]
    return [*spots, Spot(box.x, top + 6 * step + 0.66, layout.face, -90)]
