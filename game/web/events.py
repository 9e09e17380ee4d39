"""Turns clicks, keys, forms and the browser's own events into commands."""

from pyodide.ffi import JsException

from game.app.keys import ARROWS, Key, command_for
from game.app.screen import Command
from game.store.backup import MOST_BACKUP_BYTES
from game.web.dom import Element, Event, Send, by_id, document, listen, tap_time, window
from game.web.page import Page


class Events:
    def __init__(self, page: Page, send: Send) -> None:
        self._page, self._send = page, send
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        listen(page.table.element, "focusin", self._focused)
        listen(document, "input", self._input)
        listen(document, "submit", self._submit)
        listen(document, "close", self._closed, capture=True)
        for chooser in document.querySelectorAll("[data-file]"):
            listen(chooser, "change", self._file)
        listen(document, "visibilitychange", lambda _: send(Command("hidden", document.hidden)))
        listen(window, "pageshow", lambda _: send(Command("hidden", document.hidden)))
        listen(window, "pagehide", lambda _: send(Command("hidden", True)))
        listen(window, "hashchange", lambda _: send(Command("open-link", window.location.hash)))
        listen(window, "storage", lambda event: send(Command("stored-elsewhere", event.key or "")))
        listen(window, "offline-ready", lambda _: send(Command("offline-ready")))
        if document.hidden:
            send(Command("hidden", True))

    def _click(self, event: Event) -> None:
        button = event.target.closest("[data-command]")
        if not button or button.getAttribute("aria-disabled") == "true":
            return
        name, value = button.dataset.command, button.getAttribute("data-value") or ""
        if field := button.getAttribute("data-field"):
            value = by_id(field).value
        stays = button.hasAttribute("data-stays")
        if event.detail and not stays:
            document.body.classList.remove("by-keys")
            self._page.table.focus()  # so that Space draws, and does not press this again
        self._send(Command(name, value, tap_time(event)))
        if stays and not event.detail and not button.isConnected:  # it has been drawn afresh
            document.querySelector(f'[data-command="{name}"][data-value="{value}"]').focus()

    def _key(self, event: Event) -> None:
        if not hasattr(event, "code") or event.altKey or event.isComposing:  # autofill has no code
            return
        name, target = event.key.lower(), event.target
        key = Key(
            name,
            code=event.code,
            repeat=event.repeat,
            control=event.ctrlKey or event.metaKey,
            shift=event.shiftKey,
            on="field" if target.matches("input, select") else "button" * target.matches("button"),
            pile=target.getAttribute("data-pile") or "",
        )
        if key.name in ARROWS or key.name in ("tab", "enter", "m"):
            document.body.classList.add("by-keys")  # only these players need the focus outlined
        elif key.name.isdigit() or key.name == "?":
            document.body.classList.add("by-numbers")
        if command := command_for(key, self._page.screen, self._page.table.layout):
            event.preventDefault()
            self._page.pointer.cancel()
            self._send(command)

    def _focused(self, event: Event) -> None:
        if event.target.matches(".by-keys [data-pile]"):
            self._send(Command("focused", event.target.dataset.pile))

    def _input(self, event: Event) -> None:
        control = event.target
        if control.closest("#settings-form"):
            value = control.checked if control.type == "checkbox" else control.value
            self._send(Command("set", (control.name, value)))
        elif name := control.getAttribute("data-input"):
            self._send(Command(name, control.value))

    def _submit(self, event: Event) -> None:
        form = event.target
        if name := form.getAttribute("data-submit"):
            event.preventDefault()
            self._send(Command(name, form.querySelector("input").value))
        else:  # a dialog's cross; its "close" event would come only after the next key
            self._send(Command("close", form.closest("dialog").id))

    def _closed(self, event: Event) -> None:
        if not event.target.open:
            self._send(Command("close", event.target.id))

    async def _file(self, event: Event) -> None:
        chooser: Element = event.target
        if not chooser.files.length:
            return
        try:  # no more than it takes to see that a file is too large
            part = chooser.files.item(0).slice(0, MOST_BACKUP_BYTES + 1)
            data = (await part.arrayBuffer()).to_bytes()
        except JsException:
            data = None
        chooser.value = ""
        self._send(Command(chooser.dataset.file, data))
