"""The first part of a restore: the games and the settings, which the player may have to choose."""

from datetime import date
from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.results import Result, count_result, is_at_stake
from game.play.settings import SETTINGS
from game.rules.catalogue import Game
from game.store.entries import Entry, Store, decode, encode
from game.store.migration import slot_for_save
from game.store.result_entries import read_result
from game.store.results import counted_result_of
from game.store.saves import Slot, current_entry, read_current, read_save, slot_named
from game.store.settings import load_settings, read_settings


class Clash(NamedTuple):
    mine: Attempt | None  # if one is at stake
    theirs: Attempt
    was_given_up: bool  # or lost: here, the backup's deal has that result already


class GamesToRestore:
    """Nothing stored is dropped unless the player chooses that."""

    def __init__(self, store: Store, entries: dict[str, str], today: date) -> None:
        self._store, self._entries = store, entries
        self._additions: dict[str, str] = {}
        self._if_chosen: dict[str, str] = {}
        self.clashes: list[Clash] = []
        self.outdated: list[Game] = []  # the backup's game has been won here
        self.settings_clash = False
        moved = {}
        for key in entries:
            if key.startswith(("game:", "table:")) and (slot := slot_named(key)):
                moved[slot] = slot if slot.day else slot_for_save(slot.game, entries[key], today)
                if moved[slot].key in entries:
                    moved[slot] = slot
                self._consider_game(moved[slot], entries[key])
        if "current" in entries:
            entry = decode(entries["current"])
            slot = read_current(entry)
            self._if_chosen["current"] = encode(entry | current_entry(moved.get(slot, slot)))
        if "settings" in entries:
            self._consider_settings(decode(entries["settings"]))

    def carry_out(self, *, prefer_backup: bool) -> None:
        """All or nothing: raises StorageError if there is no room."""
        self._store.write_all(self._additions | (self._if_chosen if prefer_backup else {}))

    def _consider_settings(self, theirs: Entry) -> None:
        """Only the settings that have been touched are stored, even if they were set back."""
        values = load_settings(self._store)
        mine: Entry = self._store.read("settings", dict) or {}
        has_chosen = any(name in mine for name, each in SETTINGS.items() if each.section)
        self.settings_clash = has_chosen and values.preferences != read_settings(theirs).preferences
        unknown = {name: value for name, value in mine.items() if name not in SETTINGS}
        self._if_chosen["settings"] = encode(unknown | theirs)

    def _consider_game(self, slot: Slot, text: str) -> None:
        theirs = read_save(slot, decode(text))
        mine = self._store.read(slot.key, lambda entry: read_save(slot, entry))
        if mine and _carries_on(mine, theirs):
            return
        their_result, my_result = self._results_for(theirs)
        matters = is_at_stake(theirs, count_result(theirs, their_result, 0))
        is_finished_here = my_result is not None and my_result.replaces(their_result)
        is_mine_at_stake = mine and is_at_stake(mine, counted_result_of(self._store, mine))
        if is_finished_here and my_result and my_result.won:
            if matters:
                self.outdated.append(slot.game)
        elif is_finished_here or is_mine_at_stake:
            if matters:
                self.clashes.append(
                    Clash(mine if is_mine_at_stake else None, theirs, is_finished_here)
                )
                self._if_chosen[slot.key] = text
        elif matters or not (mine and mine.is_begun):
            self._additions[slot.key] = text

    def _results_for(self, attempt: Attempt) -> tuple[Result | None, Result | None]:
        """The backup's, and this browser's."""
        deal = attempt.history.deal
        key = f"day:{deal.game.id}:{attempt.day}" if attempt.day else f"result:{deal.name}"
        theirs = read_result(decode(self._entries[key])) if key in self._entries else None
        return theirs, self._store.read(key, read_result)


def _carries_on(later: Attempt, earlier: Attempt) -> bool:
    turns = earlier.history.turns
    return later.history.deal == earlier.history.deal and later.history.turns[: len(turns)] == turns
