"""The first part of a restore: the games and the settings, which the player may have to choose."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.results import Result, count_result, is_at_stake
from game.play.settings import SETTINGS
from game.rules.catalogue import Game
from game.store.entries import Entry, Store, decode, encode
from game.store.migration import slot_for_save
from game.store.result_entries import read_result
from game.store.results import counted_result_of, record_result
from game.store.saves import Slot, current_entry, read_current, read_save, slot_named
from game.store.settings import load_settings, read_settings, texts_for
from game.store.this_browser import note_declined, was_declined

SETTINGS_CHOICE, CURRENT_CHOICE = "settings", "current"


class Clash(NamedTuple):
    """Two games for one slot. The one that is not chosen counts as given up."""

    name: str  # of the choice
    mine: Attempt | None  # None if only its result is left: the backup's deal was lost here
    theirs: Attempt

    @property
    def is_theirs_longer(self) -> bool:
        return self.mine is None or self.theirs.history.move_count > self.mine.history.move_count


class GamesToRestore:
    """Nothing stored is dropped unless the player chooses that."""

    def __init__(self, store: Store, entries: dict[str, str], today: date) -> None:
        self._store, self._entries = store, entries
        self._additions: dict[str, str] = {}
        self._if_chosen: dict[str, dict[str, str]] = {}  # by the name of the choice
        self.clashes: list[Clash] = []
        self.outdated: list[Game] = []  # the backup's game has been won here
        self.declined: list[Game] = []  # the backup's game was given up in an earlier restore
        self.settings_to_choose: list[str] = []  # the names of those that differ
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
            text = encode(entry | current_entry(moved.get(slot, slot)))
            self._if_chosen[CURRENT_CHOICE] = {"current": text}
        if "settings" in entries:
            self._consider_settings(decode(entries["settings"]))

    def carry_out(self, from_the_backup: Collection[str], now: int) -> set[str]:
        """It takes the choices that are named, and returns the keys of the results that it adds.

        All or nothing: raises StorageError if there is no room.
        """
        texts = dict(self._additions)
        for name in from_the_backup:
            texts |= self._if_chosen.get(name, {})
        self._store.write_all(texts)
        added = set()
        for name, mine, theirs in self.clashes:
            if dropped := mine if name in from_the_backup else theirs:
                if counted_result_of(self._store, dropped).effect == "new":
                    added.add(f"result:{dropped.history.deal.name}")
                record_result(self._store, dropped, now)
            if dropped is theirs:
                note_declined(self._store, theirs.history)
        return added

    def _consider_settings(self, theirs: Entry) -> None:
        """Only the settings that have been touched are stored, even if they were set back."""
        here, there = load_settings(self._store).preferences, read_settings(theirs).preferences
        mine: Entry = self._store.read("settings", dict) or {}
        has_chosen = any(name in mine for name, each in SETTINGS.items() if each.section)
        if has_chosen:
            self.settings_to_choose = [
                each for each in SETTINGS if here.get(each) != there.get(each)
            ]
        unknown = {name: value for name, value in mine.items() if name not in SETTINGS}
        if self.settings_to_choose:
            self._if_chosen[SETTINGS_CHOICE] = texts_for(unknown | theirs)
        else:
            self._additions |= texts_for(unknown | theirs)

    def _consider_game(self, slot: Slot, text: str) -> None:
        theirs = read_save(slot, decode(text))
        mine = self._store.read(slot.key, lambda entry: read_save(slot, entry))
        their_result, my_result = self._results_for(theirs)
        matters = is_at_stake(theirs, count_result(theirs, their_result, 0))
        if mine and mine.carries_on(theirs):
            if not theirs.help <= mine.help:
                self._add_with_the_help_of_both(slot, self._store.text(slot.key) or "", theirs)
            return
        is_finished_here = my_result is not None and my_result.replaces(their_result)
        is_mine_at_stake = mine and is_at_stake(mine, counted_result_of(self._store, mine))
        if is_finished_here and my_result and my_result.won:
            if matters:
                self.outdated.append(slot.game)
        elif mine and matters and theirs.carries_on(mine):
            self._add_with_the_help_of_both(slot, text, mine)
        elif is_finished_here or is_mine_at_stake:
            if was_declined(self._store, theirs.history):
                self.declined.append(slot.game)
            elif matters:
                self.clashes.append(Clash(slot.key, mine if is_mine_at_stake else None, theirs))
                self._if_chosen[slot.key] = {slot.key: text}
        elif matters or not (mine and mine.is_begun):
            self._additions[slot.key] = text

    def _add_with_the_help_of_both(self, slot: Slot, text: str, earlier: Attempt) -> None:
        """The two are one game, and `text` is the save that has got further."""
        entry = decode(text)
        self._additions[slot.key] = encode(
            entry | {"help": sorted({*entry["help"], *earlier.help})}
        )

    def _results_for(self, attempt: Attempt) -> tuple[Result | None, Result | None]:
        """The backup's, and this browser's."""
        deal = attempt.history.deal
        key = f"day:{deal.game.id}:{attempt.day}" if attempt.day else f"result:{deal.name}"
        theirs = read_result(decode(self._entries[key])) if key in self._entries else None
        return theirs, self._store.read(key, read_result)
