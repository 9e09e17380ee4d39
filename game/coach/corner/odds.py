"""The network's opinion of a table, as a chance of winning or a first-pass score to expect."""

from collections.abc import Iterator
from itertools import product
from math import exp, sqrt
from typing import NamedTuple

from game.coach.corner.prospects import Prospect
from game.rules import engine
from game.rules.catalogue import GAMES, Game
from game.solver.corner.tables import worth

Curve = tuple[float, ...]  # a logistic curve: one weight for each of a reading's terms

# From `python -m game.training.calibrate`, for each set of corner rules.
CURVES: dict[str, Curve] = {
    "puss": (0.987, 1.056, 0.027, 0.003),
    "puss.pickup-fixed": (1.037, 1.09, -0.771, -0.407),
    "puss.redeals-0": (-0.648, 0.894, 0.339, 0.548, 6.301, -0.581, -0.354),
    "puss-classic": (1.005, 1.071, 0.037, 0.083),
    "puss.dealing-singly.pickup-fixed": (0.979, 1.059, -0.75, -0.356),
    "puss.dealing-singly.redeals-0": (-0.929, 0.583, 0.025, 0.555, 6.945, -1.139, 0.004),
    "puss.building-any": (2.645, 0.405, -0.651, -0.117),
    "puss.building-any.pickup-fixed": (1.675, 0.292, -1.185, -0.133),
    "old-patience": (2.219, 0.784, 2.109, 0.949, 2.554, -2.425, 0.513),
    "puss.building-any.dealing-singly": (2.663, 0.369, -0.561, -0.118),
    "puss.building-any.dealing-singly.pickup-fixed": (2.121, 0.313, -1.322, -0.147),
    "sir-tommy": (3.676, 1.28, -1.391, -0.258, 1.512, -0.809, -0.245),
}


class Reading(NamedTuple):
    """What a table's outlook is worked out from. Results are shares of the best, from 0 to 1."""

    secured: float
    terms: tuple[float, ...] = ()  # none if the result is settled

    def share(self, curve: Curve) -> float:
        if not self.terms:
            return self.secured
        total = 0.0
        # Not sum(), which rounds differently from Python 3.12 on.
        for term, weight in zip(self.terms, curve, strict=True):
            total += term * weight
        return max(self.secured, 1 / (1 + exp(-total)))


def reading_of(prospect: Prospect, best: Prospect | None = None) -> Reading:
    """`best` is what the coach's move would have led to, if this is another move's."""
    table, game = prospect.table, prospect.table.game
    cards_to_come = len(table.piles["stock"])
    if game.redeals:
        secured = (table.cards_home - game.cards_laid_out) / game.best_score
    else:
        secured = float(engine.is_won(table))
    if not cards_to_come or (prospect.risk and not game.redeals):
        return Reading(secured)
    opinion, to_come = worth(table), cards_to_come / 52
    if game.redeals:
        return Reading(secured, (1, opinion, to_come, opinion * to_come))
    # This network has learned only from its own choices, and knows nothing of jams. So a weaker
    # move is read as a step down from the best, and an unjammed table gains as the end nears.
    gap = max(0, worth(best.table) - opinion) if best and best is not prospect else 0
    opinion += gap
    near_the_end = exp(-cards_to_come / 6)
    step_down = gap * to_come, sqrt(gap) * to_come
    return Reading(secured, (1, opinion, to_come, opinion * to_come, near_the_end, *step_down))


def outlook(prospect: Prospect, best: Prospect | None = None) -> float:
    """In a game of one pass, the chance of winning; before a redeal, the score to expect."""
    game = prospect.table.game
    share = reading_of(prospect, best).share(CURVES[game.id])
    return share * game.best_score if game.redeals else share


def corner_games() -> Iterator[Game]:
    """Every set of corner rules."""
    for by_colour, batches in product((True, False), repeat=2):
        game = GAMES["puss"]._replace(by_colour=by_colour, batches=batches)
        yield from (game, game._replace(fixed_pick_up=True), game._replace(redeals=0))


def is_calibrated(game: Game) -> bool:
    """Whether its outlooks are true enough to show. The others only rank moves.

    The network for a first pass is Puss's: it builds by colour, and picks up in any order.
    """
    return not game.redeals or (game.by_colour and not game.fixed_pick_up)
