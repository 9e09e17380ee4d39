"""What the engine and the proofs need of a family of games: corner.py or plait.py."""

from collections.abc import Iterator
from typing import Protocol

from game.rules import corner, plait
from game.rules.cards import Card, Pile
from game.rules.catalogue import Game
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Obstacles, Position
from game.rules.refusals import Refusal


class Family(Protocol):
    def deal(self, game: Game, deck: Pile) -> Position: ...

    def wanted(self, position: Position, foundation: str) -> tuple[int, ...]:
        """The faces that this foundation takes next."""

    def foundations_for(self, position: Position, card: Card) -> list[str]:
        """The foundations that take this card at some height."""

    def kind_of(self, game: Game, card: Card) -> int:
        """Cards of one kind are interchangeable on the foundations. It is below 52."""

    def routes(self, position: Position) -> list[tuple[int, ...]]:
        """The thirteen kinds that each foundation takes, once the direction has been chosen."""

    def obstacles(self, position: Position) -> Obstacles: ...

    def sources(self, game: Game) -> tuple[str, ...]:
        """The piles whose top card might go home."""

    def other_moves(self, position: Position) -> Iterator[Move]:
        """Every move that might be legal, but for those that go home."""

    def redeal_orders(self, position: Position) -> list[Move]:
        """The different ways to make a redeal that is legal."""

    def refusal(self, position: Position, move: Move) -> Refusal | None:
        """The engine has already checked the piles' names, the source and the redeals left."""

    def why_stuck(self, position: Position) -> str:
        """For a table with no legal move."""

    def apply(self, position: Position, move: Move) -> Position:
        """A legal move, with all that follows from it."""


family_of = PerFamily[Family](corner, plait).of
