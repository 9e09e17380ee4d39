"""Choosing the next deal: from the shipped winnable ones, from those found since, or any."""

from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.history import History
from game.play.winnable import FIRST, LEVELS, random_below, shipped
from game.rules.catalogue import Game
from game.rules.shuffle import LAST_DEAL
from game.store.entries import LEFT_OUT, Entry, Store, damaged, field, optional_field

STOCK_WANTED = 5  # unplayed winnable deals to have in hand


def read_found(entry: Entry) -> dict[str, list[int]]:
    """By level; "" holds those that are only known to be winnable."""
    found = {"": field(entry, "deals", list)}
    found |= {level: optional_field(entry, level, list) or [] for level in LEVELS}
    for level, numbers in found.items():
        if not all(type(number) is int and 1 <= number <= LAST_DEAL for number in numbers):
            raise damaged(level or "deals")
    return found


class Dealer:
    """Wherever a level is taken, "" is any winnable deal."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def unplayed(self, game: Game, but: int | None = None, level: str = "") -> list[int]:
        """A few deals with no result yet, in random order."""
        numbers = self._found(game)[level] + shipped(level or "starters", game.id)
        fresh: list[int] = []
        while numbers and len(fresh) < STOCK_WANTED:
            number = numbers.pop(random_below(len(numbers)))
            if number != but and not self._played(game, number):
                fresh.append(number)
        return fresh

    def next_attempt(
        self, game: Game, *, winnable: bool, but: int | None = None, level: str = ""
    ) -> Attempt:
        """It never waits for the worker. If no such deal is known, it deals the nearest kind."""
        known = self.unplayed(game, but, level) if level else []
        if not known and (winnable or level):
            known = self.unplayed(game, but)
        number = known[0] if known else 1 + random_below(LAST_DEAL)
        attempt = self.attempt_at(History(Deal.numbered(game, number)))
        attempt.is_dealt_by_chance = True
        return attempt

    def attempt_at(self, history: History) -> Attempt:
        """A new attempt, marked as winnable or with its level if the deal is known to be so."""
        game, number = history.deal.game, history.deal.number
        lists = [*self._found(game).items(), *((kind, shipped(kind, game.id)) for kind in FIRST)]
        kinds = [kind for kind, numbers in lists if number in numbers]
        level = next((kind for kind in kinds if kind in LEVELS), "")
        return Attempt(history, winnable=bool(kinds), level=level)

    def add_found(self, game: Game, number: int, level: str = "") -> None:
        found = self._found(game)
        found[level] = [*(each for each in found[level] if not self._played(game, each)), number]
        levels = {each: found[each] or LEFT_OUT for each in LEVELS}
        self._store.write(f"found:{game.id}", {"deals": found[""], **levels})

    def _found(self, game: Game) -> dict[str, list[int]]:
        return self._store.read(f"found:{game.id}", read_found) or read_found({"deals": []})

    def _played(self, game: Game, number: int) -> bool:
        return self._store.text(f"result:{game.id}:{number}") is not None
