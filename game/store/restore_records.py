"""The second part of a restore: all but the games and settings, for as long as there is room."""

from collections.abc import Set
from datetime import UTC, date, datetime
from itertools import count
from typing import NamedTuple

from game.play.deal import Deal
from game.play.results import Result
from game.play.winnable import daily_number, day_of, is_daily_deal, is_of_this_round
from game.rules.catalogue import GAMES
from game.solver.work import Work
from game.store import house_rules
from game.store.backup import check, is_known
from game.store.entries import StorageError, Store, decode, encode, parse_date
from game.store.help import read_taken, write_taken
from game.store.result_entries import merged_entry, read_result, write_result
from game.store.results import forget_old_replays
from game.store.saves import slot_named

# The most precious first. A replay is judged by the result that was here, so it precedes them.
_ORDER = ("rules", "daily", "day", "help", "found", "replay", "result", "faults")
ROOM_TO_PLAY = 40_000  # characters that a restore leaves free if it cannot fit everything


class Restored(NamedTuple):
    new_results: int
    results_left_out: int  # for want of room
    others_left_out: int


def restore_records(store: Store, entries: dict[str, str], losses: Set[str]) -> Work[Restored]:
    """`losses` are the keys of the results that the first part has entered."""
    added: list[str] = []  # the keys that were not here before
    new_results, left_out = set[str](), list[str]()
    entries = entries | (yield from _days_kept_by_deal(store, entries))
    for key in (yield from _in_order(entries)):
        yield 2
        is_absent, is_new = store.text(key) is None, _is_a_new_result(store, key, entries)
        if (text := _to_store(store, key, entries)) is None:
            continue
        if left_out or not _fits(store, key, text):
            left_out.append(key)
            continue
        if is_absent:
            added.append(key)
        if is_new:
            new_results.add(key)
    freed = 0
    while left_out and added and freed < ROOM_TO_PLAY and added[-1].startswith("result:"):
        left_out.append(key := added.pop())
        freed += len(key) + len(entries[key])
        store.remove(key)
    yield from _count_help_taken(store)
    forget_old_replays(store)
    results = sum(key.startswith("result:") for key in left_out)
    new_results.difference_update(left_out)
    new_results.update(key for key in losses if store.stored(key))
    return Restored(len(new_results), results, len(left_out) - results)


def _days_kept_by_deal(store: Store, entries: dict[str, str]) -> Work[dict[str, str]]:
    """The first release stored a day's result only under its deal, where a `day:` would hide it.

    So for a day that only one side has an entry for, the other side's result is merged in.
    """
    days = {}
    for key in {key for key in entries if key.startswith("day:")} ^ set(store.keys("day:")):
        yield 2
        deal_key = f"result:{_deal_of(key)}"
        if not is_known(key) or not (day := parse_date(_parts_of(key)[2])):
            continue
        if key in entries:
            mine = store.read(deal_key, read_result)
            if mine and _day_played(deal_key, mine) == day:
                days[key] = _merged(key, entries[key], encode(write_result(mine)))
        elif deal_key in entries:
            theirs = read_result(decode(entries[deal_key]))
            if _day_played(deal_key, theirs) == day:
                days[key] = entries[deal_key]
    return days


def _in_order(entries: dict[str, str]) -> Work[list[str]]:
    """Within a kind, the newest first."""
    places = {}
    for key, text in entries.items():
        kind = key.partition(":")[0]
        if kind in _ORDER and is_known(key):
            at = decode(text)["at"] if kind in ("day", "result") else 0
            places[key] = _ORDER.index(kind), -at
        elif kind == "done":  # progress in Learn, which is small and cannot be made again
            places[key] = 0, 0
        elif key not in ("settings", "current") and not slot_named(key):
            places[key] = len(_ORDER), 0
        yield 1
    return sorted(places, key=places.__getitem__)


def _fits(store: Store, key: str, text: str) -> bool:
    try:
        store.write_all({key: text})
    except StorageError:
        return False
    return True


def _is_a_new_result(store: Store, key: str, entries: dict[str, str]) -> bool:
    if not key.startswith("result:") or not is_known(key):
        return False
    mine = store.read(key, read_result)
    return mine is None or read_result(decode(entries[key])).replaces(mine)


