"""Drawings of a game's table, from its real layout."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.rules.catalogue import RESERVES, Game
from game.rules.names import all_piles_like, pile_name
from game.view.html import Html, markup, tag
from game.view.table.geometry import Spot
from game.view.table.layout import lay_out
from game.words import _

_LAPTOP = 1130, 645
CARD = 'x="-.5" y="-.7" width="1" height="1.4" rx=".12"'  # a rect's attributes


def spots_of(game: Game, sizes: Mapping[str, int], table: tuple[int, int]) -> dict[str, list[Spot]]:
    """Where each pile's cards lie. One that is not in `sizes`, or is empty, has only its place."""
    layout = lay_out(game, *table)
    return {pile: layout.spots(pile, sizes.get(pile) or 1) for pile in layout.slots}


def view_box(piles: Iterable[list[Spot]]) -> str:
    spots = [spot for pile in piles for spot in pile]
    xs, ys = [spot.x for spot in spots], [spot.y for spot in spots]
    width, height = max(xs) - min(xs) + 1.6, max(ys) - min(ys) + 2
    return f"{min(xs) - 0.8:.1f} {min(ys) - 1:.1f} {width:.1f} {height:.1f}"


def placed(spot: Spot) -> str:
    return f'transform="translate({spot.x:.2f} {spot.y:.2f})rotate({spot.angle})"'


def _blank_cards(game: Game) -> tuple[dict[str, list[Spot]], str]:
    piles = spots_of(game, {"plait": game.plait, **dict.fromkeys(RESERVES, 3)}, _LAPTOP)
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
    """Each pile bears the name that records give it."""
    piles, cards = _blank_cards(game)
    names = [
        tag("text", pile, class_=game.pile_kind(pile), x=f"{top.x:.2f}", y=f"{top.y + 0.13:.2f}")
        for pile, (*_covered, top) in piles.items()
    ]
    box = view_box(piles.values())
    picture = tag(
        "svg", Html(cards), names, class_="miniature diagram", viewBox=box, aria_hidden="true"
    )
    kinds = {pile[0]: all_piles_like(game, pile) for pile in piles if pile[-1].isdigit()}
    if game.shape != "plait":
        kinds["plait"] = pile_name(game, "plait")
    key = Html(", ".join(markup(tag("b", letter), ": ", name) for letter, name in kinds.items()))
    caption = tag("figcaption", _("The layout on a wide screen."), " ", key, class_="aside")
    return tag("figure", picture, caption)
