"""A part of `bench`: whether the review's luck averages zero, however well the game is played."""

from functools import partial
from statistics import mean, stdev
from typing import Any

from game.cli.parallel import run_all
from game.coach import players
from game.coach.corner import grader, odds
from game.coach.sight import as_seen
from game.coach.verdict import balance_of
from game.play.deal import Deal
from game.rules.catalogue import Game
from game.solver.work import finish

PLAYERS: dict[str, players.Player] = {
    "coach": partial(players.slipping_coach, slips=0),
    "bands": players.band_player,
    "careless": players.careless_player,
}


def luck_in(task: tuple[Deal, str]) -> float:
    """As the review gives it, without the searches that only grade the second pass."""
    deal, player = task
    positions, moves = finish(players.play_as(PLAYERS[player], deal.start(), deal.number or 0))
    grades = [
        grader.grade(as_seen(each), move) for each, move in zip(positions, moves, strict=False)
    ]
    at_the_deal = grader.outlook_at_the_deal(positions[0])
    assert at_the_deal is not None
    return balance_of(deal.game, grades, at_the_deal).luck


def rules_like(game: Game) -> list[Game]:
    """Those that show luck, of this game and the house rules that deal and redeal as it does."""
    alike = [
        each
        for each in odds.corner_games()
        if (each.redeals, each.batches) == (game.redeals, game.batches) and each.is_house
    ]
    if game.packs > 1:
        return []
    return [each for each in [game, *([] if game.is_house else alike)] if odds.is_calibrated(each)]


def measure(game: Game, numbers: range) -> dict[str, Any]:
    """For each set of rules and each player: the mean luck, and its standard error."""
    figures: dict[str, Any] = {}
    for rules in rules_like(game):
        deals = [Deal.numbered(rules, number) for number in numbers]
        row: dict[str, Any] = {"deals": len(deals)}
        for player in PLAYERS:
            lucks = run_all(luck_in, [(deal, player) for deal in deals], rules.id)
            error = stdev(lucks) / len(lucks) ** 0.5 if len(lucks) > 1 else 0
            row[player] = round(mean(lucks), 1), round(error, 1)
        figures[rules.id] = row
    return figures
