"""Finished games: one result for each game and deal, and the moves of the latest few."""

from contextlib import suppress
from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.performance import Performance, parse_performance
from game.play.record import read_record, write_link
from game.play.results import CountedResult, Result, count_result
from game.rules.catalogue import Game
from game.rules.ids import game_by_id
from game.store.entries import Entry, Store, field, optional_field, parsed_field
from game.store.saves import read_help, read_level, read_timed

REPLAYS_KEPT = 50


class Replay(NamedTuple):
    link: str
    at: int
    is_uncounted: bool = False  # its mistakes are still to be counted


def read_result(entry: Entry) -> Result:
    return Result(
        field(entry, "won", bool),
        field(entry, "moves", int),
        field(entry, "seconds", int),
        read_help(entry),
        optional_field(entry, "score", int),
        field(entry, "at", int),
        read_timed(entry),
        optional_field(entry, "mistakes", int),
        parsed_field(entry, "feat", parse_performance),
        parsed_field(entry, "par", parse_performance),
        read_level(entry),
        bool(optional_field(entry, "late", bool)),
    )


def write_result(result: Result) -> Entry:
    """Thousands are stored, so what is optional is left out where it is empty."""
    entry = result._asdict()
    entry["feat"] = entry.pop("performance")  # its name in storage
    optional = {name: entry.pop(name) for name in ("feat", "par", "level", "late")}
    return entry | {
        name: str(value) if isinstance(value, Performance) else value
        for name, value in optional.items()
        if value
    }


def read_replay(entry: Entry) -> Replay:
    is_uncounted = optional_field(entry, "to_appraise", bool) or False
    return Replay(field(entry, "link", str), field(entry, "at", int), is_uncounted)


def _write_replay(store: Store, name: str, replay: Replay) -> None:
    entry = {"link": replay.link, "at": replay.at, "to_appraise": replay.is_uncounted}
    store.write(f"replay:{name}", entry)


def name_of(deal: Deal) -> str:
    return f"{deal.game.id}:{deal.key}"


def result_of(store: Store, deal: Deal) -> Result | None:
    return store.read(f"result:{name_of(deal)}", read_result)


def counted_result_of(store: Store, attempt: Attempt, now: int = 0) -> CountedResult:
    return count_result(attempt, result_of(store, attempt.history.deal), now)


def record_result(store: Store, attempt: Attempt, now: int) -> None:
    """Enter a game that has ended, or is being given up. Entering it again changes nothing."""
    history, name = attempt.history, name_of(attempt.history.deal)
    old = result_of(store, history.deal)
    _, result, daily = count_result(attempt, old, now)
    if daily:
        store.write(f"daily:{history.deal.game.id}:{daily}", {})
    if result is None or result == old:
        return
    _write(store, name, result)
    if result.replaces(old):
        _write_replay(
            store, name, Replay(write_link(history, with_moves=True), now, is_uncounted=True)
        )
        forget_old_replays(store)


def _write(store: Store, name: str, result: Result) -> None:
    store.write(
        f"result:{name}",
        write_result(result),
        merge=lambda theirs: write_result(result.merged(read_result(theirs))),
    )


def next_uncounted(store: Store) -> tuple[str, Replay] | None:
    """The latest game whose mistakes are not yet counted. Damaged ones are skipped."""
    replays = store.read_all("replay:", read_replay)
    for name in sorted(replays, key=lambda name: -replays[name].at):
        if replays[name].is_uncounted:
            with suppress(RecordError):
                read_record(replays[name].link)
                return name, replays[name]
    return None


def enter_mistakes(store: Store, name: str, replay: Replay, mistakes: int) -> None:
    """Unless another game of that deal has taken its place meanwhile."""
    if store.read(f"replay:{name}", read_replay) != replay:
        return
    _write_replay(store, name, replay._replace(is_uncounted=False))
    if result := store.read(f"result:{name}", read_result):
        _write(store, name, result._replace(mistakes=mistakes))


def enter_par(store: Store, name: str, par: Performance) -> None:
    result = store.read(f"result:{name}", read_result)
    if result and result.performance and not result.par:
        _write(store, name, result._replace(par=par))


def forget_old_replays(store: Store) -> None:
    replays = store.read_all("replay:", read_replay)
    for name in sorted(replays, key=lambda name: replays[name].at)[:-REPLAYS_KEPT]:
        store.remove(f"replay:{name}")


def results_of(store: Store, game: Game) -> dict[str, Result]:
    """By deal key, oldest first."""
    results = store.read_all(f"result:{game.id}:", read_result)
    return dict(sorted(results.items(), key=lambda item: item[1].at))


def all_results(store: Store) -> list[tuple[Game, str, Result]]:
    """Each with its game and its deal's key, oldest first."""
    found = []
    for name, result in store.read_all("result:", read_result).items():
        game_id, _, key = name.partition(":")
        if game := game_by_id(game_id):
            found.append((game, key, result))
    return sorted(found, key=lambda each: each[2].at)
