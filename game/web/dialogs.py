"""Draws the dialog of a screen, and the end of a game."""

from game.app.screen import Dialog, Outcome, Question
from game.view.controls import answers_markup
from game.web.dom import by_id, document, window


class Dialogs:
    def __init__(self) -> None:
        self._shown: Dialog | None = None
        self._outcome: Outcome | None = None

    def draw(self, wanted: Dialog | Question | None) -> None:
        if isinstance(wanted, Question):
            texts = {"question-title": wanted.title, "question-text": wanted.text}
            wanted = Dialog("question", texts, {"question-answers": answers_markup(wanted.answers)})
        old, self._shown = self._shown, wanted
        if wanted == old:
            return
        if old and (not wanted or wanted.name != old.name):
            by_id(old.name).close()
            old = None
        if wanted:
            self._fill(wanted, old or Dialog(""))

    def _fill(self, dialog: Dialog, old: Dialog) -> None:
        for name, parts, old_parts in (
            ("textContent", dialog.texts, old.texts),
            ("innerHTML", dialog.markup, old.markup),
            ("value", dialog.values, old.values),
        ):
            for element_id, content in parts.items():
                is_redrawn = dialog.markup.get(element_id) != old.markup.get(element_id)
                if is_redrawn or content != old_parts.get(element_id):
                    setattr(by_id(element_id), name, content)
        element = by_id(dialog.name)
        if dialog.name == "rules":
            window.patience.fillRules(dialog.subject)
        if not element.open:
            element.showModal()
            if not document.activeElement.hasAttribute("aria-current"):
                element.scrollTop = 0
            if document.activeElement.matches("input:not([type])"):
                document.activeElement.select()
        elif not element.contains(document.activeElement):  # it went with the old markup
            (element.querySelector("[autofocus]") or element.querySelector("select")).focus()

    def draw_outcome(self, outcome: Outcome | None) -> None:
        """It is not modal, and lies in the bar: the whole table stays in view."""
        old, self._outcome = self._outcome, outcome
        if outcome == old:
            return
        dialog = by_id("outcome")
        if outcome is None:
            dialog.close()
            return
        by_id("outcome-title").textContent = outcome.title
        by_id("outcome-text").textContent = outcome.text
        by_id("outcome-news").textContent = outcome.news
        by_id("outcome-medal").innerHTML = outcome.medal
        dialog.className = outcome.status
        if not dialog.open:
            dialog.show()
            by_id("outcome-title").focus()  # not a button, which a hurried Space would press
