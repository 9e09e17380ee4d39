"""Trying a strategy on many deals."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

from game.api.tables import Seen, new
from game.play.record import read_deal_number, read_game
from game.play.statistics import wilson_interval

Strategy = Callable[[Seen], str]
MOST_IDLE_MOVES = 500  # with no card placed: several passes, so it is only going round
_strategy: Strategy  # in a worker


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
        rate = "{:.1%} ({:.1%} to {:.1%})".format(self.win_rate, *self.interval)
        return f"<{self.game}: won {self.wins} of {len(self.results)}, {rate}>"


def simulate(
    strategy: Strategy, game: str, deals: int | Iterable[int] = 1000, *, cores: int | None = None
) -> Simulation:
    """Play deals 1 to `deals`, or those that it lists, asking the strategy for each move.

    With more than one core, each works on its own copy of the strategy.
    """
    game = read_game(game).id
    listed = range(1, deals + 1) if isinstance(deals, int) else deals
    tasks = [(game, read_deal_number(str(number))) for number in listed]
    if not tasks or (cores is not None and cores < 1):
        raise ValueError("simulate needs at least one deal and one core")
    workers = min(cores or os.cpu_count() or 1, len(tasks))
    if workers == 1 or not _can_fork():
        return Simulation(game, tuple(_play(strategy, *task) for task in tasks))
    # A fork hands over any strategy, a lambda or a notebook's too, with no pickling.
    context = multiprocessing.get_context("fork")
    pool = ProcessPoolExecutor(workers, context, initializer=_adopt, initargs=(strategy,))
    try:
        chunk = min(8, len(tasks) // workers)
        return Simulation(game, tuple(pool.map(_play_adopted, tasks, chunksize=chunk)))
    finally:
        pool.shutdown(cancel_futures=True)


def _can_fork() -> bool:
    has_fork = "fork" in multiprocessing.get_all_start_methods()
    return has_fork and not multiprocessing.current_process().daemon


def _adopt(strategy: Strategy) -> None:
    global _strategy
    _strategy = strategy
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # so that Ctrl+C ends even a stuck strategy


def _play_adopted(task: tuple[str, int]) -> DealResult:
    return _play(_strategy, *task)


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
