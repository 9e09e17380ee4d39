"""Versioned JSON entries in the browser's storage, which may be full, blocked or damaged."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple, Protocol, TypeVar
from zlib import crc32

from game.words import _

PREFIX = "puss-pigtail:"  # every project site of one GitHub owner shares one storage
VERSION = 1
MOST_NESTING = 16
_EVERYTHING = ""  # among the changed keys: any entry may have changed
LEFT_OUT = object()  # as the value of an optional field
Entry = dict[str, Any]
T = TypeVar("T")
_COMPACT = json.JSONEncoder(separators=(",", ":"))


class StorageError(Exception):
    """The browser refused; the message is "full" or "blocked"."""


class SaveError(ValueError):
    """An entry that this version cannot read; the message says why."""


def damaged(name: str) -> SaveError:
    """The error for a field that is of the right type, but cannot be used."""
    return SaveError(_('its "{name}" is damaged').format(name=name))


class Storage(Protocol):
    """localStorage. Any call may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self, prefix: str) -> list[str]: ...


def encode(entry: Entry) -> str:
    fields = {name: value for name, value in entry.items() if value is not LEFT_OUT}
    return _COMPACT.encode({"version": VERSION, **fields})


def decode(text: str) -> Entry:
    _check_nesting(text)
    try:
        entry = json.loads(text)
    except ValueError:
        raise SaveError(_("it is not valid JSON")) from None
    if not isinstance(entry, dict):
        raise SaveError(_("it is not a JSON object"))
    version = field(entry, "version", int)
    if version > VERSION:
        raise SaveError(_("it comes from a newer version"))
    if version != VERSION:
        raise SaveError(_("its version is unknown"))
    return entry


def _check_nesting(text: str) -> None:
    """The parser recurses, and in the browser a full stack is fatal, not an exception."""
    if text.count("[") + text.count("{") <= MOST_NESTING:
        return
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    depth = 0
    for bracket in re.finditer(r"[][{}]", outside_strings):
        depth += 1 if bracket[0] in "[{" else -1
        if depth > MOST_NESTING:
            raise SaveError(_("it is nested more than {most} deep").format(most=MOST_NESTING))


def field(entry: Entry, name: str, kind: type[T]) -> T:
    value = entry.get(name)
    if not isinstance(value, kind) or type(value) is not kind:
        raise SaveError(_('its "{name}" is missing or damaged').format(name=name))
    if isinstance(value, int) and not 0 <= value < 10**11:
        raise SaveError(_('its "{name}" is out of range').format(name=name))
    return value


def optional_field(entry: Entry, name: str, kind: type[T]) -> T | None:
    return None if entry.get(name) is None else field(entry, name, kind)


def parsed_field(entry: Entry, name: str, parse: Callable[[str], T | None]) -> T | None:
    """An optional text, for which `parse` gives None if it is damaged."""
    if not (text := optional_field(entry, name, str)):
        return None
    if (value := parse(text)) is None:
        raise damaged(name)
    return value


def parse_date(text: str) -> date | None:
    """None unless it is a day of the calendar, written as YYYY-MM-DD."""
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).isoformat() == text and 2000 <= day.year < 9000:
            return day
    return None


def aside_key(key: str, text: str) -> str:
    return f"aside:{key}:{crc32(text.encode(errors='replace')):08x}"


class SetAside(NamedTuple):
    """An entry that could not be read, and has been moved out of the way."""

    key: str
    why: str


class _Waiting(NamedTuple):
    """An entry that the browser refused."""

    text: str
    replaces: str | None  # what was stored at the time
    merge: Callable[[Entry], Entry] | None


