"""Advising a backup, once ever, if the browser will not promise to keep what is stored."""

from game.app.command import Buttons, DialogCommand, Event
from game.app.screen import Action, Message
from game.app.state import State
from game.play.settings import Settings
from game.words import _


class StorageAnswered(Event):
    will_be_kept: bool

    def run(self, state: State) -> None:
        is_busy = state.notice or state.dialog or state.store.trouble
        if self.will_be_kept or state.settings.backup_offered or is_busy:
            return
        if state.store.texts("result:"):
            state.change(Settings.backup_offered, True)
            text = _("This browser may delete your results. Safari does after a week away.")
            state.notice = Message(text, actions=(Action(_("Back up"), BackUp()),))


class BackUp(DialogCommand):
    needs_extras = True

    def run(self, state: State) -> None:
        from game.app.settings.backups import back_up

        state.notice = None  # it may be the one that advised this
        back_up(state)


BUTTONS: Buttons = {"back-up": lambda press: BackUp()}
