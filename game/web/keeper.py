"""Saving after every change, and telling the player when that goes wrong."""

import time
from contextlib import suppress

from game.play.results import record_result
from game.play.saves import Saves
from game.play.shelf import PREFIX, Shelf, StorageError
from game.play.sitting import Sitting
from game.rules.catalogue import GAMES, Game
from game.web import dialogs
from game.web.dom import Text, window
from game.web.local_storage import BrowserStorage
from game.web.picture import Picture

_TROUBLES = {
    "full": "The browser's storage is full, so this game is not being saved. You can play on.",
    "blocked": "The browser blocks storage here, so this game is not being saved. You can play on.",
}
_CLEARED = (
    "The browser's storage was cleared, so earlier games and results were not kept. "
    "This game has been saved again."
)
_TAB_GAME = PREFIX + "tab"


class Keeper:
    def __init__(self) -> None:
        storage = BrowserStorage()
        self.shelf = Shelf(storage)
        self.saves = Saves(self.shelf)
        self.picture = Picture(storage)
        self._tab = BrowserStorage("sessionStorage")
        self._warning = Text("not-saved")
        self._reported: str | None = None
        self._asked_to_persist = False

    def current_game(self) -> Game:
        """A tab that reloads returns to its own game, whatever other tabs have chosen since."""
        with suppress(StorageError):
            if game := GAMES.get(self._tab.get(_TAB_GAME) or ""):
                return game
        return self.saves.current_game()

    def make_current(self, game: Game) -> None:
        self.saves.make_current(game)
        with suppress(StorageError):
            self._tab.set(_TAB_GAME, game.id)

    def record(self, sitting: Sitting) -> None:
        record_result(self.shelf, sitting, int(time.time()))
        if sitting.history.turns:
            self.ask_to_persist()

    def save(self, sitting: Sitting) -> str:
        """Returns any news for the player."""
        game = sitting.history.deal.game
        cleared = self.saves.was_cleared(game)
        self.picture.outdate()
        if sitting.history.status != "playing":
            self.record(sitting)
        self.saves.save(sitting)
        if cleared:
            self.make_current(game)
        return self.news() or (_CLEARED if cleared and not self.shelf.trouble else "")

    def news(self) -> str:
        trouble = self.shelf.trouble
        self._warning.set("Not saved" if trouble else "")
        if self.shelf.set_aside:
            key, why = self.shelf.set_aside[0]
            self.shelf.set_aside.clear()
            game = GAMES.get(key.removeprefix("game:"))
            what = f"The saved game of {game.name}" if game else "A stored entry"
            return f"{what} could not be opened: {why}. It has been set aside, unchanged."
        is_new, self._reported = trouble != self._reported, trouble
        return _TROUBLES[trouble] if trouble and is_new else ""

    def explain_trouble(self) -> None:
        advice = " To keep your games, use Back up in Settings before you close this tab."
        dialogs.tell("Not saved", _TROUBLES[self.shelf.trouble or "full"] + advice)

    def ask_to_persist(self) -> None:
        """Not on arrival: some browsers put the question to the player."""
        manager = getattr(window.navigator, "storage", None)
        if not self._asked_to_persist and hasattr(manager, "persist"):
            self._asked_to_persist = True
            window.Promise.allSettled(window.Array.of(window.navigator.storage.persist()))
