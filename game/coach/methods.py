"""The methods: players that keep to a few rules which a person can learn."""

from collections.abc import Collection
from typing import Protocol

from game.coach.choice import Choice
from game.coach.corner import method as corner
from game.coach.plait import method as plait
from game.reasons.ideas import Idea, method_of
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position


class Method(Protocol):
    def choose(self, position: Position, rules: Collection[Idea]) -> Choice: ...

    def broken_rule(
        self, position: Position, move: Move, rules: Collection[Idea]
    ) -> Idea | None: ...


_METHODS = PerFamily[Method](corner, plait)


def choose(position: Position, rules: Collection[Idea] | None = None) -> Choice:
    """By all the rules of the game's method, unless only some are given."""
    game = position.game
    return _METHODS.of(game).choose(position, method_of(game) if rules is None else rules)


def broken_rule(position: Position, move: Move) -> Idea | None:
    """None if the method allows the move, ties included. The game must have a method."""
    game = position.game
    return _METHODS.of(game).broken_rule(position, move, method_of(game))
