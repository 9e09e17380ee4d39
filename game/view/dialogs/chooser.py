"""The list of games: Puss and Pigtail first, each with its variants, and then house rules."""

from collections.abc import Mapping
from html import escape

from game.rules.catalogue import GAMES, TRAITS, Game
from game.view.figures import figures_of
from game.view.rules.diagram import miniature
from game.view.rules.summary import NUMBERS, summary


def chooser_markup(current: Game, own: Mapping[Game, str]) -> str:
    heads, lists = [], []
    for traits in TRAITS:
        head, *variants = (game for game in GAMES.values() if TRAITS.of(game) is traits)
        packs = f"{NUMBERS[traits.packs].capitalize()} pack{'s' * (traits.packs > 1)}. "
        heads.append(_button(head, head.name, current, packs))
        buttons = "".join(_button(game, game.name, current) for game in variants)
        lists.append(f"<section><h3>Variants of {escape(head.name)}</h3>{buttons}</section>")
    buttons = "".join(_button(game, name, current) for game, name in own.items())
    yours = (
        f'<section class="yours">{buttons}<button data-command="house"><b>Your rules</b> '
        "<span>Start from any game, and change it to the way you play</span></button></section>"
    )
    return "".join([*heads, yours, *lists])


def _button(game: Game, name: str, current: Game, lead: str = "") -> str:
    marked = ' aria-current="true" autofocus' if game == current else ""
    measured = "House rules" if game.is_house else prospects(game)
    return (
        f'<button data-command="game" data-value="{game.id}"{marked}>{miniature(game)}'
        f"<b>{escape(name)}</b> <span>{lead}{summary(game)}</span> "
        f"<span>{measured}</span></button>"
    )


def prospects(game: Game) -> str:
    figures = figures_of(game)
    share = 100 * figures["winnable"] / figures["deals"]
    # Where the solver left deals undecided, the true share may be higher.
    chance = f"{int(share)}%+" if figures["unknown"] else f"{share:.0f}%"
    return f"About {round(figures['moves'], -1)} moves · {chance} winnable"
