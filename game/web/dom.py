"""The few browser calls that everything else is built on."""

from collections.abc import Callable
from functools import cache
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from game.app.command import Command

Element = Any
Event = Any
Send = Callable[[Command], None]
window = js
document = js.document


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def listen(
    target: Any, event: str, handler: Callable[[Event], object], *, capture: bool = False
) -> None:
    """For listeners that last as long as the page; the proxy is never freed."""
    target.addEventListener(event, create_proxy(handler), capture)


def tap_time(event: Event) -> float | None:
    """In seconds. A click made by a key or a screen reader is no tap."""
    return None if event.type == "click" and not event.detail else float(event.timeStamp) / 1000


def on_resize(element: Element, handler: Callable[[], None]) -> None:
    js.ResizeObserver.new(create_proxy(lambda *_: handler())).observe(element)


class Timer:
    """Starting it again puts the call off."""

    def __init__(self, action: Callable[[], object]) -> None:
        self._action = create_proxy(action)
        self._handle = 0

    def start(self, milliseconds: float) -> None:
        self.cancel()
        self._handle = js.setTimeout(self._action, milliseconds)

    def cancel(self) -> None:
        if self._handle:
            js.clearTimeout(self._handle)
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
