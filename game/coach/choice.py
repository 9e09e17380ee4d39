"""What an adviser gives: a move with the grounds for it, or a rating of every move."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.catalogue import Game
from game.rules.moves import Move
from game.rules.names import pile_name


class Reason(str):
    """Words that remember the piles which they name, so that the table can point those out."""

    piles: tuple[str, ...] = ()


def naming(game: Game, pile: str) -> Reason:
    reason = Reason(pile_name(game, pile))
    reason.piles = (pile,)
    return reason


def joined(*parts: str) -> Reason:
    """In place of an f-string, which would forget the piles."""
    reason = Reason("".join(parts))
    reason.piles = tuple(pile for part in parts for pile in piles_in(part))
    return reason


def piles_in(words: str) -> tuple[str, ...]:
    return words.piles if isinstance(words, Reason) else ()


class Choice(NamedTuple):
    """The code that picks the move supplies `why`, so the reason given is the real one."""

    move: Move
    why: Callable[[], str]  # called only if the words are wanted

    @classmethod
    def stated(cls, move: Move, words: str) -> "Choice":
        return cls(move, lambda: words)


class Ratings(NamedTuple):
    """A few words for each pile that the stock's card might go to."""

    title: str = ""
    by_pile: Mapping[str, str] = {}

    def __str__(self) -> str:
        each = ", ".join(f"{words} on {pile[1]}" for pile, words in self.by_pile.items())
        return f"{self.title}: {each}"
