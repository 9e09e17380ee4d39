"""What has become of each day's deal."""

from contextlib import suppress
from datetime import date, datetime, tzinfo

from game.play.statistics import Day
from game.play.winnable import daily_number
from game.rules.catalogue import Game
from game.store.entries import SaveError, Store, decode
from game.store.results import read_result


def days_won(store: Store, game: Game | None = None) -> set[str]:
    """In that game, or in any."""
    names = store.read_all(f"daily:{game.id}:" if game else "daily:", dict)
    return {name.rpartition(":")[2] for name in names}


def read_day(store: Store, game: Game, day: date, zone: tzinfo | None) -> Day:
    number = daily_number(game, day.toordinal())
    result = store.read(f"result:{game.id}:{number}", read_result)
    is_on_time = store.text(f"daily:{game.id}:{day}") is not None
    if result and not is_on_time and datetime.fromtimestamp(result.at, zone).date() < day:
        result = None  # the daily deals repeat, and this result is from an earlier round
    return Day(day, result, is_on_time, _is_begun(store, game, number))


def _is_begun(store: Store, game: Game, number: int) -> bool:
    """Without replaying the save."""
    with suppress(SaveError):
        save = decode(store.text(f"game:{game.id}") or "")
        return save.get("deal") == str(number) and bool(save.get("turns"))
    return False
