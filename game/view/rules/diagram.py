"""Drawings of a game's table, from its real layout."""

from collections.abc import Iterable, Mapping
from functools import cache

from game.rules.catalogue import RESERVES, Game
from game.view.table.geometry import Spot
from game.view.table.layout import lay_out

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
        f'<rect class="{game.noun(pile)}" {CARD} {placed(spot)}/>'
        for pile, spots in piles.items()
        for spot in spots
    )


@cache
def miniature(game: Game) -> str:
    piles, cards = _blank_cards(game)
    view = view_box(piles.values())
    return f'<svg class="miniature" viewBox="{view}" aria-hidden="true">{cards}</svg>'


def diagram(game: Game) -> str:
    """Each pile bears the name that records give it."""
    piles, cards = _blank_cards(game)
    names = "".join(
        f'<text class="{game.noun(pile)}" x="{spots[-1].x:.2f}" y="{spots[-1].y + 0.13:.2f}">'
        f"{pile}</text>"
        for pile, spots in piles.items()
    )
    kinds = {pile[0]: f"{game.noun(pile)}s" for pile in piles if pile[-1].isdigit()}
    if "plait" in piles and game.noun("plait") != "plait":
        kinds["plait"] = f"the {game.noun('plait')}"
    key = ", ".join(f"<b>{letter}</b> {noun}" for letter, noun in kinds.items())
    return (
        f'<figure><svg class="miniature diagram" viewBox="{view_box(piles.values())}" '
        f'aria-hidden="true">{cards}{names}</svg>'
        f'<figcaption class="aside">On a wide screen: {key}</figcaption></figure>'
    )
