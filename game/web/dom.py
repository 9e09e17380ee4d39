"""The few browser calls that everything else is built on."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js

Element = Any
Event = Any
window = js
document = js.document


def by_id(element_id: str) -> Element:
    return document.getElementById(element_id)


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def listen(target: Any, event: str, handler: Callable[[Event], object]) -> None:
    """For listeners that last as long as the page; the proxy is never freed."""
    target.addEventListener(event, create_proxy(handler))


def on_resize(element: Element, handler: Callable[[], None]) -> None:
    js.ResizeObserver.new(create_proxy(lambda *_: handler())).observe(element)


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.href = js.URL.createObjectURL(js.Blob.new(to_js([text])))
    link.download = name
    link.click()
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)


def on_file(
    chooser: Element,
    check_size: Callable[[int], None],
    use: Callable[[bytes], None],
    refuse: Callable[[Exception], None],
) -> None:
    """Read the file picked in an <input>. `check_size` and `use` reject it with a ValueError."""

    async def read(_: Event) -> None:
        if file := chooser.files.item(0):
            try:
                check_size(file.size)
                use((await file.arrayBuffer()).to_bytes())
            except (ValueError, JsException) as error:
                refuse(error)
        chooser.value = ""

    listen(chooser, "change", read)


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


class Text:
    """An element's text, written only when it changes."""

    def __init__(self, element_id: str) -> None:
        self.element = by_id(element_id)
        self._text: str | None = None

    def set(self, text: str) -> None:
        if text != self._text:
            self._text = self.element.textContent = text
