"""Presses a button for a finger, as a browser drops many taps that a player means.

It makes no click of a touch that is slow, wanders, follows a flick, or has a thumb down beside it.
"""

from pyscript import document, ffi, when, window

from game.web.dom import Event

_PRESSABLE = "button, summary, label:has([type=checkbox], [type=radio])"


class TouchButtons:
    def __init__(self) -> None:
        self._was_taken = False  # by the browser, to scroll or to zoom
        for kind in ("touchstart", "pointercancel"):
            when(kind, document, capture=True, passive=True)(self._note)
        when("touchend", document)(self._press)

    def _note(self, event: Event) -> None:
        self._was_taken = event.type == "pointercancel"

    def _press(self, event: Event) -> None:
        control, touch = event.target.closest(_PRESSABLE), event.changedTouches.item(0)
        if not control or self._was_taken or event.defaultPrevented:
            return
        if not event.cancelable and control.closest(":modal"):
            return  # it has only stopped a dialog that was still scrolling
        if control.contains(document.elementFromPoint(touch.clientX, touch.clientY)):
            if event.cancelable:
                event.preventDefault()  # or the browser might click it too
            options = ffi.to_js({"bubbles": True, "cancelable": True, "detail": 1})
            control.dispatchEvent(window.MouseEvent.new("click", options))
