"""The house rules that the player has kept, and their names."""

import unicodedata

from game.rules.catalogue import Game
from game.rules.ids import game_by_id
from game.store.entries import Entry, SaveError, Store, field
from game.store.saves import is_under_way, saved_slots
from game.words import _

LONGEST_NAME = 32
_BLANKS = "\u115f\u1160\u2800"  # letters and a symbol by their category, but drawn as nothing


def fault_in_name(name: str) -> str | None:
    if len(name) > LONGEST_NAME:
        message = _("the name is too long: it has {count} characters, and the limit is {most}")
        return message.format(count=len(name), most=LONGEST_NAME)
    if any(unicodedata.category(sign) in ("Cc", "Cs") for sign in name):
        return _("the name has a character that cannot be shown")
    return None


def read_name(entry: Entry) -> str:
    if fault := fault_in_name(name := field(entry, "name", str)):
        raise SaveError(fault)
    return name


def own_name(store: Store, game: Game) -> str | None:
    """None if these rules are not kept, and empty if they are kept with no name."""
    return store.read(f"rules:{game.id}", read_name) if game.is_house else None


def keep(store: Store, game: Game, name: str) -> None:
    store.write(f"rules:{game.id}", {"name": name})


def forget(store: Store, game: Game) -> None:
    """Its save and its results stay."""
    store.remove(f"rules:{game.id}")


def kept(store: Store) -> list[Game]:
    games = map(game_by_id, sorted(store.read_all("rules:", read_name)))
    return [game for game in games if game and game.is_house]


def listed(store: Store) -> list[Game]:
    """Those that are kept, and any others with a game under way, so that it can be reached."""
    played = (slot.game for slot in saved_slots(store) if is_under_way(store, slot))
    return list(dict.fromkeys([*kept(store), *(game for game in played if game.is_house)]))


def kept_as(store: Store, name: str) -> list[Game]:
    """Those whose names look like this one."""
    seen = as_it_looks(name)
    return [game for game in kept(store) if as_it_looks(own_name(store, game) or "") == seen]


def as_it_looks(name: str) -> str:
    """Without letter case, or the characters that leave no mark."""
    signs = unicodedata.normalize("NFKC", name).casefold()
    seen = (each for each in signs if unicodedata.category(each) != "Cf" and each not in _BLANKS)
    return " ".join("".join(seen).split())
