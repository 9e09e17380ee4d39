"""Which game, with which cards."""

from typing import NamedTuple

from game.rules import engine
from game.rules.cards import Pile, code
from game.rules.catalogue import Game
from game.rules.position import Position
from game.rules.shuffle import shuffled_deck
from game.words import _


class Deal(NamedTuple):
    game: Game
    deck: Pile
    number: int | None = None  # None for a deck that was typed in

    @classmethod
    def numbered(cls, game: Game, number: int) -> "Deal":
        return cls(game, shuffled_deck(number, game.packs), number)

    def start(self) -> Position:
        return engine.deal(self.game, self.deck)

    def fields(self) -> dict[str, str]:
        """The deal as the fields of a record."""
        if self.number:
            return {"game": self.game.id, "deal": str(self.number)}
        return {"game": self.game.id, "deck": " ".join(map(code, self.deck))}

    @property
    def key(self) -> str:
        """Names the deal within its game. Part of the save format."""
        if self.number:
            return str(self.number)
        digest = 0xCBF29CE484222325  # FNV-1a
        for card in self.deck:
            digest = (digest ^ card % 52) * 0x100000001B3 % 2**64
        return f"deck-{digest:016x}"

    @property
    def name(self) -> str:
        """As storage knows it: `puss:7`."""
        return f"{self.game.id}:{self.key}"

    @property
    def title(self) -> str:
        if self.number:
            return _("Deal {number}").format(number=self.number)
        return _("Your own deck")

    def full_title(self, game_name: str) -> str:
        """`Pigtail, deal 7`. The game's name is passed in because a player may have chosen it."""
        if self.number:
            return _("{game}, deal {number}").format(game=game_name, number=self.number)
        return _("{game}, your own deck").format(game=game_name)
