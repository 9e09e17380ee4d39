"""Trying a strategy on many deals."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from game.api import arguments, workers
from game.api.tables import Seen, new
from game.play.record import read_game
from game.play.statistics import wilson_interval
from game.words import percent

Strategy = Callable[[Seen], str]
MOST_IDLE_MOVES = 500  # with no card placed: several passes, so it is only going round


@dataclass(frozen=True)
class DealResult:
    deal: int
    won: bool
    moves: int
    score: int | None  # of the first pass, in a game that has one
    stopped: bool  # for going round and round


@dataclass(frozen=True, repr=False)
class Simulation:
    game: str
    results: tuple[DealResult, ...]  # in the order of the deals

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    @property
    def win_rate(self) -> float:
        return self.wins / len(self.results)

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% Wilson interval for the rate."""
        return wilson_interval(self.wins, len(self.results))

    def __repr__(self) -> str:
        rate = "{} ({} to {})".format(
            *(percent(each, 1) for each in (self.win_rate, *self.interval))
        )
        return f"<{self.game}: won {self.wins} of {len(self.results)}, {rate}>"


def simulate(
    strategy: Strategy, game: str, deals: int | Iterable[int] = 1000, *, cores: int | None = None
) -> Simulation:
    """Play deals 1 to `deals`, or those that it lists, asking the strategy for each move.

    With more than one core, each works on its own copy of the strategy.
    """
    workers.leave_if_starting_up()
    if not callable(strategy):
        raise arguments.wrong_type("strategy", "a function that takes a Seen", strategy)
    game = read_game(arguments.game_name(game)).id
    tasks = [(game, number) for number in _numbers(deals)]
    cores = (os.cpu_count() or 1) if cores is None else arguments.whole_number("cores", cores)
    if not tasks or cores < 1:
        raise ValueError("simulate needs at least one deal and one core")
    cores = min(cores, len(tasks))
    pool = workers.start_workers(cores, strategy) if cores > 1 else None
    try:
        results: Iterator[DealResult] = (_play(strategy, *task) for task in tasks)
        if pool:
            results = pool.map(_play_in_a_worker, tasks, chunksize=min(8, len(tasks) // cores))
        return Simulation(game, tuple(_with_progress(results, len(tasks))))
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _numbers(deals: object) -> list[int]:
    if isinstance(deals, str | bytes):
        raise arguments.wrong_type("deals", "a whole number, or a list of them", deals)
    if not isinstance(deals, Iterable):
        deals = range(1, arguments.whole_number("deals", deals) + 1)
    return [arguments.deal_number("each of deals", number) for number in deals]


def _with_progress(results: Iterator[DealResult], count: int) -> Iterator[DealResult]:
    """On a terminal, in one line that is wiped at the end."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield from results
        return
    line = ""
    try:
        for played, result in enumerate(results, 1):
            line = f"Played {played} of {count} deals"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield result
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)


def _play_in_a_worker(task: tuple[str, int]) -> DealResult:
    return _play(workers.held_strategy(), *task)


def _play(strategy: Strategy, game: str, deal: int) -> DealResult:
    table, idle, count = new(game, deal), 0, 0
    while table.status == "playing" and idle < MOST_IDLE_MOVES:
        try:
            move = strategy(table.seen())
            table.play(move)
        except Exception as error:
            error.add_note(f"It was move {count + 1} of {game}, deal {deal}.")
            raise
        idle, count = 0 if "-" in move else idle + 1, count + 1
    return DealResult(deal, table.status == "won", count, table.score, table.status == "playing")
