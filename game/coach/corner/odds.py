"""The network's opinion of a table, as a chance of winning or a first-pass score to expect."""

from math import exp

from game.coach.corner.prospects import Prospect
from game.rules import engine
from game.rules.position import Position
from game.solver.corner.tables import worth

# The slope and offset of a logistic curve, from `python -m game.training.calibrate`.
# By whether the game has a redeal, builds by colour, and deals in fours.
CURVES = {
    (False, False, False): (1.059, 2.706),
    (False, False, True): (1.155, 3.168),
    (False, True, False): (1.003, -0.562),
    (False, True, True): (1.27, 0.025),
    (True, False, False): (0.595, 2.747),
    (True, False, True): (0.557, 2.981),
    (True, True, False): (0.848, 0.619),
    (True, True, True): (1.117, 0.959),
}


def outlook(prospect: Prospect) -> float:
    """In a game of one pass, the chance of winning; before a redeal, the score to expect."""
    table, game = prospect.table, prospect.table.game
    if not game.redeals and prospect.risk:
        return 0
    if not table.piles["stock"]:
        return table.cards_home - game.cards_laid_out if game.redeals else engine.is_won(table)
    share = _share(table)
    if not game.redeals:
        return share
    return max(share * game.best_score, table.cards_home - game.cards_laid_out)


def in_words(prospect: Prospect) -> str:
    value = outlook(prospect)
    return f"{value:.1f}" if prospect.table.game.redeals else f"{value:.0%}"


def _share(table: Position) -> float:
    game = table.game
    slope, offset = CURVES[bool(game.redeals), game.by_colour, game.batches]
    return 1 / (1 + exp(-slope * worth(table) - offset))
