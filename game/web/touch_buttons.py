"""Presses a button for a finger, as a browser drops many taps that a player means.

It makes no click of a touch that is slow, wanders, follows a flick, or has a thumb down beside it.
"""

from pyscript import document, ffi, when, window

from game.web.dom import Event

_PRESSABLE = "button, summary, label:has([type=checkbox], [type=radio])"


def bind() -> None:
    when("touchend", document)(_press)


def _press(event: Event) -> None:
    """A touch that has scrolled something cannot be cancelled, and is no tap."""
    control, touch = event.target.closest(_PRESSABLE), event.changedTouches.item(0)
    if not control or not event.cancelable or event.defaultPrevented:
        return
    if control.contains(document.elementFromPoint(touch.clientX, touch.clientY)):
        event.preventDefault()  # or the browser might click it too
        options = ffi.to_js({"bubbles": True, "cancelable": True, "detail": 1})
        control.dispatchEvent(window.MouseEvent.new("click", options))
