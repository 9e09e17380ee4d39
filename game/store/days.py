"""What has become of each day's deal."""

from datetime import date, timedelta

from game.play.day import Day
from game.play.results import Result
from game.play.winnable import DAYS_AHEAD, daily_number, midnight_before
from game.rules.catalogue import Game
from game.store.entries import Store, parse_date
from game.store.result_entries import read_result
from game.store.saves import Slot, is_under_way


def days_won(store: Store, today: date, game: Game | None = None) -> set[date]:
    """In that game, or in any. A day that was won early counts once it has come."""
    keys = store.keys(f"daily:{game.id}:" if game else "daily:")
    days = (parse_date(key.rpartition(":")[2]) for key in keys)
    return {day for day in days if day and day <= today}


def mark_won(store: Store, game: Game, day: date) -> None:
    store.write(f"daily:{game.id}:{day}", {})


def result_of_day(store: Store, game: Game, day: date) -> Result | None:
    return store.read(f"day:{game.id}:{day}", read_result) or _kept_by_deal(store, game, day)


def _kept_by_deal(store: Store, game: Game, day: date) -> Result | None:
    """The first release stored a day's result only under its deal. The deals come round again."""
    result = store.read(f"result:{game.id}:{daily_number(game, day.toordinal())}", read_result)
    if result and not result.apart and result.at >= midnight_before(day - timedelta(DAYS_AHEAD)):
        return result
    return None


def read_day(store: Store, game: Game, day: date) -> Day:
    result = result_of_day(store, game, day)
    is_on_time = store.text(f"daily:{game.id}:{day}") is not None
    is_won_in_time = result and result.won and result.performance and not result.late
    if is_won_in_time and not is_on_time:  # the first release did not mark a day that was won early
        mark_won(store, game, day)
        is_on_time = True
    return Day(day, result, is_on_time, is_under_way(store, Slot(game, day)))


def have_days_changed(store: Store, but: Slot | None = None) -> bool:
    """Whether `read_day` may give something new, other than by a move on the table `but`."""
    return store.has_changed("result:", "day:", "daily:", "table:", but=but.key if but else None)
