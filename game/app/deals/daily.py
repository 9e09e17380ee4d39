"""The dot on the Today button, which stays until one of today's deals has been played."""

from datetime import date

from game.app.state import State
from game.rules.catalogue import GAMES
from game.store.days import read_day
from game.store.saves import slot_of


class _Mark:
    day: date | None = None  # the one that it holds for
    is_unplayed = False


def is_unplayed(state: State) -> bool:
    return state.part(_Mark).is_unplayed


def refresh_mark(state: State) -> None:
    """After every command, and so at midnight too. An ordinary move reads no storage for it."""
    mark, today, attempt = state.part(_Mark), state.today, state.attempt
    in_hand = slot_of(attempt).key if state.play_mode.is_saved else None
    has_news = state.store.has_changed("result:", "day:", "daily:") or any(
        key.startswith("table:") and key != in_hand for key in state.store.changed
    )
    if has_news or mark.day != today:
        days = [read_day(state.store, game, today) for game in GAMES.values()]
        mark.day, mark.is_unplayed = today, not any(day.is_played for day in days)
    elif attempt.is_begun and attempt.day == today:
        mark.is_unplayed = False
