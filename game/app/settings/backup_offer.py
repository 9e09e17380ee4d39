"""Advising a backup, once ever, if the browser will not promise to keep what is stored."""

from game.app.command import Event
from game.app.learning import offer
from game.app.screen import Action, Message
from game.app.settings.backups import BackUp
from game.app.state import State
from game.app.table import ending
from game.play.settings import Settings
from game.store import this_browser
from game.store.statistics import count_results
from game.words import _


class StorageAnswered(Event):
    will_be_kept: bool

    def run(self, state: State) -> None:
        this_browser.note_whether_storage_is_kept(state.store, will_be_kept=self.will_be_kept)
        offer_when_due(state)


def offer_when_due(state: State) -> None:
    """Between games, and in place of nothing else."""
    attempt = state.attempt
    is_playing = attempt.history.status == "playing" and (attempt.is_begun or attempt.to_beat)
    has_words = ending.shown(state) or state.notice or state.dialog or offer.message(state)
    is_elsewhere = not (state.mode.is_the_players_turn and state.play_mode.is_saved)
    is_busy = is_playing or has_words or is_elsewhere
    if state.settings.backup_offered or is_busy or state.store.error:
        return
    if this_browser.refused_to_keep_storage(state.store) and count_results(state.store):
        state.change(Settings.backup_offered, True)
        text = _("This browser may delete your results. Safari does after a week away.")
        state.notice = Message(text, actions=(Action(_("Back up"), BackUp()),))
