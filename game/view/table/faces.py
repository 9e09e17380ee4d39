"""A card's face, assembled from shapes.py and from the figures in static/cards.svg.

It has as few elements as it can, because the browser styles each one whenever the card moves.
"""

from collections.abc import Sequence
from functools import cache

from game.rules.cards import SUITS, Card, Pile, code, face, face_of, is_red, rank, rank_label, suit
from game.rules.names import spoken
from game.view.html import Html, tag
from game.view.table.geometry import Face
from game.view.table.shapes import RANK_SHAPES, SUIT_SHAPES
from game.words import _

Point = tuple[float, float]
_LEFT, _RIGHT = -15, 15


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (_LEFT, _RIGHT)]


# From the centre of a card that is 100 by 140.
_PIPS: dict[int, list[Point]] = {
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


def _path(shape: str, points: Sequence[Point], size: float, kind: str) -> str:
    """The shape at each point. A negative size turns it upside down."""
    scale = size / 100
    steps = "".join(f"M{x / scale:.4g} {y / scale:.4g}{shape}" for x, y in points)
    return f'<path class="{kind}" transform="scale({scale:.4g})" d="{steps}"/>'


def _pips(card: Card, points: Sequence[Point], size: float) -> str:
    return _path(SUIT_SHAPES[SUITS[suit(card)]], points, size, "pip")


def _numerals(card: Card, points: Sequence[Point], size: float) -> str:
    """A letter that has no drawing is set in the device's type."""
    letter = rank_label(rank(card))
    if letter in RANK_SHAPES:
        return _path(RANK_SHAPES[letter], points, size, "numeral")
    placed = (f"translate({x} {y})scale({size / 100})" for x, y in points)
    return "".join(tag("text", letter, class_="letter", y=43, transform=each) for each in placed)


def _figure(card: Card, x: float, y: float, size: float) -> str:
    """The upper half of a Jack, Queen or King."""
    placed = f'transform="translate({x} {y})scale({size / 100})"'
    return f'<path d="M0 0h1" marker-start="url(#figure-{code(card)})" {placed}/>'


def _icon(path: str) -> str:
    return f'<svg class="sign" viewBox="-50 -55 100 110" aria-hidden="true">{path}</svg>'


def suit_icon(card_suit: int) -> str:
    return _icon(_pips(face_of(1, card_suit), [(0, 0)], 100))


def rank_icon(card_rank: int) -> str:
    return _icon(_numerals(face_of(card_rank, 0), [(0, 0)], 100))


def face_markup(card_face: int, style: Face) -> str:
    return _remembered(card_face, style, rank_label(rank(card_face)))


@cache
def _remembered(card_face: int, style: Face, _letter: str) -> str:
    """The letter is a part of the key, as it changes with the language."""
    art = _full(card_face) if style.arrangement == "corners" else _large_index(card_face, style)
    # Red cards have a stitched edge, for players who cannot tell red from black.
    stitches = '<use href="#stitches"/>' if is_red(card_face) else ""
    return f'<svg viewBox="-50 -70 100 140" aria-hidden="true">{stitches}{art}</svg>'


def _full(card: Card) -> str:
    parts = []
    for up in (1, -1):  # the upper half, and then the lower, which is upside down
        parts.append(_numerals(card, [(-37, -54.5 * up), (37, -54.5 * up)], 17.5 * up))
        parts.append(_pips(card, [(-37, -36 * up), (37, -36 * up)], 14 * up))
    if rank(card) > 10:
        parts.append('<use href="#court-panel"/>')
        for up in (1, -1):
            parts += [_figure(card, 0, 0, 100 * up), _pips(card, [(-19 * up, -48 * up)], 11 * up)]
        parts.append('<use href="#court-frame"/>')
    elif rank(card) == 1:
        parts += ['<use href="#ace-wreath"/>', _pips(card, [(0, 0)], 40)]
    else:
        points, size = _PIPS[rank(card)], 22.5 if rank(card) < 9 else 20
        parts.append(_pips(card, [(x, y) for x, y in points if y <= 0], size))
        parts.append(_pips(card, [(x, y) for x, y in points if y > 0], -size))
    return "".join(parts)


def _large_index(card: Card, style: Face) -> str:
    size, side = style.size, 1 if style.right else -1
    half_width = size * (0.44 if rank(card) == 10 else 0.36)
    x, y = side * (44.5 - half_width), -64.5 + size / 2
    pip = (
        (x - side * (half_width + size * 0.52), y) if style.arrangement == "row" else (x, y + size)
    )
    index = _numerals(card, [(x, y)], size) + _pips(card, [pip], size * 0.86)
    aside = 0 if style.arrangement == "row" else -side * 10
    if rank(card) > 10:
        return index + _figure(card, aside, 66, 130 if aside else 158)
    return index + _pips(card, [(aside, 24)], 56 if aside else 66)


def row_of_cards(cards: Pile) -> Html:
    """Small, and side by side, as a list."""
    if not cards:
        return tag("p", _("Empty"))
    items = (
        tag(
            "li",
            Html(face_markup(face(card), Face("row", size=38))),
            tag("span", spoken(card), class_="unseen"),
            class_=f"small-card suit-{SUITS[suit(card)]}",
        )
        for card in cards
    )
    return tag("ol", items, class_="spread")
