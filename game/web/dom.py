"""Small helpers for the page, on top of PyScript's `document` and `window`."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

from pyscript import document, ffi, window

from game.app.command import Command

Element = Any
Event = Any
Send = Callable[[Command], None]
_tasks: set[asyncio.Task[None]] = set()


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def in_background(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    task = asyncio.create_task(work)
    _tasks.add(task)  # asyncio itself holds a task only weakly
    task.add_done_callback(_tasks.discard)
    return task


def tap_time(event: Event) -> float | None:
    """In seconds. A click made by a key or a screen reader is no tap."""
    return None if event.type == "click" and not event.detail else float(event.timeStamp) / 1000


def on_resize(element: Element, handler: Callable[[], None]) -> None:
    window.ResizeObserver.new(ffi.create_proxy(lambda *_: handler())).observe(element)


class Timer:
    """Calls its action after a delay. Starting it while it is running restarts it."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = ffi.create_proxy(action)
        self._handle = 0

    def start(self, milliseconds: float) -> None:
        self.cancel()
        self._handle = window.setTimeout(self._action, milliseconds)

    def cancel(self) -> None:
        if self._handle:
            window.clearTimeout(self._handle)
            self._handle = 0


class Writer:
    """Sets properties, or hyphenated attributes, crossing to JavaScript only for a change."""

    def __init__(self) -> None:
        self._written: dict[tuple[str, str], object] = {}
        self._element = cache(by_id)

    def set(self, element_id: str, value: object, name: str = "textContent") -> None:
        if self._written.get((element_id, name)) != value:
            self._written[element_id, name] = value
            if "-" in name:
                self._element(element_id).setAttribute(name, value)
            else:
                setattr(self._element(element_id), name, value)
