"""Draws a screen. It remembers the last one only to leave alone what has not changed."""

from collections.abc import Mapping

from pyscript import document, ffi, when, window

from game.app.browser_events import Resized
from game.app.cues import DealCards, EndGesture, FlyCards
from game.app.screen import Controls, Header, Message, Screen
from game.rules.cards import Card
from game.store.entries import Storage
from game.view.html import markup, tag
from game.view.results.track import Track
from game.view.table.geometry import Looks
from game.view.table.pace import dealing
from game.web.back_button import BackButton
from game.web.caption import put_beside_its_card
from game.web.cues import Cues
from game.web.dialogs import Dialogs
from game.web.dom import Send, Writer, by_id, on_resize
from game.web.offline import Offline
from game.web.pointer import Pointer
from game.web.table import TableView
from game.web.tap_guard import TapGuard
from game.words import _

_HEADER_IDS = Header(
    "game-name", "deal-name", "deal-mark", "move-count", "time", "verdict", "not-saved", "way-back"
)


class Page:
    def __init__(self, screen: Screen, storage: Storage, offline: Offline, send: Send) -> None:
        self.screen, self.table = screen, TableView()
        self.pointer, self._send = Pointer(self.table, send), send
        self._writer, self._dialogs, self._tap_guard = Writer(), Dialogs(), TapGuard()
        self._cues = Cues(self.table, storage, offline, send)
        self._may_be_resized = True
        self._has_caption = False
        self._widened = 0
        self._back_button = BackButton(send)
        self._draw(screen, None)
        on_resize(self.table.element, self._refit)
        when("scroll", document.body)(lambda _: self._place_caption())

    def draw(self, screen: Screen) -> None:
        old, self.screen = self.screen, screen
        self._draw(screen, old)

    def draw_afresh(self) -> None:
        """In a new language, in which a screen that is the same looks different."""
        self._writer = Writer()
        self.table.forget()
        self._dialogs.reword()
        self._draw(self.screen._replace(cues=()), None)

    def _draw(self, screen: Screen, old: Screen | None) -> None:
        """The frame goes first, as the table takes the room that is left."""
        if not old or screen.header != old.header:
            for element_id, text in zip(_HEADER_IDS, screen.header, strict=True):
                self._writer.set(element_id, text)
        if screen.track and (not old or screen.track != old.track):
            self._draw_track(screen.track)
        if not old or screen.controls != old.controls:
            self._draw_controls(screen.controls)
        self._writer.set("today-mark", _(", not yet played") if screen.is_today_unplayed else "")
        is_reframed = not old or _frame(screen) != _frame(old)
        if is_reframed:
            self._draw_frame(screen)
        has_new_message = not old or (screen.message, screen.tip) != (old.message, old.tip)
        if has_new_message:
            self._draw_message(screen.message)
            self._writer.set("tip", markup(screen.tip), "innerHTML")
        if has_new_message or is_reframed:
            self._fit_message()
            self._may_be_resized = True
        self._draw_table(screen, old)
        if has_new_message:
            self._place_caption()
        self._dialogs.draw(screen.dialog)
        if DealCards() in screen.cues and not screen.dialog and not screen.ending:
            self.table.focus()
        for cue in screen.cues:
            self._cues.perform(cue)
        self._back_button.offer(screen.ways_back)
        if not old or is_reframed or _buttons(screen) != _buttons(old):
            self.keep_focus()
            self._tap_guard.raise_if_needed()

    def _draw_table(self, screen: Screen, old: Screen | None) -> None:
        table, flying = self.table, _flying_cards(screen)
        if self._may_be_resized and self._arrange() and old:
            self.pointer.cancel()
            if flying and old.position.game == screen.position.game:
                table.show(old.drawn)  # for the cards to fly from
        delays = flying
        if old and DealCards() in screen.cues:
            table.gather()
            delays = dealing(screen.drawn)
        if not table.shows(screen.drawn) or screen.dialog:
            self.pointer.forget()
        if EndGesture() in screen.cues:
            self.pointer.rule_out_a_tap()
        table.show(screen.drawn, delays)
        self._decorate(screen)
        table.celebrate(screen.is_celebrating, screen.is_beyond_par, flying)
        self._writer.set("table", screen.status, "data-status")
        self._writer.set("table", screen.move_count, "data-moves")

    def _arrange(self) -> bool:
        """A message that makes the bar grow must not take a card out of the player's hand."""
        settings, position = self.screen.settings, self.screen.position
        self._may_be_resized = self.pointer.is_pressed and self.table.is_as_wide_for(position)
        if self._may_be_resized:
            return False
        looks = Looks(settings.left_handed, settings.foundation_labels, settings.large_index)
        return self.table.arrange(position, looks=looks, bands=settings.bands, lent=self._lent())

    def _lent(self) -> tuple[float, float]:
        """The width and height that the message has taken from the table."""
        bar = by_id("bar")
        style = window.getComputedStyle(bar)
        if style.flexDirection == "column":
            return self._widened, 0
        return 0, bar.offsetHeight - round(window.parseFloat(style.minHeight))

    def _decorate(self, screen: Screen) -> None:
        self.table.rate(screen.message.ratings)
        self.table.write_captions()
        self.table.mark(screen.marks, screen.card_marks)

    def _draw_frame(self, screen: Screen) -> None:
        game, marks = screen.position.game, document.body.dataset
        marks.game, marks.mode = game.id, screen.controls.name
        marks.frame = "ending" if screen.ending else game.family
        document.title = f"{screen.header.game} · {_('Puss & Pigtail')}"
        window.patience.applySettings(ffi.to_js(screen.settings.values))
        self._writer.set("sound", "true" if screen.settings.sound else "false", "aria-pressed")
        self._dialogs.draw_ending(screen.ending)

    def _draw_track(self, track: Track) -> None:
        write = self._writer.set
        write("track-figure", str(track.figure))
        write("track-unit", track.unit)
        write("track-passes", track.passes)
        write("track-fill", f"--place:{track.place:.3f}", "style")
        write("track-line", "past-par" if track.is_past_par else "", "className")
        for element_id, flag in (("track-par", track.par), ("track-friend", track.friend)):
            write(element_id, flag.text)
            write(element_id, "" if flag.place is None else f"--place:{flag.place:.3f}", "style")

    def _draw_controls(self, controls: Controls) -> None:
        write = self._writer.set
        # Not `disabled`, which would drop the keyboard's focus.
        for button in ("undo", "step-back"):
            write(button, "false" if controls.can_undo else "true", "aria-disabled")
        write("redo", not controls.can_redo, "hidden")
        write("watch-pause", _("Go on") if controls.is_paused else _("Pause"))
        if timeline := controls.timeline:
            slider = by_id("review-slider")
            slider.max, slider.value = timeline.length, timeline.place
            write("chart", timeline.chart.markup(), "innerHTML")

    def _draw_message(self, message: Message) -> None:
        buttons = (
            tag("button", action.label, id=f"action-{index}", data_action=index)
            for index, action in enumerate(message.actions)
        )
        self._writer.set("message", message.tone, "className")
        self._writer.set("actions", markup(buttons), "innerHTML")
        self._writer.set("message", markup(message.text), "innerHTML")
        self._writer.set("shown", message.shown.markup() if message.shown else "", "innerHTML")
        if message.caption or self._has_caption:
            self._has_caption = message.caption is not None
            by_id("message").toggleAttribute("data-beside", self._has_caption)
            by_id("message").removeAttribute("style")

    def _place_caption(self) -> None:
        if self._has_caption:
            put_beside_its_card(self.screen.message, self.table)

    def _fit_message(self) -> None:
        """A bar below the table grows by itself. A column beside it has to be widened."""
        has_words = self.screen.message.text or self.screen.tip
        for extra in range(0, 300, 20):
            self._widened = extra
            self._writer.set("body", f"--widen:{extra}px", "style")
            if not has_words or by_id("bar").scrollHeight <= by_id("bar").clientHeight:
                break

    def keep_focus(self) -> None:
        """When the control that had the focus has gone, the table takes it."""
        active = document.activeElement
        if self.screen.dialog or (active and active.hasAttribute("data-pile")):
            return
        if not active or active.tagName == "BODY" or not active.getClientRects().length:
            self.table.focus()

    def _refit(self) -> None:
        self._fit_message()
        if self._arrange():
            self.pointer.cancel()
            self.table.show(self.screen.drawn)
            self._decorate(self.screen)
            self.table.celebrate(self.screen.is_celebrating, self.screen.is_beyond_par)
            self._place_caption()
            self._send(Resized())


def _flying_cards(screen: Screen) -> Mapping[Card, int]:
    flights = (cue.cards for cue in screen.cues if isinstance(cue, FlyCards))
    return {card: delay for each in flights for card, delay in each.items()}


def _frame(screen: Screen) -> tuple[object, ...]:
    """The parts that may change the table's size."""
    return (
        screen.position.game,
        screen.header._replace(moves="", time=""),
        screen.controls.name,
        screen.settings,
        screen.ending,
    )


def _buttons(screen: Screen) -> tuple[object, ...]:
    """The parts that come and go, and may take the focus with them."""
    return screen.message.actions, screen.dialog, screen.header.way_back, screen.controls.can_redo
