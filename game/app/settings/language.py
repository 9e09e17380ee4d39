"""After the setting has changed, static/language.js fetches the language, and reports here."""

from game.app.command import Event
from game.app.saving import picture
from game.app.screen import Message
from game.app.state import State
from game.words import _


class LanguageChanged(Event):
    """Whatever was put into words before is dropped. The screen is worded afresh anyway."""

    def run(self, state: State) -> None:
        if state.dialog and state.dialog.id != "settings":
            state.close_dialog()
        state.show(state.mode)
        state.notice = None
        _report(state, "")
        picture.outdate(state)


class LanguageFailed(Event):
    def run(self, state: State) -> None:
        text = _("That language could not be loaded. Check your connection, and reload the page.")
        state.notice = Message(text, "refusal")
        _report(state, text)


def _report(state: State, text: str) -> None:
    if state.dialog and state.dialog.id == "settings":
        state.update_dialog(state.dialog.but(report=text))
