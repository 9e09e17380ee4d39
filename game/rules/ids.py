"""From a name, or an id with house rules, to a game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from game.rules.catalogue import GAMES, Game
from game.rules.names import game_name
from game.rules.options import OPTIONS, RulesError
from game.words import _
from game.words.sentences import listed


def _essence(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold())).removeprefix("the")


_BY_NAME = {
    _essence(name): game for game in GAMES.values() for name in (game.id, game.name, *game.aliases)
}


def find_game(text: str) -> Game | None:
    """By id, name or alias, whatever the case and punctuation. A bad option raises RulesError."""
    if game := _BY_NAME.get(_essence(text)):
        return game
    name, *options = text.split(".")
    base = _BY_NAME.get(_essence(name))
    return base and with_options(base, [each.strip().lower() for each in options])


@lru_cache(64)
def game_by_id(game_id: str) -> Game | None:
    """Only by its canonical id, which is what storage and the page's buttons hold."""
    with suppress(RulesError):
        if (game := find_game(game_id)) and game.id == game_id:
            return game
    return None


def with_options(base: Game, options: Sequence[str]) -> Game:
    known, changes = OPTIONS.of(base), dict[str, Any]()
    for text in options:
        name, _dash, word = text.partition("-")
        words = {"option": re.sub(r"[^\w -]", "?", text[:40]), "game": game_name(base)}
        if name not in known:
            message = _('"{option}" is not an option of {game}; it has {choices}')
            raise RulesError(message.format(choices=listed(known), **words))
        field, values = known[name]
        if word not in values:
            message = _('"{option}" is not supported in {game}; use one of {choices}')
            choices = listed(f"{name}-{each}" for each in values)
            raise RulesError(message.format(choices=choices, **words))
        if field in changes:
            message = _('"{option}" repeats the option {name}; give it once')
            raise RulesError(message.format(name=name, **words))
        changes[field] = values[word]
    if changes.get("no_waste"):
        changes.setdefault("redeals", None)
    if changes.get("redeals", base.redeals) == 0:
        changes["fixed_pick_up"] = False  # there is nothing to pick up
    return base._replace(**changes)
