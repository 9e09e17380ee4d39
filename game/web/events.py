"""Turns clicks, keys, forms and the browser's own events into commands."""

from typing import Literal

from pyodide.ffi import JsException
from pyscript import document, when, window

from game.app.browser_events import DialogClosed, StoredElsewhere, TabHidden, TabShown
from game.app.buttons import command_for_press
from game.app.command import Press
from game.app.keys import Key, command_for
from game.app.settings.dialog import LanguageChanged, LanguageFailed
from game.app.sharing.links import OpenLink
from game.app.table.hand import Focused, MoveFocus
from game.store.backup import MOST_BACKUP_BYTES
from game.web import language
from game.web.dom import Element, Event, Send, by_id, tap_time
from game.web.page import Page


def bind_controls(page: Page, send: Send) -> None:
    """Buttons and forms. A control names its command in a data attribute."""

    @when("click", document)
    def click(event: Event) -> None:
        button = event.target.closest("[data-command], [data-action]")
        if not button or button.getAttribute("aria-disabled") == "true":
            return
        if button.hasAttribute("data-action"):
            command = page.screen.message.actions[int(button.dataset.action)].command
        else:
            field = button.getAttribute("data-field")
            value = by_id(field).value if field else button.getAttribute("data-value")
            command = command_for_press(Press(button.dataset.command, value or "", tap_time(event)))
        if event.detail and not button.hasAttribute("data-stays"):
            page.table.focus()  # so that Space draws, and does not press this again
        send(command)

    @when("input", document)
    def change_field(event: Event) -> None:
        control = event.target
        if name := control.getAttribute("data-input"):
            is_unticked = control.type == "checkbox" and not control.checked
            value = "" if is_unticked else control.value
            send(command_for_press(Press(name, value, field=control.name)))

    @when("change", document)
    async def choose_file(event: Event) -> None:
        chooser = event.target
        if not chooser.hasAttribute("data-file") or not chooser.files.length:
            return
        try:  # no more than it takes to see that a file is too large
            part = chooser.files.item(0).slice(0, MOST_BACKUP_BYTES + 1)
            data = (await part.arrayBuffer()).to_bytes()
        except JsException:
            data = None
        chooser.value = ""
        send(command_for_press(Press(chooser.dataset.file, file=data)))

    @when("submit", document)
    def submit(event: Event) -> None:
        form = event.target
        if name := form.getAttribute("data-submit"):
            event.preventDefault()
            send(command_for_press(Press(name, form.querySelector("input").value)))
        else:  # a dialog's cross; its "close" event would come only after the next key
            send(DialogClosed(form.closest("dialog").id))

    @when("close", document, capture=True)
    def close_dialog(event: Event) -> None:
        if not event.target.open:
            send(DialogClosed(event.target.id))
            page.keep_focus()  # the welcome opened before there was anything to give it back to


def bind_keyboard(page: Page, send: Send) -> None:
    is_focus_shown = False

    def show_focus(is_shown: bool) -> None:
        """Only a player who moves the focus with the keyboard needs it outlined."""
        nonlocal is_focus_shown
        if is_shown != is_focus_shown:
            is_focus_shown = is_shown
            document.body.classList.toggle("by-keys", is_shown)

    @when("keydown", document)
    def press_key(event: Event) -> None:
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
            is_focus_shown=is_focus_shown,
        )
        command = command_for(key, page.screen, page.table.layout)
        if key.name in ("tab", "enter", "m") or isinstance(command, MoveFocus):
            show_focus(True)
        elif key.name.isdigit() or key.name == "?":
            document.body.classList.add("by-numbers")
        if command:
            event.preventDefault()
            page.pointer.cancel()
            send(command)

    @when("pointerdown", document, capture=True)
    def use_pointer() -> None:
        show_focus(False)

    @when("focusin", "#table")
    def focus_pile(event: Event) -> None:
        if is_focus_shown and event.target.hasAttribute("data-pile"):
            send(Focused(event.target.dataset.pile))


def bind_browser(page: Page, send: Send) -> None:
    @when("visibilitychange", document)
    @when("pageshow", window)
    def show_or_hide() -> None:
        send(TabHidden() if document.hidden else TabShown())

    @when("pagehide", window)
    def leave() -> None:
        send(TabHidden())

    @when("hashchange", window)
    def follow_link() -> None:
        send(OpenLink(window.location.hash))

    @when("storage", window)
    def hear_other_tab(event: Event) -> None:
        send(StoredElsewhere(event.key or ""))

    @when("language-changed", window)
    def change_language() -> None:
        language.follow_the_page()
        send(LanguageChanged())
        page.draw_afresh()

    @when("started", window)  # after any early tap, which would clear the notice
    @when("language-failed", window)
    def keep_language() -> None:
        if window.language.hasFailed:
            send(LanguageFailed())

    if document.hidden:
        send(TabHidden())


def _kind_of(element: Element) -> Literal["", "button", "field"]:
    if element.matches("input, select"):
        return "field"
    return "button" if element.matches("button") else ""
