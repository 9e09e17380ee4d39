"""The list of games: Puss and Pigtail first, each with its variants under it."""

from html import escape

from game.rules.catalogue import GAMES, Game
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
        f'<button data-command="game" data-value="{game.id}"{marked}>'
        f"<b>{escape(game.name)}</b> <span>{lead}{summary(game)}</span></button>"
    )
