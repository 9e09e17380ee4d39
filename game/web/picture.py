"""A disposable copy of the drawn table, which static/boot.js puts back before Python starts."""

import json
from contextlib import suppress

from game.play.shelf import PREFIX, Storage, StorageError
from game.web.dom import Timer, by_id, document, window

KEY = PREFIX + "picture"
PARTS = ("table", "game-name", "deal-name", "deal-mark", "move-count", "time")


class Picture:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._idle = Timer(self.take)
        self._may_exist = True

    def outdate(self) -> None:
        """Better no picture than an old one, so it goes now; a new one is taken in a lull."""
        if self._may_exist:
            self._may_exist = False
            with suppress(StorageError):
                self._storage.remove(KEY)
        self._idle.start(700)

    def take(self) -> None:
        if document.body.dataset.mode == "review" or document.querySelector(".dragged"):
            return
        picture = {
            "stamp": window.patience.release.stamp,
            "size": f"{window.innerWidth}x{window.innerHeight}",
            "game": document.body.dataset.game,
            "family": document.body.dataset.family,
            "parts": {part: by_id(part).innerHTML for part in PARTS},
        }
        self._may_exist = True
        with suppress(StorageError):
            self._storage.set(KEY, json.dumps(picture))
