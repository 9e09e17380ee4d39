"""Asking before anything is lost. An answer counts only if the question is still true."""

from collections.abc import Callable

from game.app.command import Buttons, DialogCommand
from game.app.state import State
from game.view.dialogs.question import Answer, Question
from game.words import _


def ask(state: State, word: Callable[[], Question | None]) -> None:
    """`word` is called again whenever storage changes. None withdraws the question."""
    if question := word():
        state.open(question, lambda shown: word() if state.store.has_changed() else shown)


def tell(state: State, title: str, text: str) -> None:
    state.open(Question(title, text, (Answer("ok", _("OK")),)))


class GiveAnswer(DialogCommand):
    code: str

    def run(self, state: State) -> None:
        shown = state.dialog_as(Question)
        if not shown or not (answer := shown.answer(self.code)):
            return
        if answer.action:
            state.store.note_change_elsewhere()  # another tab's news may still be on its way
            state.refresh_dialog()
            fresh = state.dialog_as(Question)
            if not fresh or fresh.text != shown.text:
                return
            answer = fresh.answer(self.code) or answer
        state.close_dialog()
        if answer.action:
            answer.action()


BUTTONS: Buttons = {"answer": lambda press: GiveAnswer(press.value)}
