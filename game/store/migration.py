"""Mending what the first release has stored. A tab of it that is still open may store more.

It kept a day's deal in its game's one save, did not mark a save as over, and writes the settings
without those that it does not know.
"""

from contextlib import suppress
from datetime import date, timedelta

from game.play.attempt import Attempt
from game.play.winnable import day_of, is_daily_deal, midnight_before
from game.rules.catalogue import GAMES, Game
from game.store.entries import LEFT_OUT, SaveError, StorageError, Store, decode, encode
from game.store.result_entries import read_result
from game.store.saves import (
    Saves,
    Slot,
    checksum_of,
    current_entry,
    is_under_way,
    moved_key,
    read_save,
)


def slot_for_save(game: Game, text: str, today: date) -> Slot:
    """Where the text of a `game:` entry belongs."""
    attempt = _on_a_daily_deal(game, text)
    if attempt is None or attempt.borrowed_from == 0 or decode(text).get("apart"):
        return Slot(game)
    return Slot(game, day_of(attempt.history.deal, today))


def _on_a_daily_deal(game: Game, text: str) -> Attempt | None:
    """Every start asks this of every save, so the moves are replayed only if they have to be."""
    with suppress(ValueError, SaveError):
        entry = decode(text)
        if not game.is_house and is_daily_deal(game, int(str(entry.get("deal")))):
            return read_save(Slot(game), entry)
    return None


def mend_saves(store: Store, today: date) -> dict[Slot, Slot]:
    """Those that have changed, which at start-up is all. Returns where each has moved to."""
    moved = {}
    for game in [each for each in GAMES.values() if store.has_changed(Slot(each).key)]:
        if table := move_daily_save(store, game, today):
            moved[Slot(game)] = table
        mark_if_over(store, table or Slot(game))
    return moved


def move_daily_save(store: Store, game: Game, today: date) -> Slot | None:
    """To its day's table, which it returns. It stays if it would cost moves made at that table."""
    text = store.text(Slot(game).key) or ""
    attempt = _on_a_daily_deal(game, text)
    if attempt is None or attempt.borrowed_from == 0:
        return None
    table, entry = Slot(game, day_of(attempt.history.deal, today)), decode(text)
    there = store.read(table.key, lambda each: read_save(table, each)) if table.day else None
    is_the_same_game = there is not None and there.is_begun and attempt.carries_on(there)
    # A release that took such a save for the ordinary game has marked it as apart.
    if table.day is None or (entry.get("apart") and not is_the_same_game):
        return None
    from_the_old_tab = "" if entry.get("apart") else checksum_of(attempt.history)
    if there:
        has_strayed = not (attempt.carries_on(there) or there.carries_on(attempt))
        is_under_way_in_either = there.in_progress or attempt.in_progress
        if has_strayed and is_under_way_in_either and not _is_as_moved(store, there):
            return None
        taken = attempt.help | there.help | ({"retry"} if has_strayed else set())
        if there.carries_on(attempt) and not attempt.carries_on(there):
            entry = decode(store.text(table.key) or "")
        entry |= {"help": sorted(taken), "apart": LEFT_OUT}
    # With no room, the game is played at its table all the same, and the old save stays meanwhile.
    replaced = decode(store.text(table.key) or "") if there else {}
    store.write(table.key, dict.fromkeys(replaced, LEFT_OUT) | entry)
    store.write(moved_key(game), current_entry(table) | {"turns": from_the_old_tab})
    store.remove_once_all_is_stored(Slot(game).key)
    _give_the_day_its_result(store, attempt, table.day)
    if (saves := Saves(store)).current() == Slot(game):
        saves.make_current(table)
    return table


def _is_as_moved(store: Store, at_the_table: Attempt) -> bool:
    """Whether it holds only the moves that came from the old tab."""
    history = at_the_table.history
    turns = store.read(moved_key(history.deal.game), lambda entry: entry.get("turns"))
    return turns == checksum_of(history)


def _give_the_day_its_result(store: Store, attempt: Attempt, day: date) -> None:
    key = f"result:{attempt.history.deal.name}"
    result = store.read(key, read_result)
    if result and result.apart and result.moves == attempt.history.move_count:
        is_late = result.at >= midnight_before(day + timedelta(2))
        store.write(key, {"apart": LEFT_OUT, "late": is_late or LEFT_OUT})


def mark_if_over(store: Store, slot: Slot) -> None:
    """Only a deal that has a result can be over, so no other is replayed."""
    with suppress(SaveError, StorageError):
        entry = decode(store.text(slot.key) or "")
        has_a_result = store.text(f"result:{slot.game.id}:{entry.get('deal')}") is not None
        may_be_over = has_a_result and is_under_way(store, slot)
        if may_be_over and read_save(slot, entry).history.status != "playing":
            store.write_all({slot.key: encode(entry | {"over": True})})
