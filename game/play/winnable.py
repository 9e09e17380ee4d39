"""Choosing the next deal: from the shipped winnable ones, from those found since, or any."""

import json
import os
from functools import cache

from game.play.deal import Deal
from game.play.history import History
from game.play.shelf import Entry, SaveError, Shelf, field
from game.play.sitting import Sitting
from game.rules.catalogue import Game
from game.rules.shuffle import LAST_DEAL

# Each list is a hexadecimal mask: bit N stands for the deal numbered FIRST[list] + N.
SHIPPED_FILE = os.path.join(os.path.dirname(__file__), "winnable.json")
FIRST = {"starters": 100_001, "daily": 200_001}
STOCK_WANTED = 5  # unplayed winnable deals to have in hand


@cache
def shipped(kind: str, game_id: str) -> list[int]:
    with open(SHIPPED_FILE, encoding="utf-8") as file:
        mask = int(json.load(file)[kind][game_id], 16)
    return [FIRST[kind] + bit for bit in range(mask.bit_length()) if mask >> bit & 1]


def daily_number(game: Game, day_ordinal: int) -> int:
    numbers = shipped("daily", game.id)
    return numbers[day_ordinal % len(numbers)]


def random_below(limit: int) -> int:
    # Not `random`: its state is frozen into the start-up snapshot.
    return int.from_bytes(os.urandom(8)) % limit


def read_found(entry: Entry) -> list[int]:
    numbers = field(entry, "deals", list)
    if not all(type(number) is int and 1 <= number <= LAST_DEAL for number in numbers):
        raise SaveError('its "deals" are damaged')
    return numbers


class Dealer:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    def unplayed(self, game: Game, but: int | None = None) -> list[int]:
        """A few winnable deals with no result yet, in random order."""
        numbers = self._found(game) + shipped("starters", game.id)
        fresh: list[int] = []
        while numbers and len(fresh) < STOCK_WANTED:
            number = numbers.pop(random_below(len(numbers)))
            if number != but and not self._played(game, number):
                fresh.append(number)
        return fresh

    def next_sitting(self, game: Game, *, winnable: bool, but: int | None = None) -> Sitting:
        known = self.unplayed(game, but) if winnable else []
        number = known[0] if known else 1 + random_below(LAST_DEAL)
        return Sitting(History(Deal.numbered(game, number)), winnable=bool(known))

    def is_known_winnable(self, deal: Deal) -> bool:
        lists = (self._found(deal.game), *(shipped(kind, deal.game.id) for kind in FIRST))
        return any(deal.number in numbers for numbers in lists)

    def add_found(self, game: Game, number: int) -> None:
        kept = [each for each in self._found(game) if not self._played(game, each)]
        self._shelf.write(f"found:{game.id}", {"deals": [*kept, number]})

    def _found(self, game: Game) -> list[int]:
        return self._shelf.read(f"found:{game.id}", read_found) or []

    def _played(self, game: Game, number: int) -> bool:
        return self._shelf.text(f"result:{game.id}:{number}") is not None
