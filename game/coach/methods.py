"""The methods: players that keep to a few rules which a person can learn."""

from collections.abc import Callable, Collection

from game.coach.choice import Choice
from game.coach.corner import method as corner
from game.coach.plait import method as plait
from game.reasons.ideas import Idea, method_of
from game.rules.options import PerFamily
from game.rules.position import Position

_METHODS = PerFamily[Callable[[Position, Collection[Idea]], Choice]](corner.choose, plait.choose)


def choose(position: Position, rules: Collection[Idea] | None = None) -> Choice:
    """By all the rules of the game's method, unless only some are given."""
    game = position.game
    return _METHODS.of(game)(position, method_of(game) if rules is None else rules)
