"""What one tab needs in order to come back from a reload as it was."""

from contextlib import suppress

from game.play.attempt import Attempt
from game.rules.ids import game_by_id
from game.store.entries import (
    PREFIX,
    SaveError,
    Storage,
    StorageError,
    decode,
    encode,
    parse_date,
)
from game.store.saves import Slot, read_attempt, write_attempt


class TabMemory:
    """None of it is precious, so what cannot be stored or read is simply forgotten."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._written: dict[str, str] = {}

    def slot(self) -> Slot | None:
        """The tab's own, whatever other tabs have played since."""
        game = game_by_id(self._get("tab"))
        return Slot(game, parse_date(self._get("day"))) if game else None

    def keep_slot(self, slot: Slot) -> None:
        self._set("tab", slot.game.id)
        self._set("day", str(slot.day or ""))

    def link(self) -> str:
        """One that the player has been asked about, and has not answered."""
        return self._get("link")

    def keep_link(self, link: str) -> None:
        self._set("link", link)

    def bookmark(self) -> str:
        """The lesson or puzzle on the table, and how far the player has got."""
        return self._get("bookmark")

    def keep_bookmark(self, bookmark: str) -> None:
        self._set("bookmark", bookmark)

    def practice(self) -> Attempt | None:
        """Somebody's game, which is being looked at."""
        try:
            return read_attempt(decode(self._get("practice")))
        except SaveError:
            return None

    def keep_practice(self, attempt: Attempt) -> None:
        self._set("practice", encode(write_attempt(attempt)))

    def forget_practice(self) -> None:
        self._set("practice", "")

    def _get(self, key: str) -> str:
        with suppress(StorageError):
            return self._storage.get(PREFIX + key) or ""
        return ""

    def _set(self, key: str, text: str) -> None:
        if self._written.get(key) != text:
            self._written[key] = text
            with suppress(StorageError):
                # Removed first, so that the old text is gone even if `set` fails.
                self._storage.remove(PREFIX + key)
                if text:
                    self._storage.set(PREFIX + key, text)
