"""The second part of a restore: all but the games and settings, for as long as there is room."""

from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from game.play.results import Result
from game.solver.work import Work
from game.store import house_rules
from game.store.backup import check, is_known
from game.store.entries import StorageError, Store, decode, encode
from game.store.help import read_taken
from game.store.result_entries import merged_entry, read_result
from game.store.results import forget_old_replays
from game.store.saves import slot_named

# The most precious first. A replay is judged by the result that was here, so it precedes them.
_ORDER = ("rules", "daily", "day", "help", "found", "replay", "result", "faults")
_A_YEAR = 364 * 86_400  # seconds
ROOM_TO_PLAY = 40_000  # characters that a restore leaves free if it cannot fit everything


class Restored(NamedTuple):
    new_results: int
    results_left_out: int  # for want of room
    others_left_out: int


def restore_records(store: Store, entries: dict[str, str]) -> Work[Restored]:
    added: list[str] = []  # the keys that were not here before
    new_results, left_out = set[str](), list[str]()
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
    return Restored(len(new_results.difference(left_out)), results, len(left_out) - results)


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
        entry, old = decode(theirs), decode(mine)
        merged = entry | merged_entry(key, read_result(entry), old)
        if _follows_a_loss(read_result(decode(encode(merged))), map(read_result, (entry, old))):
            merged["help"] = sorted({*merged["help"], "retry"})
        return None if read_result(decode(encode(merged))) == read_result(old) else encode(merged)
    if kind == "help":
        entry, old = decode(theirs), decode(mine)
        both = sorted({*entry["help"], *old["help"]})
        return None if both == sorted(old["help"]) else encode(old | {"help": both})
    return None


def _follows_a_loss(result: Result, both: Iterable[Result]) -> bool:
    """The days' deals come round again, so a loss of over a year ago is forgotten."""
    losses = (each.at for each in both if not each.won)
    return result.won and any(0 <= result.at - at < _A_YEAR for at in losses)


def _count_help_taken(store: Store) -> Work[None]:
    """Help that was taken on one device, on a deal that was then won on the other."""
    for name, (kinds, at) in store.read_all("help:", read_taken).items():
        result = store.read(f"result:{name}", read_result)
        if result and 0 <= result.at - at < _A_YEAR and not kinds <= set(result.help):
            store.write(f"result:{name}", {"help": sorted({*kinds, *result.help})})
        yield 1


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
