"""Saving after every change, keeping in step with other tabs, and owning up to trouble."""

from game.app.modes import Playing
from game.app.screen import Action, Message, Question
from game.app.state import State
from game.play.attempt import Attempt
from game.play.deal import Deal
from game.rules.ids import game_by_id
from game.store.results import record_result
from game.store.settings import change_setting

PICTURE_AFTER = 0.7  # seconds
MOVED_ON = Message("This game moved on in another tab, and the table has followed it")
TROUBLES = {"full": "The browser's storage is full", "blocked": "The browser blocks storage here"}
_MAY_BE_DELETED = "This browser may delete your results; Safari does after a week away."
_CLEARED = (
    "The browser's storage was cleared, so earlier games and results were not kept. "
    "This game has been saved again."
)


def save(state: State) -> None:
    """Store the table as it stands, with its result if it has ended."""
    table = state.table
    if not isinstance(table, Playing):
        state.tab.keep_practice(table.name, table.attempt)
        return
    game = state.own_game = table.position.game
    state.tab.keep_game(game)
    state.tab.forget_practice()
    was_cleared = state.saves.was_cleared(game)
    outdate_picture(state)
    if table.history.status != "playing":
        record(state, table.attempt)
    state.saves.save(table.attempt)
    if was_cleared and not state.store.trouble:
        state.notice = Message(_CLEARED, "refusal")


def save_as_played(state: State) -> None:
    """After something that the player did, which makes this the game to return to."""
    table = state.table
    if isinstance(table, Playing):
        today = state.today
        table.attempt.note_played(today)
        if table.history.turns and table.attempt.daily == today.isoformat():
            state.today_waits = False
    save(state)
    if isinstance(table, Playing):
        state.saves.make_current(table.position.game)


def save_quietly(state: State, attempt: Attempt) -> None:
    """The clock or the help taken, which is not worth writing over another tab's moves."""
    if attempt is state.table.attempt and not isinstance(state.table, Playing):
        state.tab.keep_practice(state.table.name, attempt)
    else:
        state.saves.refresh(attempt)


def record(state: State, attempt: Attempt) -> None:
    record_result(state.store, attempt, int(state.clock.now().timestamp()))
    if attempt.history.turns:
        ask_to_persist(state)


def ask_to_persist(state: State) -> None:
    """Once, and not on arrival: some browsers put the question to the player."""
    if not state.asked_to_persist:
        state.asked_to_persist = True
        state.cue("persist")


def warn_unless_persisted(state: State, granted: bool) -> None:
    """Once ever. Not over other news, nor in the settings, where the backup is already in hand."""
    if granted or state.settings["backup_offered"] or state.notice or state.dialog:
        return
    if not state.store.trouble and state.store.texts("result:"):
        state.settings = change_setting(state.store, "backup_offered", True)
        state.notice = Message(_MAY_BE_DELETED, actions=(Action("Back up", "back-up"),))


def note_help(state: State, deal: Deal) -> None:
    """The player is about to be told something about this deal."""
    attempt, history = state.table.attempt, state.table.history
    if history.deal == deal and history.status == "playing" and "hint" not in attempt.help:
        attempt.help.add("hint")
        save_quietly(state, attempt)


def follow_other_tab(state: State) -> bool:
    """Take up what another tab has saved of this game. True if the table changed."""
    table = state.table
    if not isinstance(table, Playing):
        return False
    latest = state.saves.catch_up(table.attempt)
    if latest is table.attempt:
        return False
    state.show(Playing(latest))
    state.notice = MOVED_ON
    return True


def outdate_picture(state: State) -> None:
    """Better no picture than an old one, so it goes now; a new one is taken in a lull."""
    state.cue("forget_picture")
    state.timers.start("picture", PICTURE_AFTER, lambda: take_picture(state))


def take_picture(state: State) -> None:
    mode = state.mode
    is_under_way = isinstance(mode, Playing) and mode.history.status == "playing"
    if is_under_way and state.saves.is_as_left(mode.position.game):
        state.cue("take_picture")


def report_trouble(state: State) -> None:
    """Whichever command came upon it."""
    if state.trouble_told and state.table_in_hand:  # what was waiting may have been overtaken
        follow_other_tab(state)
    news = [_set_aside_news(key, why) for key, why in state.store.set_aside[:3]]
    if more := len(state.store.set_aside[3:]):
        news.append(f"Nor could {more} more.")
    if news:
        news.append(f"{'It has' if len(news) == 1 else 'They have'} been set aside, unchanged.")
        state.store.set_aside.clear()
    trouble = _trouble_news(state) if state.store.trouble else ""
    if trouble and trouble != state.trouble_told:
        news.append(trouble)
    state.trouble_told = trouble
    if news:
        unseen = [state.notice.text] if state.notice and state.dialog else []
        state.notice = Message(" ".join(unseen + news), "refusal")


def explain_trouble(state: State) -> None:
    if state.store.trouble:
        advice = " To keep your games, use Back up in Settings before you close this tab."
        state.dialog = Question("Not saved", _trouble_news(state) + advice, {"OK": None})


def update(state: State) -> None:
    """The page reloads, so this waits until the game is safely stored."""
    save_quietly(state, state.table.attempt)
    if state.store.trouble:
        explain_trouble(state)
    else:
        state.cue("update")


def _trouble_news(state: State) -> str:
    is_the_game = state.store.is_waiting(f"game:{state.table.position.game.id}")
    what = "this game is" if is_the_game else "your latest changes are"
    return f"{TROUBLES[state.store.trouble or 'full']}, so {what} not being saved. You can play on."


def _set_aside_news(key: str, why: str) -> str:
    kind, _, rest = key.partition(":")
    game = game_by_id(rest.partition(":")[0])
    names = {"game": "The saved game", "result": "A result", "replay": "A replay"}
    what = f"{names[kind]} of {game.name}" if game and kind in names else "A stored entry"
    return f"{'The settings entry' if kind == 'settings' else what} could not be opened: {why}."
