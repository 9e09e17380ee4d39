"""Puss & Pigtail. The names in `__all__` are public, and docs/python.md describes them."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "DealResult",
    "GradedMove",
    "Hint",
    "IllegalMoveError",
    "RecordError",
    "Review",
    "Seen",
    "Simulation",
    "Solution",
    "Table",
    "games",
    "hint",
    "new",
    "par",
    "rate",
    "read",
    "review",
    "simulate",
    "solve",
]

if TYPE_CHECKING:
    from game.api.analysis import GradedMove, Hint, Review, Solution, hint, par, rate, review, solve
    from game.api.simulation import DealResult, Simulation, simulate
    from game.api.tables import Seen, Table, games, new, read
    from game.play.errors import RecordError
    from game.rules.moves import IllegalMoveError
else:
    # The page imports this package too, and must not pay for the library.
    def __getattr__(name: str) -> object:
        for module in ("tables", "analysis", "simulation") if name in __all__ else ():
            if found := getattr(import_module(f"game.api.{module}"), name, None):
                return found
        raise AttributeError(f"module 'game' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
