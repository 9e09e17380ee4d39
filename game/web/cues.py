"""Does the things that a screen asks to happen once. game/app/cues.py lists them."""

import asyncio
import json
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, assert_never

from pyodide.ffi import JsException, to_js

from game.app import cues
from game.app.extras import ExtrasArrived, ExtrasFailed
from game.store.entries import PREFIX, Storage, StorageError
from game.web.announcer import Announcer
from game.web.dom import Send, by_id, document, js_object, window
from game.web.table import TableView

_PICTURE = PREFIX + "picture"
_PICTURED = ("table", "game-name", "deal-name", "deal-mark", "move-count", "time")
_LACKING_OR_REFUSED = (AttributeError, JsException)


class Cues:
    def __init__(self, table: TableView, storage: Storage, send: Send) -> None:
        self._table, self._storage, self._send = table, storage, send
        self._announcer = Announcer()
        self.has_extras = False
        self._running: set[asyncio.Future[None]] = set()

    def perform(self, cue: cues.Cue) -> None:
        match cue:
            case cues.DealCards() | cues.FlyCards() | cues.EndGesture():
                pass  # they are part of drawing the table
            case cues.Announce():
                self._announcer.say(cue.text)
            case cues.ForgetPicture():
                with suppress(StorageError):
                    self._storage.remove(_PICTURE)
            case cues.TakePicture():
                self._take_picture()
            case cues.Focus():
                _focus(cue.element_id)
            case cues.FocusPile():
                self._table.focus(cue.pile)
            case cues.Sound():
                self._play(cue.name)
            case cues.Download():
                _download(cue.name, cue.text)
            case cues.Copy():
                self._copy(cue.text)
            case cues.OpenShareSheet():
                self._share(cue.text)
            case cues.AskToKeepStorage():
                self._start(self._ask_to_keep_storage())
            case cues.FetchExtras():
                self._start(self._fetch_extras())
            case cues.FetchPuzzles():
                self._start(self._fetch_puzzles())
            case cues.FillRules():
                window.patience.fillRules(cue.game_id)
            case cues.CloseRules():
                by_id("rules").close()
            case cues.ClearAddress():
                address = window.location.pathname + window.location.search
                window.history.replaceState(window.history.state, "", address)
            case cues.Reload():
                window.patience.update()
            case _:
                assert_never(cue)

    def _play(self, name: cues.SoundName) -> None:
        if self.has_extras:
            from game.web import sounds

            sounds.play(name)

    def _take_picture(self) -> None:
        """A copy of the drawn table, which static/boot.js puts back before Python starts."""
        if self._table.dragged:
            return
        picture = {
            "stamp": window.patience.release.stamp,
            "size": f"{window.innerWidth}x{window.innerHeight}",
            "game": self._table.position.game.id,
            "family": self._table.position.game.family,
            "parts": {part: by_id(part).innerHTML for part in _PICTURED},
        }
        with suppress(StorageError):
            self._storage.set(_PICTURE, json.dumps(picture))

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(work)
        self._running.add(task)  # asyncio itself holds a task only weakly
        task.add_done_callback(self._running.discard)

    async def _fetch_extras(self) -> None:
        self.has_extras = await window.patience.fetchExtras()
        self._send(ExtrasArrived() if self.has_extras else ExtrasFailed())

    async def _fetch_puzzles(self) -> None:
        from game.app.puzzle_supply import PuzzlesFetched

        text = None
        with suppress(JsException):
            text = await window.patience.fetchText("game/play/puzzles.txt")
        self._send(PuzzlesFetched(text))

    async def _ask_to_keep_storage(self) -> None:
        will_be_kept = False
        with suppress(*_LACKING_OR_REFUSED):
            will_be_kept = bool(await window.navigator.storage.persist())
        if await window.patience.fetchExtras():
            from game.app.settings.backup_offer import StorageAnswered

            self._send(StorageAnswered(will_be_kept))

    def _copy(self, text: str) -> None:
        """The clipboard is asked at once, as WebKit allows it only inside the click."""
        from game.app.sharing.share import Copied

        async def wait_for(writing: Any) -> None:
            try:
                await writing
            except JsException:
                self._send(Copied(succeeded=False))
            else:
                self._send(Copied(succeeded=True))

        try:
            self._start(wait_for(window.navigator.clipboard.writeText(text)))
        except _LACKING_OR_REFUSED:
            self._send(Copied(succeeded=False))

    def _share(self, text: str) -> None:
        """The sheet is asked for at once, as the browser allows it only while the tap is fresh."""
        from game.app.sharing.results import NotShared

        async def wait_for(sheet: Any) -> None:
            try:
                await sheet
            except JsException as error:
                if "AbortError" not in str(error):  # which is the player closing it
                    self._send(NotShared())

        if hasattr(window.navigator, "share"):
            self._start(wait_for(window.navigator.share(js_object(text=text))))
        else:
            self._send(NotShared())


def _focus(element_id: str) -> None:
    element = by_id(element_id)
    element.focus()
    if element.hasAttribute("readonly"):
        element.select()


def _download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.download = name
    link.href = window.URL.createObjectURL(window.Blob.new(to_js([text])))
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
