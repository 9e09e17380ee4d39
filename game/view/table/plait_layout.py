"""The plait between its sides and corners, with the foundations and the pack beside them."""

from functools import partial

from game.rules.catalogue import Game
from game.view.table.geometry import BUTTON, CAPTION, Box, Face, Layout, Looks, Spot

_LARGE_BUTTON = 1.25  # card widths high, for Draw until something fits: the move made most


def wide(game: Game, size: tuple[float, float], looks: Looks) -> Layout:
    layout = Layout(size, looks, (11.3, 6.45), (5, BUTTON), (5.8, 4 * looks.label_height))
    stretch = min(1.15, layout.width / 11.3)
    tall = min(layout.height, max(7.2, 5.8 + 4 * layout.label))
    y, pitch = layout.height / 2, (tall - 0.2) / 4

    def across(offset: float) -> float:
        return layout.width / 2 + looks.hand * (offset - 0.42) * stretch

    x = across(0)
    for row in range(4):
        row_y = y + (row - 1.5) * pitch
        for column, side in enumerate((-1, 1)):
            layout.slots[f"s{4 * column + row + 1}"] = Box(x + side * 2.98 * stretch, row_y)
            if row in (0, 3):
                corner = f"c{column + 3}" if row == 3 else f"c{column + 1}"
                layout.slots[corner] = Box(x + side * 1.72 * stretch, row_y)
            foundation = f"f{2 * row + column + 1}"
            layout.slots[foundation] = Box(across(4.9) + side * 0.55, row_y - layout.label / 2)
            layout.add_label(foundation, 1)
    _plait(layout, game, Box(x, y, 2.2, tall - 0.1), roomy=True)
    pack, pad = across(-4.4), max(_LARGE_BUTTON, layout.touch)
    below_waste = 0.25 + (max(1.4, pad) if game.no_waste else 1.4)
    y -= max(0, below_waste + 0.05 + pad - y)  # room for the button
    layout.captions["course"] = Box(pack, y - 2.6, 1.6, 0.78)
    layout.slots["stock"] = Box(pack, y - 1.45)
    layout.captions["stock"] = Box(pack, y - 0.33, 1.6, 0.74)
    _waste(layout, game, Box(pack, y + 0.75))
    layout.pads["until"] = Box(pack, y + below_waste + pad / 2, max(1.5, layout.touch), pad)
    return layout


def tall(game: Game, size: tuple[float, float], looks: Looks) -> Layout:
    fixed = BUTTON + 4 * looks.label_height
    # Captions shrink with the cards only as far as CAPTION, so the column is given both ways.
    layout = Layout(size, looks, (6.75, 9.8), (8.9, fixed), (7.82, fixed + 2 * CAPTION))
    stretch, hand = min(1.12, layout.width / 6.75), looks.hand
    tall = min(layout.height, max(11.8, 7.82 + (fixed + 2 * CAPTION) / layout.card_width))
    top, pitch = (layout.height - tall) / 2, min(1.66, (tall - 0.45) / 6)
    x, y = layout.width / 2 - hand * 1.12 * stretch, layout.height / 2
    for_buttons = min(max(0, layout.touch - 1), (layout.width - 6.75 * stretch) / 2)
    block = layout.width / 2 + hand * (2.26 * stretch + for_buttons)
    caption = max(0.54, layout.caption)
    room = tall - 2 * caption - layout.label - 3.43  # for the button, and three rows' steps
    pad = max(layout.touch, min(_LARGE_BUTTON, room - 3 * (1.46 + layout.label)))
    rise = min(max(1.7, 1.46 + layout.label), (room - pad) / 3)
    for column, side in enumerate((-1, 1)):
        edge = x + side * 1.6 * stretch
        layout.slots[f"c{column + 1}"] = Box(edge, top + 0.86)
        layout.slots[f"c{column + 3}"] = Box(edge, top + tall - 0.84)
        for row in range(4):
            layout.slots[f"s{4 * column + row + 1}"] = Box(edge, y + (row - 1.5) * pitch)
            foundation = f"f{2 * row + column + 1}"
            layout.slots[foundation] = Box(block + side * 0.53, top + 0.86 + row * rise)
            layout.add_label(foundation, 1)
    _plait(layout, game, Box(x, y, 2, tall - 0.2), roomy=False)
    pack_y = top + tall - pad - 0.96
    width = max(1, layout.touch) if game.no_waste else 1
    course_y = top + 1.69 + 3 * rise + layout.label + caption / 2
    layout.captions["course"] = Box(block, course_y, 2.1, caption)
    layout.captions["stock"] = Box(block, pack_y - 0.73 - caption / 2, 2.1, caption)
    layout.slots["stock"] = Box(block + hand * 0.52, pack_y)
    _waste(layout, game, Box(block - hand * (0.07 + width / 2), pack_y))
    wide = min(max(2.06, 1.8 * layout.touch), 2.24)  # beside small cards its words need more room
    layout.pads["until"] = Box(block, top + tall - 0.1 - pad / 2, wide, pad)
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
