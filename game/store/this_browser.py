"""What is stored about this browser alone, and so is left out of a backup."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress

from game.play.history import History
from game.rules.catalogue import Game
from game.rules.ids import game_by_id
from game.store.entries import PREFIX, Storage, StorageError, Store
from game.store.saves import checksum_of

_PICTURE = "picture"  # static/boot.js reads it. It is markup, so it must never come from a file
_LANGUAGE = "language"  # static/language.js keeps it
_WELCOME = "welcome"  # static/welcome.js keeps it
_TIPS = "tips"
_LEFT = "left"
_PERSISTENCE = "persistence"
SETTINGS_COPY = "copy-of-settings"


def is_backed_up(key: str) -> bool:
    """A review can be made again, and is shown unchecked, so it must not come from a file."""
    if key.startswith(("review:", "declined:", "moved:", "place:", "begun:")):
        return False
    return key not in (_PICTURE, _LANGUAGE, _WELCOME, _TIPS, _LEFT, _PERSISTENCE, SETTINGS_COPY)


def keep_picture(storage: Storage, picture: Mapping[str, object]) -> None:
    """Without a `Store`, as a picture that does not fit is no loss to tell the player of."""
    with suppress(StorageError):
        storage.set(PREFIX + _PICTURE, json.dumps(picture))


def forget_picture(storage: Storage) -> None:
    with suppress(StorageError):
        storage.remove(PREFIX + _PICTURE)


def game_left(store: Store) -> Game | None:
    """The ordinary game that was on the table before the player last went to a day's."""
    return store.read(_LEFT, lambda entry: game_by_id(str(entry.get("game"))))


def note_game_left(store: Store, game: Game) -> None:
    store.write(_LEFT, {"game": game.id})


def tips_given(store: Store) -> set[str]:
    return store.read(_TIPS, set) or set()


def add_tips_given(store: Store, marks: Iterable[str]) -> None:
    store.write(_TIPS, dict.fromkeys(sorted(marks), True))


def note_declined(store: Store, history: History) -> None:
    """A backup's game that was not chosen. Its result does not tell it from one given up here."""
    store.write(_declined_key(history), {})


def was_declined(store: Store, history: History) -> bool:
    return store.text(_declined_key(history)) is not None


def _declined_key(history: History) -> str:
    return f"declined:{history.deal.name}:{checksum_of(history)}"


def was_asked_to_keep_storage(store: Store) -> bool:
    return store.text(_PERSISTENCE) is not None


def note_asked_to_keep_storage(store: Store) -> None:
    store.write(_PERSISTENCE, {})


def note_whether_storage_is_kept(store: Store, *, will_be_kept: bool) -> None:
    store.write(_PERSISTENCE, {"refused": not will_be_kept})


def refused_to_keep_storage(store: Store) -> bool:
    return bool(store.read(_PERSISTENCE, lambda entry: entry.get("refused")))
