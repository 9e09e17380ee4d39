"""The browser's storage, clock and worker, as game.app.ports describes them."""

import asyncio
import json
import time
from datetime import date, datetime, timedelta, timezone
from typing import Any

from pyodide.ffi import JsException
from pyscript import PyWorker, config, ffi, window

from game.app.browser_events import Wake, WorkerFailed, WorkerSaid
from game.app.ports import Ports
from game.store.entries import StorageError
from game.web.dom import Send, Timer, in_background

_WORKER_SCRIPT = "from game.web.worker import __export__, next_report, receive"


class BrowserStorage:
    def __init__(self, area: str) -> None:
        self._area = area
        self._methods: dict[str, Any] = {}

    def _call(self, name: str, *arguments: str) -> Any:
        """Each method is looked up once, as that costs more than the call."""
        try:
            if name not in self._methods:
                storage = getattr(window, self._area)  # even this may be refused
                if not hasattr(storage, name):
                    raise StorageError("blocked")
                self._methods[name] = getattr(storage, name)
            return self._methods[name](*arguments)
        except JsException as error:
            raise StorageError("full" if "quota" in str(error).lower() else "blocked") from None

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self, prefix: str) -> list[str]:
        self.get(prefix)  # which raises StorageError if storage is blocked
        # As one string: ten thousand keys would cross from JavaScript slowly one by one.
        keys = json.loads(window.JSON.stringify(window.Object.keys(getattr(window, self._area))))
        return [key for key in keys if key.startswith(prefix)]


class BrowserClock:
    def __init__(self, send: Send) -> None:
        self._alarm = Timer(lambda: send(Wake()))

    def elapsed(self) -> float:
        return time.monotonic()

    def now(self) -> datetime:
        """Python's own clock does not know the player's time zone."""
        now = window.Date.new()
        zone = timezone(timedelta(minutes=-now.getTimezoneOffset()))
        return datetime.fromtimestamp(now.getTime() / 1000, zone)

    def date_at(self, timestamp: int) -> date:
        then = window.Date.new(1000.0 * timestamp)
        return date(then.getFullYear(), then.getMonth() + 1, then.getDate())

    def first_weekday(self) -> int:
        return int(window.language.firstWeekday())

    def wake_in(self, seconds: float) -> None:
        self._alarm.start(1000 * seconds + 1)


class BrowserWorker:
    """A PyScript worker with the page's own configuration. game/web/worker.py is its other end."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._worker: Any = None
        self._listening: asyncio.Task[None] | None = None
        # PyWorker wants an address, and in a built site the module is inside the archive.
        self._script = window.URL.createObjectURL(window.Blob.new(ffi.to_js([_WORKER_SCRIPT])))
        self._on_error = ffi.create_proxy(lambda error: send(WorkerFailed()))

    def start(self) -> None:
        interpreter = window.patience.addressOf("static/interpreter.js")
        self._worker = PyWorker(self._script, type="pyodide", version=interpreter, config=config)
        self._worker.addEventListener("error", self._on_error)
        self._listening = in_background(self._listen())

    def send(self, text: str) -> None:
        self._worker.sync.receive(text)

    def stop(self) -> None:
        if self._listening:
            self._listening.cancel()
        self._worker.removeEventListener("error", self._on_error)
        self._worker.terminate()

    async def _listen(self) -> None:
        worker = self._worker
        try:
            await worker.ready
            self._send(WorkerSaid("{}"))
            while worker is self._worker:
                self._send(WorkerSaid(await worker.sync.next_report()))
        except JsException:
            self._send(WorkerFailed())


def browser_ports(send: Send) -> Ports:
    storages = BrowserStorage("localStorage"), BrowserStorage("sessionStorage")
    address = window.location.href.partition("#")[0]
    return Ports(*storages, BrowserClock(send), BrowserWorker(send), address)
