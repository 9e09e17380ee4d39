"""A question, with a button for each answer."""

from collections.abc import Callable
from typing import NamedTuple

from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, button, tag


class Answer(NamedTuple):
    code: str  # what its button sends, the same in every language
    label: str
    action: Callable[[], object] | None = None  # with none, it only closes the question


class Question(Dialog):
    """The first answer is the harmless one, and has the focus. The last one stands out."""

    id = "question"

    title: str
    text: str
    answers: tuple[Answer, ...]
    link: str = ""  # the one that it is about, to be asked about again after a reload

    def answer(self, code: str) -> Answer | None:
        return next((each for each in self.answers if each.code == code), None)

    def heading(self) -> Content:
        return self.title

    def body(self) -> Content:
        buttons = [
            button(
                each.label,
                "answer",
                each.code,
                id=f"answer-{each.code}",
                autofocus=each is self.answers[0],
                class_="primary" if each is self.answers[-1] else None,
            )
            for each in self.answers
        ]
        return tag("p", self.text, id="question-text"), tag("div", buttons, class_="row end")

    def frame(self) -> Html:
        """It has no cross, as one of the answers is always a way out."""
        return tag(
            "dialog",
            tag("div", tag("h2", id="question-title"), class_="top"),
            tag("div", id="question-body", class_="body"),
            id=self.id,
            role="alertdialog",
            aria_labelledby="question-title",
            aria_describedby="question-text",
        )
