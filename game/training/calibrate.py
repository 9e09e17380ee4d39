"""python -m game.training.calibrate [GAMES]: fit the curves of game/coach/corner/odds.py."""

import sys
from itertools import product
from math import exp
from multiprocessing import Pool

from game.coach.advice import play_out
from game.coach.corner import prospects
from game.coach.sight import as_seen
from game.play.deal import Deal
from game.rules import engine
from game.rules.catalogue import GAMES, Game
from game.rules.moves import Move
from game.solver.corner.tables import worth
from game.solver.work import finish

Sample = tuple[float, float]  # the network's opinion, and the outcome from 0 to 1


def samples(task: tuple[Game, int]) -> list[Sample]:
    """From one coached game: every fourth table on which the outcome was still open."""
    game, number = task
    positions, moves = [Deal.numbered(game, number).start()], list[Move]()
    finish(play_out(positions, moves))
    first_pass = [position for position in positions if not position.redeals_used]
    score = (first_pass[-1].cards_home - game.cards_laid_out) / game.best_score
    outcome = score if game.redeals else float(engine.is_won(positions[-1]))
    steps = list(zip(first_pass, moves, strict=False))[number % 4 :: 4]
    tables = (
        prospects.after(as_seen(each), move) for each, move in steps if each.piles["stock"][1:]
    )
    return [(worth(each.table), outcome) for each in tables if game.redeals or not each.risk]


def fit(data: list[Sample]) -> tuple[float, float]:
    """Logistic regression, by Newton's method."""
    slope = offset = 0.0
    for _ in range(12):
        by_slope = by_offset = xx = x1 = ones = 0.0
        for x, outcome in data:
            guess = 1 / (1 + exp(-slope * x - offset))
            error, weight = outcome - guess, guess * (1 - guess)
            by_slope, by_offset = by_slope + error * x, by_offset + error
            xx, x1, ones = xx + weight * x * x, x1 + weight * x, ones + weight
        determinant = xx * ones - x1 * x1
        slope += (ones * by_slope - x1 * by_offset) / determinant
        offset += (xx * by_offset - x1 * by_slope) / determinant
    return round(slope, 3), round(offset, 3)


def main(games: int) -> None:
    with Pool() as pool:
        for redeal, by_colour, batches in product((False, True), repeat=3):
            game = GAMES["puss"]._replace(redeals=int(redeal), by_colour=by_colour, batches=batches)
            # A score says more than a win or a loss does, and house rules need be less exact.
            count = games // 15 if redeal else games // 5 if by_colour else games
            found = pool.map(samples, [(game, number) for number in range(1, count + 1)])
            curve = fit([sample for each in found for sample in each])
            print(f"    {redeal, by_colour, batches}: {curve},", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 900)
