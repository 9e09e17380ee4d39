"""A small picture of the table, with an arrow for the move played and one for a better move."""

from collections.abc import Collection, Iterator, Mapping

from game.rules.cards import SUITS, Card, face, suit
from game.rules.moves import Move
from game.rules.position import Position
from game.view.html import Html, tag
from game.view.rules.diagram import CARD, placed, spots_of, view_box
from game.view.table.faces import face_markup
from game.view.table.geometry import Spot

_TABLE = 460, 300  # pixels; on one so small, the layout gives every card a large index
_Spots = Mapping[str, list[Spot]]


def table_picture(
    position: Position,
    lit: Collection[Card],
    *,
    played: Move | None = None,
    better: Move | None = None,
) -> Html:
    sizes = {pile: len(cards) for pile, cards in position.piles.items()}
    spots = spots_of(position.game, sizes, _TABLE)
    shapes = [shape for pile in spots for shape in _pile(position, pile, spots[pile], lit)]
    if played and better:
        shapes += [_arrow(spots, played, "played", 1), _arrow(spots, better, "better", -1)]
    return tag("svg", Html("".join(shapes)), viewBox=view_box(spots.values()), aria_hidden="true")


def _pile(position: Position, pile: str, spots: list[Spot], lit: Collection[Card]) -> Iterator[str]:
    cards = position.piles[pile]
    if not cards:
        yield f'<rect class="place" {CARD} {placed(spots[0])}/>'
    for index, card in enumerate(cards):
        spot = spots[index]
        if spot in spots[index + 1 : index + 2]:  # it is wholly covered
            continue
        if not position.is_face_up(pile, index):
            yield f'<rect class="back" {CARD} {placed(spot)}/>'
            continue
        box = 'x="-.5" y="-.7" width="1" height="1.4"'
        art = f"<svg {box}>{face_markup(face(card), spot.face)}</svg>"
        looks = f"suit-{SUITS[suit(card)]}{' lit' if card in lit else ''}"
        yield f'<g class="{looks}" {placed(spot)}><rect {CARD}/>{art}</g>'


def _arrow(spots: _Spots, move: Move, kind: str, bend: int) -> str:
    """The two bend opposite ways, so that neither hides the other."""
    source, target = _ends(spots, move)
    start, end = (complex(spots[pile][-1].x, spots[pile][-1].y + 0.25) for pile in (source, target))
    if source == target:  # a pass, or a redeal with nothing to point from
        start += 1.2j * bend
    elif abs(end - start) > 2:  # with room to spare, it keeps off the card that it starts from
        start += 0.7 * (end - start) / abs(end - start)
    middle = (start + end) / 2 + (end - start) * 0.12j * bend
    along = (end - middle) / abs(end - middle)
    neck = end - 0.42 * along
    head = f"M{_xy(end)}L{_xy(neck + 0.24j * along)} {_xy(neck - 0.24j * along)}Z"
    shaft = f"M{_xy(start)}Q{_xy(middle)} {_xy(neck)}"
    return (
        f'<g class="arrow {kind}"><path class="edge" d="{shaft}{head}"/>'
        f'<path class="shaft" d="{shaft}"/><path class="head" d="{head}"/></g>'
    )


def _ends(spots: _Spots, move: Move) -> tuple[str, str]:
    turned = "waste" if "waste" in spots else "stock"
    if move.kind == "draw":
        return "stock", turned
    if move.kind == "redeal":  # in Puss, from the reserve that is picked up first
        return (f"r{move.order[:1] or 1}" if "r1" in spots else turned), "stock"
    return move.source, move.target


def _xy(point: complex) -> str:
    return f"{point.real:.2f} {point.imag:.2f}"
