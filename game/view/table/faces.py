"""A card's face, assembled from the suits, ranks and figures drawn in static/cards.svg."""

from functools import cache

from game.rules.cards import RANKS, SUITS, is_red, rank, suit
from game.view.table.geometry import Face

_LEFT, _RIGHT = -15, 15


def _pairs(*rows: float) -> list[tuple[float, float]]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


# From the centre of a card that is 100 by 140.
_PIPS: dict[int, list[tuple[float, float]]] = {
    2: [(0, -42), (0, 42)],
    3: [(0, -42), (0, 0), (0, 42)],
    4: _pairs(-42, 42),
    5: [*_pairs(-42, 42), (0, 0)],
    6: _pairs(-42, 0, 42),
    7: [*_pairs(-42, 0, 42), (0, -21)],
    8: [*_pairs(-42, 0, 42), (0, -21), (0, 21)],
    9: [*_pairs(-45, -16, 16, 45), (0, 0)],
    10: [*_pairs(-45, -16, 16, 45), (0, -30.5), (0, 30.5)],
}


def _use(part: str, x: float, y: float, size: float, *, upside_down: bool = False) -> str:
    scale = -size / 100 if upside_down else size / 100
    return f'<use href="#{part}" transform="translate({x:.4g} {y:.4g})scale({scale:.3g})"/>'


def _icon(part: str) -> str:
    shape = f'<use href="#{part}"/>'
    return f'<svg class="sign" viewBox="-50 -55 100 110" aria-hidden="true">{shape}</svg>'


def suit_icon(card_suit: int) -> str:
    return _icon(f"suit-{SUITS[card_suit]}")


def rank_icon(card_rank: int) -> str:
    return _icon(f"rank-{RANKS[card_rank - 1]}")


@cache
def face_markup(card_face: int, style: Face) -> str:
    pip, numeral = f"suit-{SUITS[suit(card_face)]}", f"rank-{RANKS[card_face % 13]}"
    draw = _full if style.arrangement == "corners" else _large_index
    # Red cards have a stitched edge, for players who cannot tell red from black.
    stitches = '<use href="#stitches"/>' if is_red(card_face) else ""
    art = stitches + draw(rank(card_face), pip, numeral, style)
    return f'<svg viewBox="-50 -70 100 140" aria-hidden="true">{art}</svg>'


def _full(card_rank: int, pip: str, numeral: str, _: Face) -> str:
    parts = []
    for half in (-1, 1):
        for x in (-37, 37):
            parts.append(_use(numeral, x, half * 54.5, 17.5, upside_down=half > 0))
            parts.append(_use(pip, x, half * 36, 14, upside_down=half > 0))
    if card_rank > 10:
        figure = f"court-{RANKS[card_rank - 1]}"
        parts.append(_use("court-panel", 0, 0, 100))
        for half in (-1, 1):
            parts.append(_use(figure, 0, 0, 100, upside_down=half > 0))
            parts.append(_use(pip, half * 19, half * 48, 11, upside_down=half > 0))
        parts.append(_use("court-frame", 0, 0, 100))
    elif card_rank == 1:
        parts += [_use("ace-wreath", 0, 0, 100), _use(pip, 0, 0, 40)]
    else:
        size = 22.5 if card_rank < 9 else 20
        parts += [_use(pip, x, y, size, upside_down=y > 0) for x, y in _PIPS[card_rank]]
    return "".join(parts)


def _large_index(card_rank: int, pip: str, numeral: str, style: Face) -> str:
    size, side = style.size, 1 if style.right else -1
    half_width = size * (0.44 if card_rank == 10 else 0.36)
    x, y = side * (44.5 - half_width), -64.5 + size / 2
    if style.arrangement == "row":
        pip_x, pip_y = x - side * (half_width + size * 0.52), y
    else:
        pip_x, pip_y = x, y + size
    index = _use(numeral, x, y, size) + _use(pip, pip_x, pip_y, size * 0.86)
    aside = 0 if style.arrangement == "row" else -side * 10
    if card_rank > 10:
        return index + _use(f"court-{RANKS[card_rank - 1]}", aside, 66, 130 if aside else 158)
    return index + _use(pip, aside, 24, 56 if aside else 66)
