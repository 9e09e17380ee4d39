"""Puss's pick-up: the player puts the four reserves in order."""

from game.rules.moves import redeal_in_order
from game.view.spreads import pick_up_markup
from game.web import dialogs
from game.web.app import App
from game.web.dom import Event, by_id, listen


class Redeal:
    def __init__(self, app: App) -> None:
        self._app = app
        self._order = list("1234")
        self._list, self._accept = by_id("pick-up-order"), by_id("pick-up-accept")
        listen(self._list, "click", self._shift)
        listen(by_id("pick-up"), "keydown", self._type)
        listen(self._accept, "click", self._redeal)

    def open(self) -> None:
        hinted = self._app.suggested
        self._order = list(hinted.order if hinted and hinted.order else "1234")
        self._draw()
        dialogs.show("pick-up")
        self._accept.focus()

    def _draw(self) -> None:
        self._list.innerHTML = pick_up_markup(self._app.history.position, "".join(self._order))
        by_id("pick-up-summary").textContent = "Order: " + ", ".join(self._order)

    def _shift(self, event: Event) -> None:
        if button := event.target.closest("button"):
            digit, step = button.dataset.reserve, int(button.dataset.step)
            self._put(digit, max(0, self._order.index(digit) + step))
            same = self._list.querySelector(f'[data-reserve="{digit}"][data-step="{step}"]')
            (self._accept if event.detail else same).focus()

    def _type(self, event: Event) -> None:
        """Each digit sends its pile to the end, so typing 3142 gives that order."""
        if event.key in self._order:
            self._put(event.key, 3)
            self._accept.focus()

    def _put(self, digit: str, index: int) -> None:
        self._order.remove(digit)
        self._order.insert(index, digit)
        self._draw()

    def _redeal(self, _: Event) -> None:
        by_id("pick-up").close()
        self._app.play([redeal_in_order("".join(self._order))])
