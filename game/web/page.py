"""Draws a screen. It remembers the last one only to leave alone what has not changed."""

from game.app.screen import Command, Controls, Header, Message, Screen
from game.store.entries import Storage
from game.view.controls import buttons_markup
from game.web.cues import Cues
from game.web.dialogs import Dialogs
from game.web.dom import Send, Writer, by_id, document, js_object, on_resize, window
from game.web.pointer import Pointer
from game.web.table import TableView
from game.web.tap_guard import TapGuard

_HEADER = Header(
    "game-name", "deal-name", "deal-mark", "move-count", "time", "verdict", "not-saved", "way-back"
)


class Page:
    def __init__(self, screen: Screen, storage: Storage, send: Send) -> None:
        self.screen, self.table = screen, TableView()
        self.pointer, self._send = Pointer(self.table, send), send
        self._writer, self._dialogs, self._shield = Writer(), Dialogs(), TapGuard()
        self._cues = Cues(self.table, storage, send)
        self._draw(screen, None)
        on_resize(self.table.element, self._refit)

    def draw(self, screen: Screen) -> None:
        old, self.screen = self.screen, screen
        self._draw(screen, old)

    def _keep_focus(self) -> None:
        """When the control that had the focus has gone, the table takes it."""
        active = document.activeElement
        if self.screen.dialog or (active and active.hasAttribute("data-pile")):
            return
        if not active or active.tagName == "BODY" or not active.getClientRects().length:
            self.table.focus()

    def _draw(self, screen: Screen, old: Screen | None) -> None:
        """The frame goes first, as the table takes the room that is left."""
        cues, table = dict(screen.cues), self.table
        for element_id, text in zip(_HEADER, screen.header, strict=True):
            self._writer.set(element_id, text)
        self._draw_controls(screen.controls)
        is_reframed = not old or _frame(screen) != _frame(old)
        if is_reframed:
            self._draw_frame(screen)
        if self._draw_message(screen.message) or is_reframed:
            self._fit_message()
        if is_reframed and table.arrange(screen.position, screen.settings) and old:
            self.pointer.cancel()
            if "moved" in cues:
                table.show(old.position)  # for the cards to fly from
        if old and "deal" in cues:
            table.gather()
        if not table.shows(screen.position) or "end_gesture" in cues:
            self.pointer.forget()
        table.show(screen.position, cues.get("moved", ()))
        self._decorate(screen)
        table.celebrate(screen.outcome, len(cues.get("moved", ())))
        self._dialogs.draw(screen.dialog)
        if "deal" in cues and not screen.dialog and not screen.outcome:
            table.focus()
        self._writer.set("table", screen.status, "data-status")
        self._writer.set("table", screen.move_count, "data-moves")
        for name, value in screen.cues:
            self._cues.perform(name, value)
        if not old or is_reframed or _buttons(screen) != _buttons(old):
            self._keep_focus()
            self._shield.raise_if_needed()

    def _decorate(self, screen: Screen) -> None:
        self.table.rate(screen.message.ratings)
        self.table.write_captions(screen.score)
        self.table.mark(screen.marks, screen.card_marks)

    def _draw_frame(self, screen: Screen) -> None:
        game, marks = screen.position.game, document.body.dataset
        marks.game, marks.family, marks.mode = game.id, game.family, screen.controls.name
        document.title = f"{screen.header.game} · Puss & Pigtail"
        window.patience.dress(js_object(**screen.settings))
        self._dialogs.draw_outcome(screen.outcome)
        for control in by_id("settings-form").elements:
            value = screen.settings[control.name]
            setattr(control, "checked" if isinstance(value, bool) else "value", value)

    def _draw_controls(self, controls: Controls) -> None:
        write = self._writer.set
        # Not `disabled`, which would drop the keyboard's focus.
        write("undo", str(not controls.can_undo).lower(), "aria-disabled")
        write("redo", str(not controls.can_redo).lower(), "aria-disabled")
        write("today-mark", ", not yet played" * controls.today_waits)
        write("watch-pause", "Go on" if controls.paused else "Pause")
        if controls.scrubber:
            slider = by_id("review-slider")
            slider.max, slider.value = controls.scrubber.length, controls.scrubber.place
            write("chart", controls.scrubber.chart, "innerHTML")

    def _draw_message(self, message: Message) -> bool:
        write = self._writer.set
        write("message", message.tone, "className")
        write("actions", buttons_markup(message.actions), "innerHTML")
        return write("message", message.text)

    def _fit_message(self) -> None:
        """A bar below the table grows by itself. A column beside it has to be widened."""
        bar = by_id("bar")
        for extra in range(0, 300, 20):
            self._writer.set("body", f"--widen:{extra}px", "style")
            if (
                not (self.screen.message.text or self.screen.outcome)
                or bar.scrollHeight <= bar.clientHeight
            ):
                break

    def _refit(self) -> None:
        self._fit_message()
        if self.table.arrange(self.screen.position, self.screen.settings):
            self.pointer.cancel()
            self.table.show(self.screen.position)
            self._decorate(self.screen)
            self.table.celebrate(self.screen.outcome)
            self._send(Command("resized"))


def _frame(screen: Screen) -> tuple[object, ...]:
    """The parts that may change the table's size."""
    return (
        screen.position.game,
        screen.header.game,
        screen.controls.name,
        screen.settings,
        screen.outcome,
    )


def _buttons(screen: Screen) -> tuple[object, ...]:
    """The parts that come and go, and may take the focus with them."""
    return screen.message.actions, screen.dialog, screen.header.way_back
