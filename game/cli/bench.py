"""`bench`: how often the solver decides, how often the coach wins, and how long it takes."""

import json
import os
import platform
import time
from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import Any, NamedTuple

from game.cli import bench_luck, bench_method, bench_review, graded_deals
from game.cli.errors import CommandError
from game.cli.parallel import run_all
from game.coach.advice import Coach, follow_hints
from game.coach.sight import sight_of
from game.play.deal import Deal
from game.play.history import History
from game.play.winnable import has_levels
from game.reasons.ideas import method_of
from game.rules import engine
from game.rules.catalogue import RESERVES, Game
from game.rules.dice import splitmix64
from game.rules.moves import Move
from game.rules.position import Position
from game.site import figures_page
from game.site import files as site
from game.solver.search import solve
from game.view.figures import FIGURES_FILE

PARTS = ("play", "method", "review", "luck", "levels")
FIRST_DEAL = 1_000_001  # all tuning was done on deals below 10,000
LENGTH_SAMPLE = 40  # deals; the chooser gives a length only to the nearest ten moves


class Trial(NamedTuple):
    verdict: str
    muddled_verdict: str | None
    won: bool
    moves: int
    score: int | None
    hint_seconds: list[float]
    cold_hint_seconds: float


def after_random_first_pass(deal: Deal) -> Position:
    """Every card goes to a random reserve, and nothing is played home."""
    position, chance = deal.start(), splitmix64(2**32 + (deal.number or 0))
    while position.piles["stock"]:
        position = engine.play(position, Move("stock", RESERVES[next(chance) % 4]))
    return position


def trial(task: tuple[Game, int, float]) -> Trial:
    game, number, seconds = task
    history = History(Deal.numbered(game, number))
    verdict, muddled = solve(history.position, seconds=seconds).verdict, None
    if history.deal.game.has_first_pass_score:
        muddled = solve(after_random_first_pass(history.deal), seconds=seconds).verdict
    hint_seconds, started = [], time.perf_counter()
    for move, _ in follow_hints(history.positions, []):
        hint_seconds.append(time.perf_counter() - started)
        history.play([move] if move else [])
        started = time.perf_counter()
    # One position of the game again, for a coach that has not been following it.
    count = next(splitmix64(number)) % history.move_count
    started = time.perf_counter()
    Coach().hint(sight_of(history.positions[: count + 1], history.moves[:count]))
    cold = time.perf_counter() - started
    won, score = history.status == "won", history.first_pass_score
    return Trial(verdict, muddled, won, history.move_count, score, hint_seconds, cold)


def _p95_ms(seconds: Sequence[float]) -> float:
    return round(1000 * sorted(seconds)[len(seconds) * 95 // 100], 1)


def measure(game: Game, deals: range, seconds: float) -> dict[str, Any]:
    trials = run_all(trial, [(game, number, seconds) for number in deals], game.id)
    verdicts = Counter(each.verdict for each in trials)
    hints = [seconds for each in trials for seconds in each.hint_seconds]
    figures: dict[str, Any] = {
        "deals": len(deals),
        "first": deals[0],
        "seconds": seconds,
        **{verdict: verdicts[verdict] for verdict in ("winnable", "lost", "unknown")},
        "coach_won": sum(each.won for each in trials),
        "moves": median_low([each.moves for each in trials[:LENGTH_SAMPLE] if each.won] or [0]),
        "hint_p95_ms": _p95_ms(hints),
        "cold_hint_p95_ms": _p95_ms([each.cold_hint_seconds for each in trials]),
        "game_seconds": round(sum(hints) / len(trials), 2),
    }
    if game.has_first_pass_score:
        figures["muddled_decided"] = sum(each.muddled_verdict != "unknown" for each in trials)
        figures["mean_score"] = round(sum(each.score or 0 for each in trials) / len(trials), 1)
    return figures


def bench(
    games: Sequence[Game],
    deals: range,
    seconds: float,
    *,
    parts: Sequence[str],
    as_json: bool,
    save: bool,
) -> None:
    if save and (site.IS_INSTALLED or any(game.is_house for game in games)):
        raise CommandError("--save works only in a checkout, and for the games of the catalogue")
    measured = {}
    for game in games:
        figures = measured[game.id] = measure(game, deals, seconds) if "play" in parts else {}
        if "method" in parts and method_of(game):
            figures["method"] = bench_method.measure(game, deals)
        if "review" in parts:
            figures["review"] = bench_review.measure(game, deals)
        if "luck" in parts and bench_luck.rules_like(game):
            figures["luck"] = bench_luck.measure(game, deals)
        if "levels" in parts and has_levels(game):
            figures["levels"] = graded_deals.measure(game, len(deals))
        if as_json:
            print(json.dumps({"game": game.id, **figures}), flush=True)
        if save:
            _save(game, figures)
    if not as_json:
        print(figures_page.tables(measured))


def _save(game: Game, figures: dict[str, Any]) -> None:
    path = FIGURES_FILE
    saved = json.loads(path.read_text())
    games = saved["games"]
    games[game.id] = games.get(game.id, {}) | figures
    machine = saved["machine"]
    if "deals" in figures:  # the other parts hold no times
        cores = f"{os.cpu_count()} {platform.machine()} cores"
        machine = f"CPython {platform.python_version()} on {cores}"
    path.write_text(json.dumps({"machine": machine, "games": games}, indent=1) + "\n")
