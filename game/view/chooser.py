"""The list of games: Puss and Pigtail first, each with its variants under it."""

from functools import cache
from html import escape

from game.rules.catalogue import GAMES, Game
from game.view.figures import figures_of
from game.view.layout import lay_out
from game.view.summary import summary

_FAMILIES = {"corner": "One pack", "plait": "Two packs"}


def chooser_markup(current: Game) -> str:
    heads, lists = [], []
    for family, packs in _FAMILIES.items():
        head, *variants = (game for game in GAMES.values() if game.family == family)
        heads.append(_button(head, current, f"{packs}. "))
        buttons = "".join(_button(game, current) for game in variants)
        lists.append(f"<section><h3>Variants of {escape(head.name)}</h3>{buttons}</section>")
    return "".join(heads + lists)


def _button(game: Game, current: Game, lead: str = "") -> str:
    marked = ' aria-current="true" autofocus' if game == current else ""
    return (
        f'<button data-command="game" data-value="{game.id}"{marked}>{miniature(game)}'
        f"<b>{escape(game.name)}</b> <span>{lead}{summary(game)}</span> "
        f"<span>{prospects(game)}</span></button>"
    )


def prospects(game: Game) -> str:
    figures = figures_of(game)
    share = 100 * figures["winnable"] / figures["deals"]
    # Where the solver left deals undecided, the true share may be higher.
    chance = f"{int(share)}%+" if figures["unknown"] else f"{share:.0f}%"
    return f"About {round(figures['moves'], -1)} moves · {chance} winnable"


@cache
def miniature(game: Game) -> str:
    """Drawn from the real layout, with a few cards on each reserve."""
    layout = lay_out(game, 1130, 645)
    cards = [
        (pile, spot)
        for pile in layout.slots
        for spot in layout.spots(
            pile, game.plait if pile == "plait" else 3 if pile[0] == "r" else 1
        )
    ]
    left, top = min(spot.x for _, spot in cards) - 0.7, min(spot.y for _, spot in cards) - 1
    right, bottom = max(spot.x for _, spot in cards) + 0.7, max(spot.y for _, spot in cards) + 1
    shapes = "".join(
        f'<rect class="{game.noun(pile)}" x="-.5" y="-.7" width="1" height="1.4" rx=".12" '
        f'transform="translate({spot.x:.2f} {spot.y:.2f})rotate({spot.angle})"/>'
        for pile, spot in cards
    )
    view = f"{left:.1f} {top:.1f} {right - left:.1f} {bottom - top:.1f}"
    return f'<svg class="miniature" viewBox="{view}" aria-hidden="true">{shapes}</svg>'
