"""Drawings of a game's table, from its real layout."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from game.rules.catalogue import RESERVES, Game
from game.rules.names import pile_heading
from game.view.html import Html, tag
from game.view.table.geometry import Spot
from game.view.table.layout import lay_out
from game.words import N_, _

_LAPTOP = 1130, 645
_GROUPS = {
    "reserve": N_("Reserve"),
    "corner": N_("Corner"),
    "gate": N_("Gate"),
    "side": N_("Sides"),
    "wall": N_("Walls"),
}
# The piles that have a name above them (-1) or below them (1), where there is room.
_NAMED = {"r1": -1, "r2": -1, "r3": 1, "r4": 1, "plait": -1, "waste": 1, "s1": -1}
_NAMED |= {"c3": 1, "c4": 1}
CARD = 'x="-.5" y="-.7" width="1" height="1.4" rx=".12"'  # a rect's attributes


def spots_of(game: Game, sizes: Mapping[str, int], table: tuple[int, int]) -> dict[str, list[Spot]]:
    """Where each pile's cards lie. One that is not in `sizes`, or is empty, has only its place."""
    layout = lay_out(game, *table)
    return {pile: layout.spots(pile, sizes.get(pile) or 1) for pile in layout.slots}


def view_box(piles: Iterable[list[Spot]], margin: float = 0) -> str:
    spots = [spot for pile in piles for spot in pile]
    xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
    width, height = max(xs) - min(xs) + 1.6 + 2 * margin, max(ys) - min(ys) + 2 + 2 * margin
    return f"{min(xs) - 0.8 - margin:.1f} {min(ys) - 1 - margin:.1f} {width:.1f} {height:.1f}"


def placed(spot: Spot) -> str:
    return f'transform="translate({spot.x:.2f} {spot.y:.2f})rotate({spot.angle})"'


def _blank_cards(game: Game) -> tuple[dict[str, list[Spot]], str]:
    piles = spots_of(game, {"plait": game.plait, **dict.fromkeys(RESERVES, 2)}, _LAPTOP)
    return piles, "".join(
        f'<rect class="{game.pile_kind(pile)}" {CARD} {placed(spot)}/>'
        for pile, spots in piles.items()
        for spot in spots
    )


@cache
def miniature(game: Game) -> Html:
    piles, cards = _blank_cards(game)
    view = view_box(piles.values())
    return tag("svg", Html(cards), class_="miniature", viewBox=view, aria_hidden="true")


def diagram(game: Game) -> Html:
    """Each group of piles bears its name, and each of its piles the number that hints use."""
    piles, cards = _blank_cards(game)
    numbers = [
        _text(pile[-1], spots[-1].x, spots[-1].y, class_="number")
        for pile, spots in piles.items()
        if pile[-1].isdigit()
    ]
    box = view_box(piles.values(), margin=0.8)
    size = float(box.split()[2]) / 25  # so that the words are as large in every diagram
    words = tag("g", numbers, _names(game, piles), font_size=f"{size:.2f}")
    picture = tag(
        "svg", Html(cards), words, class_="miniature diagram", viewBox=box, aria_hidden="true"
    )
    return tag(
        "figure", picture, tag("figcaption", _("The layout on a wide screen."), class_="aside")
    )


def _names(game: Game, piles: Mapping[str, list[Spot]]) -> Iterator[Html]:
    def name(pile: str, half: int) -> Html:
        """Above the pile if `half` is -1, and below it if 1."""
        spots = piles[pile]
        y = max(spot.y * half for spot in spots) * half + half * 1.05
        x = sum(spot.x for spot in spots) / len(spots)
        return _text(_kind_of(game, pile), x, y)

    yield name("stock", -1)
    left, right = piles["f1"][0], piles["f2"][0]
    yield _text(_("Foundations"), (left.x + right.x) / 2, left.y - 1)
    for pile, half in _NAMED.items():
        if pile in piles:
            yield name(pile, half)


def _kind_of(game: Game, pile: str) -> str:
    """`Sides` or `Stock`."""
    return _(_GROUPS[game.pile_kind(pile)]) if pile[-1].isdigit() else pile_heading(game, pile)


def _text(words: str, x: float, y: float, class_: str | None = None) -> Html:
    return tag("text", words, class_=class_, x=f"{x:.2f}", y=f"{y:.2f}", dy="0.35em")
