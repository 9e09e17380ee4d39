"""Telling the player when storage is full, blocked or damaged."""

from game.app import questions
from game.app.command import Buttons, Command
from game.app.cues import Reload
from game.app.saving import saves
from game.app.screen import Message
from game.app.state import State
from game.rules.ids import game_by_id
from game.rules.names import game_name
from game.store.saves import slot_of
from game.words import _, ngettext
from game.words.sentences import as_sentence, paragraph

MOST_NAMED = 3  # of the entries that were set aside


class _Trouble:
    told = ""  # the last thing said about it; empty while all is being saved


def warning(state: State) -> str:
    """For the header."""
    return _("Not saved") if state.part(_Trouble).told else ""


def report(state: State) -> None:
    """After every command, whichever one came upon the trouble."""
    trouble, news = state.part(_Trouble), _set_aside_news(state.store.set_aside)
    state.store.set_aside.clear()
    now = _what_is_not_saved(state) if state.store.error else ""
    if now != trouble.told:
        trouble.told, news = now, paragraph(news, now)
    if news:
        unseen = state.notice.text if state.notice and state.dialog else ""
        state.notice = Message(paragraph(unseen, news), "refusal")


def cause(kind: str | None) -> str:
    """`kind` is "blocked" or "full", as `Store.error` and a StorageError give it."""
    if kind == "blocked":
        return _("The browser blocks storage here.")
    return _("The browser's storage is full.")


def _what_is_not_saved(state: State) -> str:
    if state.store.is_waiting(slot_of(state.attempt).key):
        loss = _("This game is not being saved.")
    else:
        loss = _("Your latest changes are not being saved.")
    return paragraph(cause(state.store.error), loss, _("You can play on."))


def _set_aside_news(entries: list[tuple[str, str]]) -> str:
    if not entries:
        return ""
    sentences = [paragraph(_not_opened(key), as_sentence(why)) for key, why in entries[:MOST_NAMED]]
    if count := len(entries[MOST_NAMED:]):
        more = ngettext(
            "{count} more entry could not be opened.",
            "{count} more entries could not be opened.",
            count,
        )
        sentences.append(more.format(count=count))
    kept = ngettext(
        "It has been set aside, unchanged.", "They have been set aside, unchanged.", len(entries)
    )
    return paragraph(*sentences, kept)


def _not_opened(key: str) -> str:
    kind, _colon, rest = key.partition(":")
    game = game_by_id(rest.partition(":")[0])
    of_a_game = {
        "game": _("The saved game of {game} could not be opened."),
        "table": _("A day's game of {game} could not be opened."),
        "day": _("A day's result of {game} could not be opened."),
        "result": _("A result of {game} could not be opened."),
        "replay": _("A replay of {game} could not be opened."),
    }
    if game and kind in of_a_game:
        return of_a_game[kind].format(game=game_name(game))
    if kind == "settings":
        return _("The entry with your settings could not be opened.")
    return _("A stored entry could not be opened.")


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
