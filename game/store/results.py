"""Finished games: one result for each game and deal, and the moves of the latest few."""

from datetime import date
from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.performance import Performance
from game.play.record import write_link
from game.play.results import CountedResult, Result, count_result
from game.play.winnable import is_of_this_round
from game.rules.catalogue import Game
from game.rules.ids import game_by_id
from game.solver.work import Work
from game.store.days import mark_won, result_of_day
from game.store.entries import Entry, Store, field, optional_field
from game.store.result_entries import read_result, store_result

REPLAYS_KEPT = 50


class Replay(NamedTuple):
    link: str
    at: int
    is_uncounted: bool = False  # its mistakes are still to be counted


def read_replay(entry: Entry) -> Replay:
    is_uncounted = optional_field(entry, "to_appraise", bool) or False
    return Replay(field(entry, "link", str), field(entry, "at", int), is_uncounted)


def replay_named(store: Store, name: str) -> Replay | None:
    """`name` is that of its deal, GAME:DEAL, or of its day, GAME:DATE."""
    return store.read(f"replay:{name}", read_replay)


def all_replays(store: Store) -> dict[str, Replay]:
    return store.read_all("replay:", read_replay)


def latest_replays(store: Store) -> list[tuple[str, Replay]]:
    """With their names, the latest first."""
    return sorted(all_replays(store).items(), key=lambda each: (-each[1].at, each[0]))


def name_of_days_replay(store: Store, deal: Deal, day: date, result: Result) -> str:
    """Empty if the moves of the game that gave this result are no longer kept."""
    for name in (f"{deal.game.id}:{day}", deal.name):
        replay = replay_named(store, name)
        if replay and replay.at == result.at:
            return name
    return ""


def _write_replay(store: Store, name: str, replay: Replay) -> None:
    entry = {"link": replay.link, "at": replay.at, "to_appraise": replay.is_uncounted}
    store.write(f"replay:{name}", entry)


def result_of(store: Store, deal: Deal) -> Result | None:
    return store.read(f"result:{deal.name}", read_result)


def _result_for_its_day(store: Store, attempt: Attempt) -> Result | None:
    return result_of_day(store, attempt.history.deal.game, attempt.day) if attempt.day else None


def counted_result_of(store: Store, attempt: Attempt, now: int = 0) -> CountedResult:
    stored = result_of(store, attempt.history.deal)
    return count_result(attempt, stored, now, _result_for_its_day(store, attempt))


def is_a_second_try(store: Store, attempt: Attempt) -> bool:
    stored = result_of(store, attempt.history.deal)
    is_recent = stored is not None and is_of_this_round(stored.at, attempt.day)
    return is_recent or _result_for_its_day(store, attempt) is not None


def record_result(store: Store, attempt: Attempt, now: int) -> None:
    """Enter a game that has ended, or is being given up. Entering it again changes nothing."""
    line, deal = attempt.own_line, attempt.history.deal
    old, old_for_the_day = result_of(store, deal), _result_for_its_day(store, attempt)
    effect, result, for_the_day = count_result(attempt, old, now, old_for_the_day)
    replay = Replay(write_link(line, with_moves=True), now)
    if attempt.day and attempt.is_on_time and attempt.counts and line.status == "won":
        mark_won(store, deal.game, attempt.day)
    if for_the_day and for_the_day != old_for_the_day:
        day_name = f"{deal.game.id}:{attempt.day}"
        store_result(store, f"day:{day_name}", for_the_day)
        if effect == "standing" and for_the_day.at == now:  # the deal's replay is another game's
            _keep_replay(store, day_name, replay)
    if result and result != old:
        store_result(store, f"result:{deal.name}", result)
    if effect == "new":
        _keep_replay(store, deal.name, replay._replace(is_uncounted=True))
        store.remove_once_all_is_stored(f"help:{deal.name}")


def _keep_replay(store: Store, name: str, replay: Replay) -> None:
    _write_replay(store, name, replay)
    forget_old_replays(store)


def enter_mistakes(store: Store, name: str, replay: Replay, mistakes: int) -> None:
    _write_replay(store, name, replay._replace(is_uncounted=False))
    if result := store.read(f"result:{name}", read_result):
        store_result(store, f"result:{name}", result._replace(mistakes=mistakes))


def enter_par(store: Store, deal_name: str, par: Performance) -> None:
    _enter_par(store, f"result:{deal_name}", par)


def enter_days_par(store: Store, game: Game, day: date, par: Performance) -> None:
    _enter_par(store, f"day:{game.id}:{day}", par)


def _enter_par(store: Store, key: str, par: Performance) -> None:
    result = store.read(key, read_result)
    if result and result.performance and not result.par:
        store_result(store, key, result._replace(par=par))


def forget_old_replays(store: Store) -> None:
    replays = all_replays(store)
    for name in sorted(replays, key=lambda name: replays[name].at)[:-REPLAYS_KEPT]:
        store.remove_once_all_is_stored(f"replay:{name}")


def results_of(store: Store, game: Game | None) -> Work[dict[str, Result]]:
    """Of one game or of all, by the names of their deals."""
    results = {}
    for key in store.keys(f"result:{game.id}:" if game else "result:"):
        if game_by_id(key.split(":")[1]) and (result := store.read(key, read_result)):
            results[key.removeprefix("result:")] = result
        yield 1
    return results
