"""A part of `bench`: whether the review's chances come true, and how often it names a mistake."""

from collections.abc import Sequence
from statistics import mean
from typing import Any

from game.cli.parallel import run_all
from game.coach.advice import play_out
from game.coach.corner import odds, prospects
from game.coach.players import PLAIN, play_as
from game.coach.review import Reviewer
from game.coach.sight import as_seen, first_with_all_seen
from game.play.deal import Deal
from game.rules import engine
from game.rules.catalogue import Game
from game.rules.moves import Move
from game.solver.search import solve
from game.solver.work import finish

WINNABLE_STEPS = 10_000
Prediction = tuple[float, bool]  # a chance, and whether the game was won


def predictions(deal: Deal) -> list[Prediction]:
    """The chance after each move of a coached game, while it is still a guess."""
    positions, moves = [deal.start()], list[Move]()
    finish(play_out(positions, moves))
    guesses = zip(positions, moves[: first_with_all_seen(positions)], strict=False)
    won = engine.is_won(positions[-1])
    return [(odds.outlook(prospects.after(as_seen(each), move)), won) for each, move in guesses]


def by_fifths(found: Sequence[Prediction]) -> list[tuple[float, float]]:
    """For the chances of 0-20%, 20-40% and so on: their mean, and the share that were won."""
    fifths = ([each for each in found if min(4, int(5 * each[0])) == n] for n in range(5))
    return [
        (
            round(100 * mean(chance for chance, _ in fifth), 1),
            round(100 * mean(won for _, won in fifth), 1),
        )
        for fifth in fifths
        if fifth
    ]


def is_mistake_named(deal: Deal) -> bool | None:
    """For a player who plays whatever fits. None unless that loses a winnable deal."""
    positions, moves = finish(play_as(PLAIN.of(deal.game), deal.start(), deal.number or 0))
    if engine.is_won(positions[-1]) or not solve(positions[0], steps=WINNABLE_STEPS).moves:
        return None
    grades, summary = finish(Reviewer(positions, moves).review())
    if summary.mistake is None or grades[summary.mistake].better != summary.win[0]:
        return False
    return engine.is_won(engine.play_all(positions[summary.mistake], summary.win))


def measure(game: Game, numbers: range) -> dict[str, Any]:
    deals = [Deal.numbered(game, number) for number in numbers]
    if game.has_chances:
        found = [each for game in run_all(predictions, deals, game.id) for each in game]
        return {"deals": len(deals), "fifths": by_fifths(found)}
    named = [each for each in run_all(is_mistake_named, deals, game.id) if each is not None]
    return {"deals": len(deals), "losses": len(named), "named": sum(named)}
