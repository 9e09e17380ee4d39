"""Everything the player has stored, as one file."""

import json
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.play.fields import excerpt
from game.play.results import forget_old_replays, read_replay, read_result
from game.play.saves import read_current, read_save
from game.play.settings import read_settings
from game.play.shelf import VERSION, Entry, SaveError, Shelf, decode, field
from game.play.winnable import read_found
from game.rules.catalogue import GAMES, Game

FORMAT = "puss-pigtail backup"
MOST_BACKUP_BYTES = 10 * 2**20
_DEAL = r"([1-9][0-9]{0,8}|deck-[0-9a-f]{16})"
_READERS: dict[str, Callable[[Entry], object]] = {
    "settings": read_settings,
    "current": read_current,
    "found:GAME": read_found,
    f"result:GAME:{_DEAL}": read_result,
    f"replay:GAME:{_DEAL}": read_replay,
    "daily:GAME:[0-9]{4}-[0-9]{2}-[0-9]{2}": dict,
    **{f"game:{game.id}": partial(read_save, game) for game in GAMES.values()},
}
_PATTERNS = [
    (re.compile(pattern.replace("GAME", f"({'|'.join(GAMES)})")), reader)
    for pattern, reader in _READERS.items()
]


class Restoration(NamedTuple):
    """What a backup would change."""

    changes: dict[str, str]
    clashes: dict[Game, str]  # saves that would replace a different game in progress


def _reader(key: str) -> Callable[[Entry], object] | None:
    return next((reader for pattern, reader in _PATTERNS if pattern.fullmatch(key)), None)


def write_backup(shelf: Shelf) -> str:
    for key in shelf.texts(""):
        if reader := _reader(key):
            shelf.read(key, reader)  # sets aside what is damaged, so that the backup will open
    entries = {
        key: text
        for key, text in sorted(shelf.texts("").items())
        if key.startswith("aside:") or _reader(key)
    }
    return json.dumps({"format": FORMAT, "version": VERSION, "entries": entries}, indent=0) + "\n"


def check_backup_size(size: int) -> None:
    if size > MOST_BACKUP_BYTES:
        raise SaveError("it is larger than 10 MB")


def read_backup(text: str) -> dict[str, str]:
    """The entries of a backup, every one checked, or SaveError."""
    check_backup_size(len(text))
    backup = decode(text.removeprefix("\ufeff"))
    if backup.get("format") != FORMAT:
        raise SaveError("it is not a Puss & Pigtail backup")
    entries: dict[str, str] = field(backup, "entries", dict)
    for key, value in entries.items():
        try:
            if not isinstance(value, str):
                raise SaveError("it is not text")
            if reader := _reader(key):
                reader(decode(value))
            elif not key.startswith("aside:"):
                raise SaveError("its name is unknown")
        except SaveError as error:
            raise SaveError(f'the entry "{excerpt(key)}" is unreadable: {error}') from None
    return entries


def plan_restoration(shelf: Shelf, entries: dict[str, str]) -> Restoration:
    """Merge: nothing that the player has now is dropped, and nothing is entered twice."""
    plan = Restoration({}, {})
    present = shelf.texts("")
    for key, text in entries.items():
        if present.get(key) == text:
            continue
        kind, _, name = key.partition(":")
        reader = _reader(key)
        if key not in present or (reader and shelf.read(key, reader) is None):
            plan.changes[key] = text
        elif kind == "game":
            mine = read_save(GAMES[name], decode(present[key]))
            if not mine.in_progress:
                plan.changes[key] = text
            elif (theirs := read_save(GAMES[name], decode(text))).in_progress and (
                (mine.history.deal, mine.history.turns)
                != (theirs.history.deal, theirs.history.turns)
            ):
                plan.clashes[GAMES[name]] = text
        elif kind in ("result", "replay"):
            result = f"result:{name}"
            old = shelf.read(result, read_result)
            if result in entries and read_result(decode(entries[result])).replaces(old):
                plan.changes[key] = text
        elif kind in ("settings", "current"):
            plan.changes[key] = text
    return plan


def restore(shelf: Shelf, plan: Restoration, *, replace_games: bool) -> None:
    """All or nothing: raises StorageError if there is no room."""
    games = {f"game:{game.id}": text for game, text in plan.clashes.items() if replace_games}
    shelf.write_all(plan.changes | games)
    forget_old_replays(shelf)
