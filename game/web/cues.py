"""The things that a screen asks to happen once."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException, to_js

from game.app.screen import Command
from game.store.entries import PREFIX, Storage, StorageError
from game.view.table.labels import for_speech
from game.web.dom import Send, by_id, document, js_object, window
from game.web.table import TableView

_PICTURE = PREFIX + "picture"
_PICTURED = ("table", "game-name", "deal-name", "deal-mark", "move-count", "time")
_NOTES = {"card": (240,), "home": (523, 784), "refusal": (140,), "win": (523, 659, 784, 1047, 1319)}
_VOLUME = 0.06


class Cues:
    def __init__(self, table: TableView, storage: Storage, send: Send) -> None:
        self._table, self._storage, self._send = table, storage, send
        self._audio: Any = None
        self._calls: dict[str, asyncio.Future[None]] = {}

    def perform(self, name: str, value: Any) -> None:
        if name not in ("deal", "moved", "end_gesture"):  # which are part of drawing the table
            getattr(self, name)(*([] if value is None else [value]))

    def announce(self, text: str) -> None:
        """Each announcement is a new line of the log, so none cuts off the one before."""
        log, line = by_id("announcer"), document.createElement("p")
        line.textContent = for_speech(text)
        log.append(line)
        if log.childElementCount > 4:
            log.firstChild.remove()

    def focus(self, element_id: str) -> None:
        element = by_id(element_id)
        element.focus()
        if element.hasAttribute("readonly"):
            element.select()

    def focus_pile(self, pile: str) -> None:
        self._table.focus(pile)

    def sound(self, name: str) -> None:
        """Made on the spot, so that there is nothing to download."""
        audio = self._audio = self._audio or window.AudioContext.new()
        if audio.state != "running":  # iOS suspends it for a call, or when the page is hidden
            window.Promise.allSettled(window.Array.of(audio.resume()))
        length = 0.35 if name == "win" else 0.09
        for index, hertz in enumerate(_NOTES[name]):
            start = audio.currentTime + index * length * 0.45
            tone, level = audio.createOscillator(), audio.createGain()
            tone.type, tone.frequency.value = "triangle", hertz
            level.gain.setValueAtTime(_VOLUME, start)
            level.gain.exponentialRampToValueAtTime(0.001, start + length)
            tone.connect(level).connect(audio.destination)
            tone.start(start)
            tone.stop(start + length)

    def download(self, file: tuple[str, str]) -> None:
        link = document.createElement("a")
        link.download, text = file
        link.href = window.URL.createObjectURL(window.Blob.new(to_js([text])))
        link.click()
        window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)

    def copy(self, text: str) -> None:
        self._try(lambda: window.navigator.clipboard.writeText(text), "copied", lambda _: True)

    def share(self, text: str) -> None:
        """Asked for at once, as the browser allows it only while the tap is fresh."""

        async def wait(sheet: Any) -> None:
            try:
                await sheet
            except JsException as error:
                if "AbortError" not in str(error):  # which is the player closing it
                    self._send(Command("not-shared", text))

        if hasattr(window.navigator, "share"):
            sheet = window.navigator.share(js_object(text=text))
            self._calls["share"] = asyncio.ensure_future(wait(sheet))
        else:
            self._send(Command("not-shared", text))

    def persist(self) -> None:
        self._try(lambda: window.navigator.storage.persist(), "persisted", bool)

    def close_dialog(self, name: str) -> None:
        by_id(name).close()

    def clear_address(self) -> None:
        window.history.replaceState(None, "", window.location.pathname + window.location.search)

    def update(self) -> None:
        window.patience.update()

    def take_picture(self) -> None:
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

    def forget_picture(self) -> None:
        with suppress(StorageError):
            self._storage.remove(_PICTURE)

    def _try(self, call: Callable[[], Any], report: str, succeeded: Callable[[Any], bool]) -> None:
        """A call that the browser may lack or refuse. The command `report` says how it went."""

        async def attempt() -> None:
            try:
                outcome = succeeded(await call())
            except (JsException, AttributeError):
                outcome = False
            self._send(Command(report, outcome))

        self._calls[report] = asyncio.ensure_future(attempt())
