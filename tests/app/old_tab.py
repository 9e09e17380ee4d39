"""A stand-in for a tab of the first release, which plays Puss and stores as that release did.

It has one save for the game, a day's deal too, and knows neither `table:` nor `day:`.
"""

import json

from game.play.attempt import Attempt
from game.play.history import History
from game.play.results import count_result
from game.play.winnable import day_of
from game.store.entries import PREFIX, encode
from game.store.result_entries import read_result, write_result
from game.store.saves import read_attempt, write_attempt

KEY = "game:puss"
LATER_FIELDS = {"over", "apart", "auto", "chance"}
LATER_SETTINGS = {"language", "large_text", "large_index", "card_back"}


class OldTab:
    def __init__(self, browser):
        self.browser, self.attempt, self.last_seen = browser, None, None
        self.lines_saved = set()

    def catch_up(self):
        text = self.browser.stored(KEY).get(KEY)
        if text not in (None, self.last_seen):
            self.attempt, self.last_seen = read_attempt(json.loads(text)), text

    def begin(self, deal):
        """It gives up the game that it has."""
        self.catch_up()
        if self.attempt:
            self._record()
        self.attempt = Attempt(History(deal), winnable=True)
        self._save()

    def play(self, moves):
        for move in moves:
            self.attempt.play([move])
            self.attempt.seconds += 1
        if self.attempt.history.status != "playing":
            self._record()
        self._save()

    def set(self, name, value):
        stored = json.loads(self.browser.stored("settings").get("settings", "{}"))
        self._store("settings", without(LATER_SETTINGS, stored) | {name: value})

    @property
    def _now(self):
        return self.browser.tabs[0].now()

    @property
    def _daily(self):
        today = self._now.date()
        return str(today) if day_of(self.attempt.history.deal, today) == today else ""

    def _record(self):
        name = self.attempt.history.deal.name
        stored = self.browser.results().get(name)
        old = stored and read_result(stored)
        result = count_result(self.attempt, old, int(self._now.timestamp())).result
        if self._daily and self.attempt.counts and self.attempt.history.status == "won":
            self._store(f"daily:puss:{self._daily}", {})
        if result != old:
            self._store(f"result:{name}", without(LATER_FIELDS, write_result(result)))

    def _save(self):
        entry = without(LATER_FIELDS, write_attempt(self.attempt)) | {"daily": self._daily}
        self._store(KEY, entry)
        self.lines_saved.add(entry["turns"])
        self.last_seen = self.browser.stored(KEY).get(KEY)

    def _store(self, key, entry):
        self.browser.storage.items[PREFIX + key] = encode(entry)
        for tab in self.browser.tabs:
            tab.unheard.append(PREFIX + key)


def without(names, entry):
    return {name: value for name, value in entry.items() if name not in names}
