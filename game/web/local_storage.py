"""localStorage, with its refusals turned into StorageError."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyodide.ffi import JsException

from game.play.shelf import StorageError
from game.web.dom import window


class BrowserStorage:
    def __init__(self, area: str = "localStorage") -> None:
        self._area = area

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        try:
            storage = getattr(window, self._area)
            if not hasattr(storage, "getItem"):
                raise StorageError("blocked")
            yield storage
        except JsException as error:
            raise StorageError("full" if "quota" in str(error).lower() else "blocked") from None

    def get(self, key: str) -> str | None:
        with self._opened() as storage:
            text = storage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with self._opened() as storage:
            storage.setItem(key, text)

    def remove(self, key: str) -> None:
        with self._opened() as storage:
            storage.removeItem(key)

    def entries(self, prefix: str) -> dict[str, str]:
        with self._opened() as storage:
            # As one string: ten thousand keys would cross from JavaScript slowly one by one.
            keys = json.loads(window.JSON.stringify(window.Object.keys(storage)))
            read = storage.getItem
            texts = {key: read(key) for key in keys if key.startswith(prefix)}
        return {key: text for key, text in texts.items() if isinstance(text, str)}
