"""The browser's storage, clock and worker, as game.app.ports describes them."""

import json
import time
from datetime import date, datetime, timedelta, timezone
from typing import Any

from pyodide.ffi import JsException, create_proxy

from game.app.browser_events import Wake, WorkerFailed, WorkerSaid
from game.app.ports import Ports
from game.store.entries import StorageError
from game.web.dom import Event, Send, Timer, window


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
    def __init__(self, send: Send) -> None:
        def on_error(event: Event) -> None:
            event.preventDefault()
            send(WorkerFailed())

        self._worker: Any = None
        self._on_message = create_proxy(lambda event: send(WorkerSaid(event.data)))
        self._on_error = create_proxy(on_error)

    def start(self) -> None:
        self._worker = window.patience.startWorker("think")
        self._worker.onmessage, self._worker.onerror = self._on_message, self._on_error

    def send(self, text: str) -> None:
        self._worker.postMessage(text)

    def stop(self) -> None:
        self._worker.onmessage = self._worker.onerror = None
        self._worker.terminate()


def browser_ports(send: Send) -> Ports:
    storages = BrowserStorage("localStorage"), BrowserStorage("sessionStorage")
    address = window.location.href.partition("#")[0]
    return Ports(*storages, BrowserClock(send), BrowserWorker(send), address)
