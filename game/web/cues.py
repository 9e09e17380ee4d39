"""Does the things that a screen asks to happen once. game/app/cues.py lists them."""

from contextlib import suppress
from typing import Any, assert_never

from pyodide.ffi import JsException
from pyscript import document, ffi, window

from game.app import cues
from game.app.settings.backup_offer import StorageAnswered
from game.app.sharing.results import NotShared
from game.app.sharing.share import Copied
from game.store import this_browser
from game.store.entries import Storage
from game.web import sounds
from game.web.announcer import Announcer
from game.web.dom import Send, by_id, in_background
from game.web.offline import Offline
from game.web.table import TableView

_PICTURED = ("table", "track", "game-name", "deal-name", "deal-mark", "move-count", "time")
_LACKING_OR_REFUSED = (AttributeError, JsException)


class Cues:
    def __init__(self, table: TableView, storage: Storage, offline: Offline, send: Send) -> None:
        self._table, self._storage, self._send = table, storage, send
        self._offline = offline
        self._announcer = Announcer()

    def perform(self, cue: cues.Cue) -> None:
        match cue:
            case cues.DealCards() | cues.FlyCards() | cues.EndGesture():
                pass  # they are part of drawing the table
            case cues.Announce():
                self._announcer.say(cue.text)
            case cues.ForgetPicture():
                this_browser.forget_picture(self._storage)
            case cues.TakePicture():
                self._take_picture()
            case cues.Focus():
                _focus(cue.element_id)
            case cues.FocusPile():
                self._table.focus(cue.pile)
            case cues.Sound():
                sounds.play(cue)
            case cues.WakeTheCat():
                self._table.wake_the_cat()
            case cues.Download():
                _download(cue.name, cue.text)
            case cues.Copy():
                self._copy(cue.text)
            case cues.OpenShareSheet():
                self._share(cue.text)
            case cues.AskToKeepStorage():
                in_background(self._ask_to_keep_storage())
            case cues.ClearAddress():
                address = window.location.pathname + window.location.search
                window.history.replaceState(window.history.state, "", address)
            case cues.RetryLanguage():
                window.language.retry()
            case cues.Reload():
                self._offline.update()
            case _:
                assert_never(cue)

    def _take_picture(self) -> None:
        """A copy of the drawn table, which static/boot.js puts back before Python starts."""
        if self._table.dragged:
            return
        picture = {
            "stamp": window.SITE.stamp,
            "size": f"{window.innerWidth}x{window.innerHeight}",
            "game": self._table.position.game.id,
            "family": self._table.position.game.family,
            "parts": {part: by_id(part).innerHTML for part in _PICTURED},
        }
        this_browser.keep_picture(self._storage, picture)

    async def _ask_to_keep_storage(self) -> None:
        will_be_kept = False
        with suppress(*_LACKING_OR_REFUSED):
            will_be_kept = bool(await window.navigator.storage.persist())
        self._send(StorageAnswered(will_be_kept))

    def _copy(self, text: str) -> None:
        """The clipboard is asked at once, as WebKit allows it only inside the click."""

        async def wait_for(writing: Any) -> None:
            try:
                await writing
            except JsException:
                self._send(Copied(succeeded=False))
            else:
                self._send(Copied(succeeded=True))

        try:
            in_background(wait_for(window.navigator.clipboard.writeText(text)))
        except _LACKING_OR_REFUSED:
            self._send(Copied(succeeded=False))

    def _share(self, text: str) -> None:
        """The sheet is asked for at once, as the browser allows it only while the tap is fresh."""

        async def wait_for(sheet: Any) -> None:
            try:
                await sheet
            except JsException as error:
                if "AbortError" not in str(error):  # which is the player closing it
                    self._send(NotShared())

        if hasattr(window.navigator, "share"):
            in_background(wait_for(window.navigator.share(ffi.to_js({"text": text}))))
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
    link.href = window.URL.createObjectURL(window.Blob.new(ffi.to_js([text])))
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, 60_000, link.href)
