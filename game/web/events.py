"""Turns clicks, keys, forms and the browser's own events into commands."""

from typing import Literal

from pyodide.ffi import JsException

from game.app.browser_events import DialogClosed, StoredElsewhere, TabHidden, TabShown
from game.app.buttons import command_for_press
from game.app.command import Press
from game.app.help.opening import OfflineChecked
from game.app.keys import Key, command_for
from game.app.settings.language import LanguageChanged, LanguageFailed
from game.app.sharing.links import OpenLink
from game.app.table.hand import Focused, MoveFocus
from game.web import language
from game.web.dom import Element, Event, Send, by_id, document, listen, tap_time, window
from game.web.page import Page


class Events:
    def __init__(self, page: Page, send: Send) -> None:
        self._page, self._send = page, send
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)
        listen(document, "pointerdown", self._pointer_used, capture=True)
        listen(page.table.element, "focusin", self._focused)
        listen(document, "input", self._input)
        listen(document, "change", self._file)
        listen(document, "submit", self._submit)
        listen(document, "close", self._closed, capture=True)
        listen(document, "visibilitychange", self._visibility)
        listen(window, "pageshow", self._visibility)
        listen(window, "pagehide", lambda event: send(TabHidden()))
        listen(window, "hashchange", lambda event: send(OpenLink(window.location.hash)))
        listen(window, "storage", lambda event: send(StoredElsewhere(event.key or "")))
        listen(window, "offline-checked", self._offline_checked)
        listen(window, "language-changed", self._language_changed)
        listen(window, "language-failed", lambda event: send(LanguageFailed()))
        self._is_focus_shown = False
        if document.hidden:
            send(TabHidden())

    def _press(self, press: Press) -> None:
        self._send(command_for_press(press))

    def _click(self, event: Event) -> None:
        button = event.target.closest("[data-command], [data-action]")
        if not button or button.getAttribute("aria-disabled") == "true":
            return
        if button.hasAttribute("data-action"):
            command = self._page.screen.message.actions[int(button.dataset.action)].command
        else:
            field = button.getAttribute("data-field")
            value = by_id(field).value if field else button.getAttribute("data-value")
            command = command_for_press(Press(button.dataset.command, value or "", tap_time(event)))
        if event.detail and not button.hasAttribute("data-stays"):
            self._page.table.focus()  # so that Space draws, and does not press this again
        self._send(command)

    def _key(self, event: Event) -> None:
        if not hasattr(event, "code") or event.altKey or event.isComposing:  # autofill has no code
            return
        key = Key(
            event.key.lower(),
            code=event.code,
            repeat=event.repeat,
            control=event.ctrlKey or event.metaKey,
            shift=event.shiftKey,
            on=_kind_of(event.target),
            pile=event.target.getAttribute("data-pile") or "",
            is_focus_shown=self._is_focus_shown,
        )
        command = command_for(key, self._page.screen, self._page.table.layout)
        if key.name in ("tab", "enter", "m") or isinstance(command, MoveFocus):
            self._show_focus(True)
        elif key.name.isdigit() or key.name == "?":
            document.body.classList.add("by-numbers")
        if command:
            event.preventDefault()
            self._page.pointer.cancel()
            self._send(command)

    def _pointer_used(self, event: Event) -> None:
        self._show_focus(False)

    def _show_focus(self, is_shown: bool) -> None:
        """Only a player who moves the focus with the keyboard needs it outlined."""
        if is_shown != self._is_focus_shown:
            self._is_focus_shown = is_shown
            document.body.classList.toggle("by-keys", is_shown)

    def _focused(self, event: Event) -> None:
        if self._is_focus_shown and event.target.hasAttribute("data-pile"):
            self._send(Focused(event.target.dataset.pile))

    def _input(self, event: Event) -> None:
        control = event.target
        if name := control.getAttribute("data-input"):
            is_unticked = control.type == "checkbox" and not control.checked
            self._press(Press(name, "" if is_unticked else control.value, field=control.name))

    def _submit(self, event: Event) -> None:
        form = event.target
        if name := form.getAttribute("data-submit"):
            event.preventDefault()
            self._press(Press(name, form.querySelector("input").value))
        else:  # a dialog's cross; its "close" event would come only after the next key
            self._send(DialogClosed(form.closest("dialog").id))

    def _closed(self, event: Event) -> None:
        if not event.target.open:
            self._send(DialogClosed(event.target.id))

    def _visibility(self, event: Event) -> None:
        self._send(TabHidden() if document.hidden else TabShown())

    def _offline_checked(self, event: Event) -> None:
        self._send(OfflineChecked(event.detail.isReady, event.detail.isNews))

    def _language_changed(self, event: Event) -> None:
        language.follow_the_page()
        self._send(LanguageChanged())
        self._page.draw_afresh()

    async def _file(self, event: Event) -> None:
        chooser: Element = event.target
        if not chooser.hasAttribute("data-file") or not chooser.files.length:
            return
        from game.store.backup import MOST_BACKUP_BYTES

        try:  # no more than it takes to see that a file is too large
            part = chooser.files.item(0).slice(0, MOST_BACKUP_BYTES + 1)
            data = (await part.arrayBuffer()).to_bytes()
        except JsException:
            data = None
        chooser.value = ""
        self._press(Press(chooser.dataset.file, file=data))


def _kind_of(element: Element) -> Literal["", "button", "field"]:
    if element.matches("input, select"):
        return "field"
    return "button" if element.matches("button") else ""
