"""Every command, by name. The `data-command` attributes of the page are among them."""

from collections.abc import Callable
from typing import Any

from game.app.coaching import hints as coaching
from game.app.coaching import par, watching
from game.app.deals import changing as games
from game.app.deals import house, today
from game.app.describe import describe
from game.app.modes import Reviewing
from game.app.review import steps as reviewing
from game.app.saving import saves as saving
from game.app.screen import Dialog, Message, Question
from game.app.settings import dialog as preferences
from game.app.sharing import share as sharing
from game.app.state import State
from game.app.statistics import dialog as statistics
from game.app.table import moves as turns
from game.app.table import piles
from game.play.record import read_game
from game.rules.moves import DRAW, Move, redeal_in_order
from game.store.entries import PREFIX

Handler = Callable[[State, Any], object]


def _plain(handler: Callable[[State], object]) -> Handler:
    return lambda state, _: handler(state)


def _show(state: State, name: str) -> None:
    state.dialog = Dialog(name)


def _cancel(state: State) -> None:
    if isinstance(state.mode, Reviewing) and not state.table.moment.selection:
        reviewing.control(state, "close")
    else:
        turns.put_down(state)
        state.table.moment.outcome_closed = True


def _close(state: State, name: str) -> None:
    """The browser may report this late, when another dialog has taken that one's place."""
    if name in ("", state.dialog.name if isinstance(state.dialog, Dialog) else "question"):
        state.dialog = None


def _answer(state: State, label: str) -> None:
    """An answer is acted on only if the question, as it was shown, is still true."""
    shown = state.dialog
    if not isinstance(shown, Question):
        return
    if shown.answers.get(label) and not _restate(state):
        return
    assert isinstance(state.dialog, Question)
    action, state.dialog = state.dialog.answers.get(label), None
    if action:
        action()


def _restate(state: State) -> bool:
    """True if the open question has not changed."""
    shown = state.dialog
    if not isinstance(shown, Question) or not shown.restate:
        return True
    fresh = state.dialog = shown.restate()
    return fresh is not None and fresh.text == shown.text


def _redeal(state: State) -> None:
    if order := piles.chosen_order(state):
        state.dialog = None
        turns.play(state, [redeal_in_order(order)])


def _rules_open(state: State, game_id: str) -> None:
    """They were opened while the page was starting. A question has to come first."""
    if state.dialog:
        state.cue("close_dialog", "rules")
    else:
        house.show_rules(state, game_id)


def _catch_up(state: State) -> None:
    preferences.reload(state)
    if state.table_in_hand:
        saving.follow_other_tab(state)
    _restate(state)


def _stored_elsewhere(state: State, key: str) -> None:
    """With no key, everything has been cleared."""
    is_news = not key or key.startswith((f"{PREFIX}game:", f"{PREFIX}settings"))
    if is_news and not state.hidden:
        _catch_up(state)


def _set_hidden(state: State, hidden: bool) -> None:
    state.hidden = hidden
    if hidden:
        saving.take_picture(state)
    else:
        state.timers.cancel("tick")  # the clock may have been changed, so it is set afresh
        _catch_up(state)


def _offline_ready(state: State) -> None:
    if not describe(state).message.text:
        state.notice = Message("Ready for offline play")


# What the player does at the table, or chooses in a dialog, which then closes.
AT_THE_TABLE: dict[str, Handler] = {
    "tap": turns.tap,
    "lift": turns.lift,
    "drop": turns.drop,
    "pick-up": turns.pick_up,
    "put-down": _plain(turns.put_down),
    "turn-stock": turns.turn_stock,
    "place": lambda state, reserve: turns.play(state, [Move("stock", reserve)]),
    "draw": lambda state, _: turns.play(state, [DRAW]),
    "draw-until": _plain(turns.draw_until),
    "undo": _plain(turns.undo),
    "redo": _plain(turns.redo),
    "restart": lambda state, _: turns.rewind(state, 0),
    "cancel": _plain(_cancel),
    "look": piles.look,
    "new-deal": _plain(games.new_deal),
    "level": games.deal_at_level,
    "today": _plain(today.show),
    "daily": today.play,
    "par": _plain(par.show),
    "house": house.start_from,
    "share-result": _plain(sharing.share_result),
    "deal-by-number": _plain(games.ask_number),
    "deal-number": games.deal_number,
    "choose-game": _plain(games.choose),
    "game": lambda state, game_id: games.switch(state, read_game(game_id)),
    "back": lambda state, _: games.resume(state, state.own_game),
    "guide": games.learn,
    "decline-guide": games.decline_guide,
    "autoplay": preferences.answer_autoplay_offer,
    "hint": coaching.hint,
    "play-hint": _plain(turns.play_suggestion),
    "verdict": _plain(coaching.verdict),
    "watch": _plain(watching.watch),
    "watching": watching.control,
    "watch-speed": watching.set_speed,
    "review": _plain(reviewing.review_table),
    "reviewing": reviewing.control,
    "review-step": lambda state, index: reviewing.step_to(state, int(index)),
    "review-move": lambda state, index: reviewing.go_to_move(state, int(index)),
    "statistics": statistics.show,
    "review-result": statistics.review,
    "deal-again": statistics.deal_again,
    "share": _plain(sharing.share),
    "settings": _plain(preferences.show),
    "menu": lambda state, _: _show(state, "menu"),
    "keys": lambda state, _: _show(state, "keys"),
    "rules": house.show_rules,
    "saving": _plain(saving.explain_trouble),
    "update": _plain(saving.update),
}

# These leave the dialog and the message as they are, unless they have reason not to.
IN_PASSING: dict[str, Handler] = {
    "close": _close,
    "answer": _answer,
    "move-focus": lambda state, pile: state.cue("focus_pile", pile),
    "focused": turns.focus,
    "point": turns.point_at,
    "hold": turns.hold,
    "nothing": lambda _state, _: None,
    "shift-reserve": piles.shift,
    "type-reserve": piles.type_digit,
    "redeal": _plain(_redeal),
    "today-game": today.choose_game,
    "today-month": today.turn_month,
    "house-option": house.change,
    "house-estimate": _plain(house.estimate),
    "house-keep": house.keep,
    "house-forget": _plain(house.forget),
    "copy": sharing.copy,
    "download": _plain(sharing.download),
    "open-record": sharing.open_record,
    "set": lambda state, setting: preferences.change(state, *setting),
    "back-up": _plain(preferences.back_up),
    "restore": preferences.restore,
    # From the browser
    "open-link": lambda state, fragment: sharing.open_link(state, sharing.read_link(fragment)),
    "rules-open": _rules_open,
    "persisted": saving.warn_unless_persisted,
    "not-shared": sharing.copy_result,
    "copied": sharing.report_copy,
    "wake": lambda state, _: state.timers.run_due(),
    "hidden": _set_hidden,
    "stored-elsewhere": _stored_elsewhere,
    "resized": _plain(saving.outdate_picture),
    "offline-ready": _plain(_offline_ready),
    "worker-said": lambda state, text: state.jobs.receive(text),
    "worker-failed": lambda state, _: state.jobs.replace_worker(),
}
