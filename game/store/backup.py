"""Everything the player has stored, as one file."""

import json
import re
from collections.abc import Callable
from functools import partial

from game.play.errors import excerpt
from game.rules.ids import game_by_id
from game.store.dealer import read_found
from game.store.entries import VERSION, Entry, SaveError, Store, decode, field
from game.store.house_rules import read_name
from game.store.results import read_replay, read_result
from game.store.saves import read_current, read_save
from game.store.settings import read_settings
from game.words import _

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
    "rules:GAME": read_name,
}
_PATTERNS = [
    (re.compile(pattern.replace("GAME", "[^:]+")), reader) for pattern, reader in _READERS.items()
]


def reader_for(key: str) -> Callable[[Entry], object] | None:
    if ":" in key:
        if not (game := game_by_id(key.split(":")[1])):
            return None
        if key == f"game:{game.id}":
            return partial(read_save, game)
    return next((reader for pattern, reader in _PATTERNS if pattern.fullmatch(key)), None)


def write_backup(store: Store) -> str:
    for key in store.texts(""):
        if reader := reader_for(key):
            store.read(key, reader)  # sets aside what is damaged, so that the backup will open
    entries = {
        key: text
        for key, text in sorted(store.texts("").items())
        if key.startswith("aside:") or reader_for(key)
    }
    return json.dumps({"format": FORMAT, "version": VERSION, "entries": entries}, indent=0) + "\n"


def read_backup(data: bytes) -> dict[str, str]:
    """The entries of a backup, every one checked, or SaveError."""
    if len(data) > MOST_BACKUP_BYTES:
        raise SaveError(_("it is larger than 10 MB"))
    if not data.strip():
        raise SaveError(_("it is empty"))
    backup = decode(data.decode("utf-8-sig", "replace"))
    if backup.get("format") != FORMAT:
        raise SaveError(_("it is not a Puss & Pigtail backup"))
    entries: dict[str, str] = field(backup, "entries", dict)
    for key, value in entries.items():
        try:
            if not isinstance(value, str):
                raise SaveError(_("it is not text"))
            if reader := reader_for(key):
                reader(decode(value))
            elif not key.startswith("aside:"):
                raise SaveError(_("its name is unknown"))
        except SaveError as error:
            message = _('the entry "{key}" is unreadable: {cause}')
            raise SaveError(message.format(key=excerpt(key), cause=error)) from None
    return entries
