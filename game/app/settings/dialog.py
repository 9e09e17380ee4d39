"""The Settings dialog, and what follows from changing a setting."""

from collections.abc import Callable

from game.app.command import Buttons, Command, DialogCommand, Event, Press
from game.app.cues import RetryLanguage
from game.app.saving import picture, storage_errors
from game.app.screen import Message
from game.app.state import Moment, State
from game.play.settings import SETTINGS, Settings
from game.rules.options import PerFamily
from game.store.settings import are_settings_waiting_for_room
from game.view.dialogs.settings import SettingsDialog
from game.view.sounds import SoundName
from game.words import _
from game.words.sentences import paragraph

_SAMPLE_SOUND: PerFamily[SoundName] = PerFamily(corner="purr", plait="riffle")


class _Language:
    failed_choice = ""  # the setting's value, if that language could not be loaded


def show(state: State, report: Callable[[], str] = str) -> None:
    def refreshed(shown: SettingsDialog) -> SettingsDialog:
        has_failed = state.part(_Language).failed_choice == state.settings.language
        return shown.but(settings=state.settings, has_language_failed=has_failed)

    state.open(refreshed(SettingsDialog(state.settings, report)), refreshed)


class ShowSettings(Command):
    def run(self, state: State) -> None:
        show(state)


class ChangeSetting(DialogCommand):
    name: str
    value: str | bool

    def run(self, state: State) -> None:
        setting = SETTINGS[self.name]
        state.change(setting, self.value)
        if setting is Settings.language:
            state.part(_Language).failed_choice = ""
            state.cue(RetryLanguage())
        if shown := state.dialog_as(SettingsDialog):
            state.update_dialog(shown.but(word_report=lambda: _report(state)))


class ToggleSound(Command):
    def run(self, state: State) -> None:
        state.change(Settings.sound, not state.settings.sound)
        state.sound(_SAMPLE_SOUND.of(state.mode.position.game))


def _report(state: State) -> str:
    if not are_settings_waiting_for_room(state.store):
        return ""
    loss = _("This setting was not stored. It holds until you leave the page.")
    return paragraph(storage_errors.cause(state.store.error), loss)


def _changed(press: Press) -> ChangeSetting:
    is_tick_box = SETTINGS[press.field].choices is None
    return ChangeSetting(press.field, bool(press.value) if is_tick_box else press.value)


class LanguageChanged(Event):
    """static/language.js has fetched the language. Words kept in the old one are dropped."""

    def run(self, state: State) -> None:
        if state.dialog and not state.dialog.survives_a_new_language:
            state.close_dialog()
        if state.mode.shows_the_game_in_hand:
            state.show(state.mode)
        else:  # a review or an exercise words its findings as it shows them, so its jobs go on
            state.moment = Moment()
        state.notice = None
        state.part(_Language).failed_choice = ""
        if (shown := state.dialog_as(SettingsDialog)) and shown.word_report is _not_loaded:
            state.update_dialog(shown.but(word_report=str))
        picture.outdate(state)


class LanguageFailed(Event):
    def run(self, state: State) -> None:
        state.part(_Language).failed_choice = state.settings.language
        if (shown := state.dialog_as(SettingsDialog)) and not shown.report:
            state.update_dialog(shown.but(word_report=_not_loaded))
            return
        news = _("Your language could not be loaded. To try again, choose it in Settings.")
        notice = state.notice or Message("", "refusal")  # at the start there may be other news
        if news not in notice.text:
            state.notice = notice._replace(text=paragraph(notice.text, news))


def _not_loaded() -> str:
    return _("That language could not be loaded. Check your connection, and reload the page.")


BUTTONS: Buttons = {
    "settings": lambda press: ShowSettings(),
    "set": _changed,
    "sound": lambda press: ToggleSound(),
}
