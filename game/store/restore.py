"""Merging a backup into what is stored."""

from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.results import Result, count_result, is_at_stake
from game.rules.catalogue import Game
from game.rules.ids import game_by_id
from game.store.backup import reader_for
from game.store.entries import Store, decode, encode
from game.store.house_rules import read_name
from game.store.results import (
    counted_result_of,
    forget_old_replays,
    name_of,
    read_result,
    result_of,
    write_result,
)
from game.store.saves import read_save
from game.store.settings import load_settings, read_settings


class Clash(NamedTuple):
    mine: Attempt
    theirs: Attempt


class Restoration:
    """What a backup would change. Nothing stored is dropped unless the player chooses that."""

    def __init__(self, store: Store, entries: dict[str, str]) -> None:
        self._store, self._entries = store, entries
        self.additions: dict[str, str] = {}
        self.clashes: list[Clash] = []
        self.outdated: list[Game] = []  # the backup's game has been finished here
        self.settings_clash = False
        self.new_results = 0
        present = store.texts("")
        for key, text in entries.items():
            if key not in ("settings", "current") and present.get(key) != text:
                self._consider(key, text, key in present)
        if "settings" in entries:
            mine, theirs = load_settings(store), read_settings(decode(entries["settings"]))
            self.settings_clash = mine.preferences not in ({}, theirs.preferences)

    def carry_out(self, *, prefer_backup: bool) -> None:
        """All or nothing: raises StorageError if there is no room."""
        keys = [f"game:{clash.mine.history.deal.game.id}" for clash in self.clashes]
        chosen = {*keys, "settings", "current"} & self._entries.keys() if prefer_backup else ()
        self._store.write_all(self.additions | {key: self._entries[key] for key in chosen})
        forget_old_replays(self._store)

    def _consider(self, key: str, text: str, is_present: bool) -> None:
        kind, _, name = key.partition(":")
        reader = reader_for(key)
        if kind == "game" and (game := game_by_id(name)):
            self._consider_game(game, text)
        elif kind == "result":
            theirs, mine = read_result(decode(text)), self._store.read(key, read_result)
            if theirs.replaces(mine):
                self.new_results += 1
            if (merged := theirs.merged(mine)) != mine:
                self.additions[key] = text if merged == theirs else encode(write_result(merged))
        elif kind == "replay":
            result, mine = self._their_result(name), self._store.read(f"result:{name}", read_result)
            if result is None or result.replaces(mine) or (result == mine and not is_present):
                self.additions[key] = text
        elif kind == "rules":  # a name given here stands
            if not self._store.read(key, read_name):
                self.additions[key] = text
        elif not is_present or (reader and self._store.read(key, reader) is None):
            self.additions[key] = text

    def _consider_game(self, game: Game, text: str) -> None:
        key, theirs = f"game:{game.id}", read_save(game, decode(text))
        mine = self._store.read(key, lambda entry: read_save(game, entry))
        deal = theirs.history.deal
        their_result, my_result = self._their_result(name_of(deal)), result_of(self._store, deal)
        matters = is_at_stake(theirs, count_result(theirs, their_result, 0))
        if mine and _carries_on(mine, theirs):
            return
        if my_result and my_result.replaces(their_result):
            if matters:
                self.outdated.append(game)
        elif mine and is_at_stake(mine, counted_result_of(self._store, mine)):
            if matters:
                self.clashes.append(Clash(mine, theirs))
        elif matters or not (mine and mine.history.turns):
            self.additions[key] = text

    def _their_result(self, name: str) -> Result | None:
        text = self._entries.get(f"result:{name}")
        return read_result(decode(text)) if text else None


def _carries_on(later: Attempt, earlier: Attempt) -> bool:
    turns = earlier.history.turns
    return later.history.deal == earlier.history.deal and later.history.turns[: len(turns)] == turns
