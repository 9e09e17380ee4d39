"""Choosing the next deal: from the shipped winnable ones, from those found since, or any."""

from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.history import History
from game.play.winnable import FIRST, random_below, shipped
from game.rules.catalogue import Game
from game.rules.shuffle import LAST_DEAL
from game.store.entries import Entry, SaveError, Store, field

STOCK_WANTED = 5  # unplayed winnable deals to have in hand


def read_found(entry: Entry) -> list[int]:
    numbers = field(entry, "deals", list)
    if not all(type(number) is int and 1 <= number <= LAST_DEAL for number in numbers):
        raise SaveError('its "deals" are damaged')
    return numbers


class Dealer:
    def __init__(self, store: Store) -> None:
        self._store = store

    def unplayed(self, game: Game, but: int | None = None) -> list[int]:
        """A few winnable deals with no result yet, in random order."""
        numbers = self._found(game) + shipped("starters", game.id)
        fresh: list[int] = []
        while numbers and len(fresh) < STOCK_WANTED:
            number = numbers.pop(random_below(len(numbers)))
            if number != but and not self._played(game, number):
                fresh.append(number)
        return fresh

    def next_attempt(self, game: Game, *, winnable: bool, but: int | None = None) -> Attempt:
        known = self.unplayed(game, but) if winnable else []
        number = known[0] if known else 1 + random_below(LAST_DEAL)
        return Attempt(History(Deal.numbered(game, number)), winnable=bool(known))

    def is_known_winnable(self, deal: Deal) -> bool:
        lists = (self._found(deal.game), *(shipped(kind, deal.game.id) for kind in FIRST))
        return any(deal.number in numbers for numbers in lists)

    def add_found(self, game: Game, number: int) -> None:
        kept = [each for each in self._found(game) if not self._played(game, each)]
        self._store.write(f"found:{game.id}", {"deals": [*kept, number]})

    def _found(self, game: Game) -> list[int]:
        return self._store.read(f"found:{game.id}", read_found) or []

    def _played(self, game: Game, number: int) -> bool:
        return self._store.text(f"result:{game.id}:{number}") is not None
