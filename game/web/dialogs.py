"""Draws the dialog of a screen, and the end of a game."""

from pyscript import document

from game.view.dialogs.dialog import Dialog
from game.view.html import Html, markup
from game.view.results.ending import Ending
from game.web.dom import Element, by_id
from game.web.redraw import redraw
from game.words import _


class Dialogs:
    def __init__(self) -> None:
        self._shown: Dialog | None = None
        self._ending: Ending | None = None

    def draw(self, dialog: Dialog | None) -> None:
        old, self._shown = self._shown, dialog
        if dialog is old or dialog == old:
            return
        if old and (not dialog or dialog.id != old.id):
            by_id(old.id).close()
        if not dialog:
            return
        if not by_id(dialog.id):
            document.body.insertAdjacentHTML("beforeend", dialog.frame())
        element, body = by_id(dialog.id), by_id(f"{dialog.id}-body")
        by_id(f"{dialog.id}-title").innerHTML = markup(dialog.heading())
        if element.open:
            _update(element, body, markup(dialog.body()))
        else:
            _open(element, body, markup(dialog.body()))

    def reword(self) -> None:
        """The open one is drawn again by the next `draw`."""
        self._shown = None
        for cross in document.querySelectorAll("dialog .close"):
            cross.setAttribute("aria-label", _("Close"))

    def draw_ending(self, ending: Ending | None) -> None:
        """It is not modal, and the cards make room for it: the whole table stays in view."""
        old, self._ending = self._ending, ending
        if ending == old:
            return
        dialog = by_id("outcome")
        if ending is None:
            dialog.close()
            return
        by_id("outcome-title").textContent = ending.title
        redraw(by_id("outcome-body"), markup(ending.body()))
        dialog.className = ending.status
        if not dialog.open:
            dialog.show()
            by_id("outcome-title").focus()  # not a button, which a hurried Space would press


def _open(element: Element, body: Element, contents: Html) -> None:
    typed = {box.id: box.value for box in body.querySelectorAll("[data-keeps-text]")}
    body.innerHTML = contents
    for box_id, text in typed.items():
        by_id(box_id).value = by_id(box_id).value or text
    element.showModal()
    if not document.activeElement.hasAttribute("aria-current"):
        element.scrollTop = 0
    if document.activeElement.matches("input:not([type])"):
        document.activeElement.select()


def _update(element: Element, body: Element, contents: Html) -> None:
    """If a button that was pressed by key is drawn afresh, the new one takes the focus."""
    pressed = element.querySelector("button:focus-visible")
    redraw(body, contents)
    if not element.contains(document.activeElement):
        same = (each for each in body.querySelectorAll("button") if each.isEqualNode(pressed))
        first = body.querySelector("[autofocus]") or element.querySelector("select, button")
        next(same, first).focus(preventScroll=True)