def _to_store(store: Store, key: str, entries: dict[str, str]) -> str | None:
    """None if what is here stands."""
    kind, theirs = key.partition(":")[0], entries[key]
    if is_known(key):
        store.read(key, lambda entry: check(key, encode(entry)))  # sets aside what is damaged
    mine = store.text(key)
    if not is_known(key) or mine == theirs:
        return theirs if mine is None else None
    if kind == "rules":
        return _rules(store, key, theirs)
    if kind == "replay":
        return theirs if _is_the_replay_wanted(store, key, entries) else None
    if mine is None:
        return theirs
    if kind in ("result", "day"):
        merged = _merged(key, theirs, mine)
        return None if read_result(decode(merged)) == read_result(decode(mine)) else merged
    if kind == "help":
        entry, old = decode(theirs), decode(mine)
        both = read_taken(entry) | read_taken(old)
        return None if both == read_taken(old) else encode(old | write_taken(both))
    return None


def _merged(key: str, theirs: str, mine: str) -> str:
    """Of two results for one deal or one day."""
    entry, old = decode(theirs), decode(mine)
    merged = entry | merged_entry(key, read_result(entry), old)
    kept = read_result(decode(encode(merged)))
    losses = (each for each in map(read_result, (entry, old)) if not each.won)
    if kept.won and any(_bears_on(loss.at, key, kept) for loss in losses):
        merged["help"] = sorted({*merged["help"], "retry"})
    return encode(merged)


def _bears_on(at: int, key: str, result: Result) -> bool:
    """Whether a loss or a hint at that time makes the result under this key a helped one."""
    return at <= result.at and is_of_this_round(at, _day_played(key, result))


def _day_played(key: str, result: Result) -> date | None:
    """At whose table. None for an ordinary game."""
    kind, game_id, name = _parts_of(key)
    if kind == "day":
        return parse_date(name)
    game, number = GAMES.get(game_id), int(name) if name.isdecimal() and len(name) < 10 else 0
    if result.apart or not game or not is_daily_deal(game, number):
        return None
    return day_of(Deal.numbered(game, number), datetime.fromtimestamp(result.at, UTC).date())


def _deal_of(key: str) -> str:
    """The name of the deal, for the key of a deal's result or of a day's."""
    kind, game_id, name = _parts_of(key)
    if kind == "day" and game_id in GAMES and (day := parse_date(name)):
        return f"{game_id}:{daily_number(GAMES[game_id], day.toordinal())}"
    return f"{game_id}:{name}"


def _parts_of(key: str) -> tuple[str, str, str]:
    kind, _colon, rest = key.partition(":")
    game_id, _colon, name = rest.partition(":")
    return kind, game_id, name


def _count_help_taken(store: Store) -> Work[None]:
    """Help that was taken on one device, on a deal that was then won on the other.

    The days come last, as one that has the same game as its deal's result has the same help.
    """
    taken = store.read_all("help:", read_taken)
    for key in [*(f"result:{name}" for name in taken), *store.keys("day:")]:
        yield 2
        if not is_known(key) or not (result := store.read(key, read_result)):
            continue
        deal, kinds = _deal_of(key), set(result.help)
        kinds.update(kind for kind, at in taken.get(deal, ()) if _bears_on(at, key, result))
        of_the_deal = store.read(f"result:{deal}", read_result)
        if of_the_deal and of_the_deal.at == result.at and of_the_deal.is_same_game(result):
            kinds.update(of_the_deal.help)
        if kinds != set(result.help):
            store.write(key, {"help": sorted(kinds)})


def _rules(store: Store, key: str, text: str) -> str | None:
    """A name given here stands, and no two sets of rules share one."""
    if store.read(key, house_rules.read_name):
        return None
    entry = decode(text)
    name = entry["name"]
    for number in count(2):
        if not entry["name"] or not house_rules.kept_as(store, entry["name"]):
            break
        entry["name"] = f"{name[: house_rules.LONGEST_NAME - 5]} ({number})"
    return encode(entry)


def _is_the_replay_wanted(store: Store, key: str, entries: dict[str, str]) -> bool:
    """It goes with its result."""
    result_key = "result:" + key.partition(":")[2]
    if result_key not in entries:
        return store.text(key) is None
    theirs, mine = read_result(decode(entries[result_key])), store.read(result_key, read_result)
    return theirs.replaces(mine) or (theirs == mine and store.text(key) is None)
