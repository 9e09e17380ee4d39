"""From a name, or an id with house rules, to a game."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Any

from game.rules.catalogue import GAMES, Game
from game.rules.options import OPTIONS, RulesError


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
        name, _, word = text.partition("-")
        shown = re.sub(r"[^\w -]", "?", text[:40])
        if name not in known:
            raise RulesError(
                f'"{shown}" is not an option of {base.name}; it has {", ".join(known)}'
            )
        field, values = known[name]
        if word not in values:
            choices = ", ".join(f"{name}-{each}" for each in values)
            raise RulesError(f'"{shown}" is not supported in {base.name}; use one of {choices}')
        if field in changes:
            raise RulesError(f'"{shown}" repeats the option {name}; give it once')
        changes[field] = values[word]
    if changes.get("no_waste"):
        changes.setdefault("redeals", None)
    if changes.get("redeals", base.redeals) == 0:
        changes["fixed_pick_up"] = False  # there is nothing to pick up
    return base._replace(**changes)
