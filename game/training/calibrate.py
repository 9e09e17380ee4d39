"""python -m game.training.calibrate [GAMES]: fit the curves of game/coach/corner/odds.py.

A table is worth what the best play makes of it. In anybody's game, that is on average the
result plus what the later moves gave away. Those costs are read off the curve itself, so the fit
is repeated until it settles. The curve is then moved, as little as the data allow, until each
player's mean luck is near zero.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import Pool
from statistics import mean
from typing import Any, NamedTuple

import numpy as np

from game.coach import players
from game.coach.corner import grader
from game.coach.corner.odds import Curve, Reading, corner_games, reading_of
from game.coach.sight import as_seen
from game.play.deal import Deal
from game.rules import engine
from game.rules.catalogue import Game
from game.rules.dice import splitmix64

Array = Any
COACH = partial(players.slipping_coach, slips=0)
# Games are played by each in turn. The coach's count most, as they alone need no costs.
PLAYERS = (
    *(COACH, players.band_player, COACH, players.careless_player, COACH, players.snug_player),
    *(COACH, partial(players.slipping_coach, slips=10)),
)
ROUNDS, NUDGES = 30, 5
LUCK_WEIGHT = 20  # against the fit to single tables


class Step(NamedTuple):
    ideal: Reading
    played: Reading


def first_pass(task: tuple[Game, int]) -> list[Step]:
    """It ends when the result is settled."""
    game, number = task
    position, dice = Deal.numbered(game, number).start(), splitmix64(number)
    player, steps = PLAYERS[number % len(PLAYERS)], list[Step]()
    while not position.redeals_used and engine.status(position) == "playing":
        move = player(as_seen(position), dice)
        _, ideal, played = grader.compared(as_seen(position), move)
        steps.append(Step(reading_of(ideal), reading_of(played, ideal)))
        if not game.redeals and not steps[-1].played.terms and position.piles["stock"][1:]:
            break  # the table is jammed
        position = engine.play(position, move)
    return steps


def targets(steps: Sequence[Step], curve: Curve) -> Iterator[tuple[Reading, float]]:
    target = steps[-1].played.secured
    for ideal, played in reversed(steps):
        if played.terms:
            yield played, target
        target += ideal.share(curve) - played.share(curve)


def regression(games: Sequence[Sequence[Step]]) -> tuple[Array, Array]:
    """Logistic, by Newton's method, with new targets at each step. Also how sure it is."""
    curve = np.zeros(len(games[0][0].played.terms))
    for _ in range(ROUNDS):
        found = [each for steps in games for each in targets(steps, tuple(curve.tolist()))]
        terms = np.array([reading.terms for reading, _ in found])
        guesses = 1 / (1 + np.exp(-terms @ curve))
        errors = np.array([target for _, target in found]) - guesses
        information = (terms.T * (guesses * (1 - guesses))) @ terms
        curve += np.linalg.solve(information, terms.T @ errors) / 2
    return curve, information / len(found)


def mean_lucks(games: Sequence[Sequence[Step]], first: Sequence[Reading], weights: Array) -> Array:
    """One for each different player."""
    curve = tuple(weights.tolist())
    lucks = [
        steps[-1].played.secured
        + sum(ideal.share(curve) - played.share(curve) for ideal, played in steps)
        for steps in games
    ]
    by_player = defaultdict(list)
    for number, luck in enumerate(lucks, 1):
        by_player[PLAYERS[number % len(PLAYERS)]].append(luck)
    at_the_deal = mean(reading.share(curve) for reading in first)
    return np.array([mean(each) - at_the_deal for each in by_player.values()])


def fit(game: Game, games: Sequence[Sequence[Step]]) -> Curve:
    fitted, information = regression(games)
    first = [reading_of(each) for each in grader.first_prospects(Deal.numbered(game, 1).start())]
    curve, step = fitted, 1e-4
    for _ in range(NUDGES if game.has_chances else 0):  # a score needs none
        lucks = mean_lucks(games, first, curve)
        moved = (mean_lucks(games, first, curve + step * each) for each in np.eye(len(curve)))
        slopes = (np.array(list(moved)) - lucks) / step
        pull = information @ (curve - fitted) + LUCK_WEIGHT * slopes @ lucks
        curve = curve - np.linalg.solve(information + LUCK_WEIGHT * slopes @ slopes.T, pull)
    return tuple(round(float(weight), 3) for weight in curve)


def main(games: int) -> None:
    with Pool() as pool:
        for game in corner_games():
            # A score says more than a win or a loss does.
            count = games // 8 if game.redeals else games
            played = pool.map(first_pass, [(game, number) for number in range(1, count + 1)])
            print(f'    "{game.id}": {fit(game, played)},', flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 3200)
