"""Storing the game in hand, and taking up what another tab has stored."""

from game.app.cues import AskToKeepStorage
from game.app.modes import Playing
from game.app.saving import picture
from game.app.screen import Message
from game.app.state import State
from game.play.attempt import Attempt
from game.store import this_browser
from game.store.help import help_on
from game.store.migration import mend_saves, move_daily_save
from game.store.results import record_result
from game.store.saves import slot_of
from game.store.settings import have_settings_changed, load_settings
from game.words import _


def save(state: State) -> None:
    """Store the game in hand as it stands, with its result if it has ended."""
    mode, attempt = state.play_mode, state.attempt
    if not mode.is_saved:
        state.tab.keep_practice(attempt)
        return
    slot = slot_of(attempt)
    if not slot.day:
        state.own_game = slot.game
    elif slot != state.own_slot:
        this_browser.note_game_left(state.store, state.own_game)
    state.own_slot = slot
    state.tab.keep_slot(slot)
    state.tab.forget_practice()
    was_cleared = state.saves.was_cleared(slot)
    picture.outdate(state)
    if attempt.history.status != "playing":
        record(state, attempt)
    state.saves.save(attempt)
    if was_cleared and not state.store.error:
        text = _(
            "The browser's storage was cleared, so your earlier games and results are gone. "
            "This game has been saved again."
        )
        state.notice = Message(text, "refusal")


def save_as_played(state: State) -> None:
    """After something that the player did, which makes this the game to return to."""
    if state.play_mode.is_saved:
        attempt = state.attempt
        attempt.note_played(state.today)
        attempt.help |= help_on(state.store, attempt.history.deal, attempt.day)
    save(state)
    if state.play_mode.is_saved:
        state.saves.make_current(state.own_slot)


def save_quietly(state: State, attempt: Attempt) -> None:
    """Store a new time or the help taken, unless another tab has saved moves since."""
    if attempt is state.attempt and not state.play_mode.is_saved:
        state.tab.keep_practice(attempt)
    else:
        state.saves.refresh(attempt)


def record(state: State, attempt: Attempt) -> None:
    """Enter the result of a game that has ended, or is being given up."""
    record_result(state.store, attempt, state.timestamp)
    if attempt.is_begun:
        ask_to_keep_storage(state)


def ask_to_keep_storage(state: State) -> None:
    """Once ever, and not on arrival, because some browsers put the question to the player."""
    if not this_browser.was_asked_to_keep_storage(state.store):
        this_browser.note_asked_to_keep_storage(state.store)
        state.cue(AskToKeepStorage())


def take_up_stored_game(state: State) -> bool:
    """Show the save, if it is no longer the game in hand. True if the table changed."""
    if not state.play_mode.is_saved:
        return False
    latest = _moved_to_its_day(state) or state.saves.catch_up(state.attempt)
    if latest is state.attempt:
        return False
    state.show(Playing(latest))
    return True


def _moved_to_its_day(state: State) -> Attempt | None:
    """A tab of the first release may have put a day's deal in place of the game in hand."""
    slot = slot_of(state.attempt)
    if slot.day or state.saves.is_as_left(slot):
        return None
    table = move_daily_save(state.store, slot.game, state.today) or state.saves.moved_to(slot)
    if not table or not (attempt := state.saves.load(table)):
        return None
    state.own_slot = table
    state.tab.keep_slot(table)
    return attempt


def mend_after_other_tabs(state: State) -> None:
    """One of them may be of the first release."""
    if mend_saves(state.store, state.today) and state.mode.shows_the_game_in_hand:
        follow_other_tab(state)


def follow_other_tab(state: State) -> bool:
    """True if the table changed."""
    has_changed = take_up_stored_game(state)
    if has_changed:
        state.notice = Message(
            _("This game was played on in another tab. This is where it stands.")
        )
    return has_changed


def refresh_settings(state: State) -> None:
    """Another tab, or a restore, may have changed them."""
    if have_settings_changed(state.store):
        state.settings = load_settings(state.store)
