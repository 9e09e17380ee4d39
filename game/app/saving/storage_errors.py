"""Telling the player when storage is full, blocked or damaged."""

from game.app import questions
from game.app.command import Buttons, Command
from game.app.cues import Reload
from game.app.saving import saves
from game.app.screen import Message
from game.app.state import State
from game.store.set_aside import set_aside_news
from game.words import _
from game.words.sentences import paragraph

TRY_AGAIN_AFTER = 5  # seconds


class _Reported:
    told = ""  # the last thing said about it; empty while all is being saved


def try_again(state: State) -> None:
    """After every command, as any may have made room. So may something that sends no event."""
    state.store.store_what_waits()
    if state.store.error and "storage" not in state.timers:
        state.timers.start("storage", TRY_AGAIN_AFTER)


def warning(state: State) -> str:
    """For the header."""
    return _("Not saved") if state.store.error else ""


def report(state: State) -> None:
    """Tells of any new error, whichever command came upon it. A lesson is not interrupted."""
    if state.mode.is_teaching:
        return
    reported, news = state.part(_Reported), set_aside_news(state.store.set_aside)
    state.store.set_aside.clear()
    now = _what_is_not_saved(state) if state.store.error else ""
    if now != reported.told:
        reported.told, news = now, paragraph(news, now)
    if news:
        unseen = state.notice.text if state.notice and state.dialog else ""
        state.notice = Message(paragraph(unseen, news), "refusal")


def cause(kind: str | None) -> str:
    """`kind` is "blocked" or "full", as `Store.error` and a StorageError give it."""
    if kind == "blocked":
        return _("The browser blocks storage here.")
    return _("The browser's storage is full.")


def _what_is_not_saved(state: State) -> str:
    if state.saves.is_waiting_for_room(state.attempt):
        loss = _("This game is not being saved.")
    else:
        loss = _("Your latest changes are not being saved.")
    return paragraph(cause(state.store.error), loss, _("You can play on."))


class ExplainNotSaved(Command):
    def run(self, state: State) -> None:
        if state.store.error:
            advice = _("To keep your games, use Back up in Settings before you close this tab.")
            questions.tell(state, _("Not saved"), paragraph(_what_is_not_saved(state), advice))


class Update(Command):
    """The page reloads into the new version, but only once the game is safely stored."""

    def run(self, state: State) -> None:
        saves.save_quietly(state, state.attempt)
        if state.store.error:
            state.follow_ups.append(ExplainNotSaved())
        else:
            state.cue(Reload())


BUTTONS: Buttons = {"not-saved": lambda press: ExplainNotSaved(), "update": lambda press: Update()}