class Store:
    """Never raises: what cannot be stored is kept in memory, and stored when there is room."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, _Waiting] = {}
        self._guarded: set[str] = set()  # unreadable, and not yet copied aside
        self._superseded: set[str] = set()  # to be removed when nothing is waiting
        self._refusal = "full"
        self.set_aside: list[SetAside] = []  # for the page to report
        # The keys that have changed during this command, so that what shows them can be refreshed.
        self._changed = {_EVERYTHING}

    def has_changed(self, *prefixes: str, but: str | None = None) -> bool:
        """Whether an entry under one of these prefixes has changed. With none, any entry counts."""
        keys = self._changed - {but}
        return _EVERYTHING in keys or any(key.startswith(prefixes or "") for key in keys)

    def was_written(self, key: str) -> bool:
        return key in self._changed

    def note_change_elsewhere(self, browser_key: str = "") -> None:
        """Another tab has changed this entry. With no key, it may have changed any."""
        if not browser_key or browser_key.startswith(PREFIX):
            self._changed.add(browser_key.removeprefix(PREFIX))

    def forget_changes(self) -> None:
        self._changed.clear()

    @property
    def error(self) -> str | None:
        """Why something is not being saved: "full" or "blocked"."""
        self._yield_to_other_tabs()
        return self._refusal if self._unsaved else None

    def is_readable(self) -> bool:
        try:
            self._storage.get(PREFIX)
        except StorageError:
            return False
        return True

    def is_waiting(self, key: str) -> bool:
        return key in self._unsaved

    def stored(self, key: str) -> str | None:
        try:
            return self._storage.get(PREFIX + key)
        except StorageError:
            return None

    def text(self, key: str) -> str | None:
        self._yield_to_other_tabs()
        return self._unsaved[key].text if key in self._unsaved else self.stored(key)

    def keys(self, prefix: str) -> list[str]:
        try:
            stored = [key.removeprefix(PREFIX) for key in self._storage.keys(PREFIX + prefix)]
        except StorageError:
            stored = []
        unsaved = [key for key in self._unsaved if key.startswith(prefix) and key not in stored]
        return stored + unsaved

    def read(self, key: str, parse: Callable[[Entry], T]) -> T | None:
        text = self.text(key)
        return None if text is None else self._parsed(key, text, parse)

    def read_all(self, prefix: str, parse: Callable[[Entry], T]) -> dict[str, T]:
        """The readable entries under a prefix, by the rest of their keys."""
        values = {key: self.read(key, parse) for key in self.keys(prefix)}
        return {key.removeprefix(prefix): each for key, each in values.items() if each is not None}

    def write(
        self, key: str, entry: Entry, *, merge: Callable[[Entry], Entry] | None = None
    ) -> None:
        """Stored fields that `entry` does not name are kept, as a later version may need them.

        `merge` joins it with another tab's entry, should one be stored while this waits. It
        gives an empty entry to leave the other tab's alone, as happens if there is no `merge`.
        """
        with suppress(SaveError):
            entry = decode(self.text(key) or encode({})) | entry
        self._unsaved[key] = _Waiting(encode(entry), self.stored(key), merge)
        self._superseded.discard(key)
        self._changed.add(key)
        self.store_what_waits()

    def store_what_waits(self) -> None:
        """For whenever room may have come back."""
        self._yield_to_other_tabs()
        for each, waiting in list(self._unsaved.items()):
            try:
                if each in self._guarded:
                    self._move_aside(each)
                self._storage.set(PREFIX + each, waiting.text)
                del self._unsaved[each]
            except StorageError as error:
                self._refusal = str(error)
        while self._superseded and not self._unsaved:
            self.remove(self._superseded.pop())

    def write_all(self, texts: dict[str, str]) -> None:
        """Store every one of these, or raise StorageError and store none."""
        before: dict[str, str | None] = {}
        try:
            for key, text in texts.items():
                if key in self._guarded:
                    self._move_aside(key)
                old = self._storage.get(PREFIX + key)
                self._storage.set(PREFIX + key, text)
                before[key] = old
        except StorageError:
            for key, old in reversed(before.items()):
                if old is None:
                    self._storage.remove(PREFIX + key)
                else:
                    self._storage.set(PREFIX + key, old)
            raise
        for key in texts:
            self._unsaved.pop(key, None)
            self._superseded.discard(key)
        self._changed.add(_EVERYTHING)

    def remove_once_all_is_stored(self, key: str) -> None:
        """For an entry that another replaces. If that one is only in memory, it may yet be lost."""
        if self._unsaved.keys() - {key}:
            self._superseded.add(key)
        else:
            self.remove(key)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._changed.add(key)
        try:
            self._storage.remove(PREFIX + key)
        except StorageError as error:
            self._refusal = str(error)

    def _yield_to_other_tabs(self) -> None:
        """If another tab has stored an entry that is waiting here, the other tab's is newer."""
        for key, waiting in list(self._unsaved.items()):
            theirs = self.stored(key)
            if theirs is None or theirs == waiting.replaces:
                continue
            del self._unsaved[key]
            if waiting.merge and (merged := self._parsed(key, theirs, waiting.merge)):
                self._unsaved[key] = _Waiting(encode(merged), theirs, waiting.merge)

    def _parsed(self, key: str, text: str, parse: Callable[[Entry], T]) -> T | None:
        try:
            return parse(decode(text))
        except SaveError as error:
            if key not in self._guarded:
                self.set_aside.append(SetAside(key, str(error)))
                self._guarded.add(key)
            try:
                self._move_aside(key)
            except StorageError as refusal:
                self._refusal = str(refusal)
            return None

    def _move_aside(self, key: str) -> None:
        text = self._storage.get(PREFIX + key)
        if text is not None:
            self._storage.set(PREFIX + aside_key(key, text), text)
            self._storage.remove(PREFIX + key)
        self._guarded.discard(key)
