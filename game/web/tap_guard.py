"""Keeps a press that was meant for one thing off another that has just taken its place."""

from pyscript import document, when

from game.web.dom import Element, Event, Timer

LASTS = 600  # milliseconds after the latest press that it stopped, or that made the change
_TARGETS = "button, label, select, input, dialog, #table"


class TapGuard:
    """A patch under the finger only, so a player who moves on is not kept waiting."""

    def __init__(self) -> None:
        self._element: Element = document.createElement("div")
        self._element.id = "tap-guard"
        self._press: tuple[float, float, str] | None = None
        self._covered = ""
        self._expiry = Timer(self._drop)
        when("pointerdown", document, capture=True)(self._note)
        when("pointerup", document, capture=True)(self._release)
        when("keydown", document, capture=True)(lambda _: self._drop())

    def raise_if_needed(self) -> None:
        """After a drawing that has added or removed controls."""
        if not self._press:
            return
        self._element.remove()
        x, y, pressed = self._press
        self._covered = _purpose(document.elementFromPoint(x, y))
        if self._covered != pressed:
            self._element.style.cssText = f"left:{x}px;top:{y}px"
            (document.querySelector("dialog:modal") or document.body).append(self._element)

    def _note(self, event: Event) -> None:
        if event.target != self._element:
            self._element.remove()
            self._press = event.clientX, event.clientY, _purpose(event.target)
        elif self._covered == "table":  # a player who goes on tapping there does mean the cards
            return
        self._expiry.start(LASTS)

    def _release(self, event: Event) -> None:
        """A long press makes its change as it ends."""
        if self._press is None:
            self._note(event)

    def _drop(self) -> None:
        self._press = None
        self._element.remove()


def _purpose(element: Element) -> str:
    """The same for a control that has only been drawn afresh."""
    target = element.closest(_TARGETS) if element else None
    return str(target.id or target.outerHTML) if target else ""
