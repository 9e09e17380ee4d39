"""A table as text, and as an SVG that needs no style sheet. Neither shows a face-down card."""

import textwrap
from collections.abc import Sequence

from game.rules.cards import Card, is_red, label
from game.rules.position import Position
from game.view.rules.diagram import CARD, placed, spots_of, view_box
from game.view.table.geometry import Spot
from game.view.table.labels import moves_text, redeals_text

_SMALL_TABLE = 640, 400  # pixels; on one so small, the layout keeps a single index in view


def listed(title: str, items: Sequence[object]) -> str:
    text = " ".join(map(str, items)) or "-"
    return textwrap.fill(
        text, 78, initial_indent=f"{title:7}", subsequent_indent=" " * 7, break_on_hyphens=False
    )


def as_text(position: Position, title: str, status: str, moves: int) -> str:
    left = "" if position.redeals_left is None else " left"
    lines = [
        f"{title}: {status} after {moves_text(moves)}, {redeals_text(position.redeals_left)}{left}"
    ]
    for pile, cards in position.piles.items():
        shown = [label(card) for at, card in enumerate(cards) if position.is_face_up(pile, at)]
        hidden = len(cards) - len(shown)
        lines.append(listed(pile, [f"({hidden} face down)", *shown] if hidden else shown))
    return "\n".join(lines)


def as_svg(position: Position) -> str:
    sizes = {pile: len(cards) for pile, cards in position.piles.items()}
    piles = spots_of(position.game, sizes, _SMALL_TABLE)
    shapes = []
    for pile, spots in piles.items():
        cards = position.piles[pile]
        if not cards:
            name = _text(pile, 0, 10, 28, "#cfe0d3", "middle")
            shapes.append(f'<g {placed(spots[0])}><rect {CARD} fill="#0f4430"/>{name}</g>')
        shapes += [
            _card(spots[at], card if position.is_face_up(pile, at) else None)
            for at, card in enumerate(cards)
            if spots[at] not in spots[at + 1 : at + 2]  # or it is wholly covered
        ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box(piles.values())}" width="640" '
        'style="background:#17603f;max-width:100%" font-family="sans-serif" font-weight="bold">'
        f"{''.join(shapes)}</svg>"
    )


def _card(spot: Spot, card: Card | None) -> str:
    fill, index = "#b4475d", ""
    if card is not None:
        fill, ink = "#fffdf8", "#c4162c" if is_red(card) else "#1b2130"
        x, anchor = (45, "end") if spot.face.right else (-45, "start")
        name, size = label(card), round(0.85 * spot.face.size)
        lines = [name] if spot.face.arrangement == "row" else [name[:-1], name[-1]]
        index = "".join(
            _text(words, x, size * line - 69, size, ink, anchor)
            for line, words in enumerate(lines, 1)
        )
    outline = f'<rect {CARD} fill="{fill}" stroke="#0f4430" stroke-width=".03"/>'
    return f"<g {placed(spot)}>{outline}{index}</g>"


def _text(words: str, x: int, y: int, size: int, ink: str, anchor: str) -> str:
    """In hundredths of a card's width, as some viewers will not draw a font below one unit."""
    place = f'transform="scale(.01)" x="{x}" y="{y}" text-anchor="{anchor}"'
    return f'<text {place} font-size="{size}" fill="{ink}">{words}</text>'
