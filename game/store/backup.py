"""Everything the player has stored, as one file."""

import json
from collections.abc import Callable

from game.play.errors import excerpt
from game.rules.ids import game_by_id
from game.solver.work import Work
from game.store.dealer import read_found
from game.store.entries import (
    VERSION,
    Entry,
    SaveError,
    Store,
    aside_key,
    decode,
    field,
    parse_date,
)
from game.store.help import read_taken
from game.store.house_rules import read_name
from game.store.progress import read_faults
from game.store.result_entries import read_result
from game.store.results import read_replay
from game.store.saves import read_current, read_save, slot_named
from game.store.settings import read_settings
from game.store.this_browser import is_backed_up
from game.words import _

FORMAT = "puss-pigtail backup"
MOST_BACKUP_BYTES = 10 * 2**20
_READERS: dict[str, Callable[[Entry], object]] = {
    "found": read_found,
    "result": read_result,
    "day": read_result,
    "daily": dict,
    "replay": read_replay,
    "help": read_taken,
    "rules": read_name,
    "faults": read_faults,
}


def is_known(key: str) -> bool:
    """Any other entry is carried along unread, as a later version may have stored it."""
    kind, _colon, name = key.partition(":")
    if kind in _READERS or kind == "table":
        return game_by_id(name.partition(":")[0]) is not None
    return key in ("settings", "current") or slot_named(key) is not None


def check(key: str, text: str) -> None:
    """Raises SaveError if this version knows the entry and cannot read it."""
    if not is_known(key):
        return
    kind, entry = key.partition(":")[0], decode(text)
    if kind in ("day", "daily", "table") and not parse_date(key.rpartition(":")[2]):
        raise SaveError(_("there is no such date"))
    if kind in _READERS:
        _READERS[kind](entry)
    elif key == "settings":
        read_settings(entry)
    elif key == "current":
        read_current(entry)
    elif slot := slot_named(key):
        read_save(slot, entry)


def write_backup(store: Store) -> Work[str]:
    """What is damaged goes in as set aside, so that the backup will open."""
    lines = {}
    for key in sorted(store.keys("")):
        if not is_backed_up(key) or (text := store.text(key)) is None:
            continue
        name = key
        try:
            check(key, text)
        except SaveError:
            name = aside_key(key, text)
        lines[name] = f"{json.dumps(name)}: {json.dumps(text)}"
        yield 1
    entries = ",\n".join(lines.values())
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "entries": {{\n{entries}\n}}}}\n'


def is_a_backup(data: bytes) -> bool:
    return f'"{FORMAT}"' in _as_text(data)


def _as_text(data: bytes) -> str:
    return data.decode(json.detect_encoding(data), "replace")


def read_backup(data: bytes) -> Work[dict[str, str]]:
    """The entries of a backup, every one checked, or SaveError."""
    if len(data) > MOST_BACKUP_BYTES:
        raise SaveError(_("it is larger than 10 MB"))
    if not data.strip():
        raise SaveError(_("it is empty"))
    backup = decode(_as_text(data)) if is_a_backup(data) else {}
    if backup.get("format") != FORMAT:
        raise SaveError(_("it is not a Puss & Pigtail backup"))
    entries: dict[str, str] = field(backup, "entries", dict)
    yield len(entries)
    entries = {key: value for key, value in entries.items() if is_backed_up(key)}
    for key, value in entries.items():
        try:
            if not isinstance(value, str):
                raise SaveError(_("it is not text"))
            check(key, value)
        except SaveError as error:
            message = _('the entry "{key}" is unreadable: {cause}')
            raise SaveError(message.format(key=excerpt(key), cause=error)) from None
        yield 1
    return entries
