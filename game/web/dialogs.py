"""Opening dialogs, and asking the player a question."""

from collections.abc import Callable, Mapping
from functools import cache

from game.web.dom import Element, Event, by_id, document, listen


def show(name: str) -> Element:
    dialog = by_id(name)
    while other := document.querySelector("dialog:modal"):
        other.close()
    dialog.showModal()
    return dialog


def tell(title: str, text: str) -> None:
    ask(title, text, {"OK": None})


def ask(title: str, text: str, answers: Mapping[str, Callable[[], object] | None]) -> None:
    """The first answer is the harmless one, and has the focus. Escape does nothing at all."""
    by_id("question-title").textContent = title
    by_id("question-text").textContent = text
    row, actions = by_id("question-answers"), _actions()
    row.replaceChildren()
    actions.clear()
    actions.update(answers)
    for index, answer in enumerate(answers):
        button = document.createElement("button")
        button.textContent = answer
        button.className = "primary" if index == len(answers) - 1 else ""
        row.append(button)
    show("question")
    row.firstChild.focus()


@cache
def _actions() -> dict[str, Callable[[], object] | None]:
    actions: dict[str, Callable[[], object] | None] = {}

    def on_click(event: Event) -> None:
        if button := event.target.closest("button"):
            by_id("question").close()
            if action := actions[button.textContent]:
                action()

    listen(by_id("question-answers"), "click", on_click)
    return actions
