"""The page's side of sw.js: offline play, updates, and having a snapshot made."""

from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, ffi, when, window

from game.app.help import OfflineChecked
from game.web.dom import Event, Send, by_id, in_background

LOOK_FOR_UPDATES_EVERY = 3_600_000  # milliseconds
# Private windows and plain http have no service workers.
_LACKING_OR_REFUSED = (AttributeError, JsException)


class Offline:
    def __init__(self, send: Send) -> None:
        self._send = send
        self._registration: Any = None

    async def prepare(self) -> None:
        try:
            workers = window.navigator.serviceWorker
            # An earlier registration comes first: it serves whether or not the server answers.
            self._registration = await workers.getRegistration()
            if not self._registration or self._registration.scope != _own_folder():
                await self._register()
        except _LACKING_OR_REFUSED:
            self._send(OfflineChecked(is_ready=False))
            return
        when("message", workers)(self._hear)
        when("online", window)(self._register_if_cut_off)
        self._watch_for_updates()
        await workers.ready
        when("language-changed", window)(self._ask_to_complete)
        self._ask_to_complete()

    def update(self) -> None:
        """Reloads the page into the new version."""
        if waiting := self._registration.waiting:
            when("controllerchange", window.navigator.serviceWorker)(_reload)
            waiting.postMessage("take over")
        else:  # another tab has let it in already
            _reload()

    async def _register(self) -> None:
        options = ffi.to_js({"updateViaCache": "none"})  # a checkout's sw.js imports its list
        self._registration = await window.navigator.serviceWorker.register("sw.js", options)

    async def _register_if_cut_off(self) -> None:
        if not self._registration.active:
            with suppress(JsException):
                await self._register()

    def _ask_to_complete(self) -> None:
        self._registration.active.postMessage(f"check {window.SITE.stamp} {window.language.code}")

    def _hear(self, event: Event) -> None:
        marks = document.body.dataset
        if event.data != "offline ready" or hasattr(marks, "offline"):
            return
        marks.offline = "ready"
        self._send(OfflineChecked(is_ready=True))
        if not hasattr(marks, "snapshot"):
            _make_snapshot()

    def _watch_for_updates(self) -> None:
        registration = self._registration

        def offer_if_waiting() -> None:
            if registration.waiting and registration.active:
                by_id("update").hidden = False

        def follow_installing() -> None:
            if registration.installing:
                when("statechange", registration.installing)(offer_if_waiting)

        async def look() -> None:
            if not document.hidden:
                with suppress(JsException):
                    await registration.update()

        when("updatefound", registration)(follow_installing)
        when("visibilitychange", document)(look)
        window.setInterval(ffi.create_proxy(look), LOOK_FOR_UPDATES_EVERY)
        follow_installing()
        offer_if_waiting()
        if not registration.installing:
            in_background(look())


def _own_folder() -> str:
    return str(window.URL.new(".", window.location.href).href)


def _reload() -> None:
    window.location.reload()


def _make_snapshot() -> None:
    address = window.patience.addressOf("static/interpreter.js")
    maker = window.Worker.new(address, ffi.to_js({"type": "module", "name": "snapshot"}))

    def finish(event: Event) -> None:
        event.preventDefault()
        maker.terminate()
        document.body.dataset.snapshot = "made" if event.type == "message" else "failed"

    when("message", maker)(finish)
    when("error", maker)(finish)
