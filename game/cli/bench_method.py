"""A part of `bench`: what each rule of a method adds to the rules before it."""

from statistics import mean
from typing import Any, NamedTuple

from game.cli.bench_review import WINNABLE_STEPS
from game.cli.parallel import run_all
from game.coach import methods
from game.coach.sight import as_seen
from game.play.deal import Deal
from game.play.performance import first_pass_score
from game.reasons.ideas import method_of
from game.rules import engine
from game.rules.catalogue import Game
from game.solver.search import solve


class Outcome(NamedTuple):
    is_won: bool
    score: int  # the cards sent home before any redeal


def by_first_rules(deal: Deal, count: int) -> Outcome:
    rules, positions = method_of(deal.game)[:count], [deal.start()]
    while engine.status(now := positions[-1]) == "playing":
        positions.append(engine.play(now, methods.choose(as_seen(now), rules).move))
    return Outcome(engine.is_won(now), first_pass_score(positions))


def trial(deal: Deal) -> tuple[list[Outcome], bool]:
    """With no rule, one rule and so on; and whether the deal is known to be winnable."""
    outcomes = [by_first_rules(deal, count) for count in range(len(method_of(deal.game)) + 1)]
    is_won = any(each.is_won for each in outcomes)
    return outcomes, is_won or bool(solve(deal.start(), steps=WINNABLE_STEPS).moves)


def measure(game: Game, numbers: range) -> dict[str, Any]:
    trials = run_all(trial, [Deal.numbered(game, number) for number in numbers], game.id)
    by_count = list(zip(*(outcomes for outcomes, _ in trials), strict=True))
    figures: dict[str, Any] = {
        "deals": len(trials),
        "winnable": sum(is_winnable for _, is_winnable in trials),
        "won": [sum(each.is_won for each in outcomes) for outcomes in by_count],
    }
    if game.has_first_pass_score:
        figures["score"] = [round(mean(each.score for each in row), 1) for row in by_count]
    return figures
