"""Figures derived from the stored results. None of them is stored itself."""

from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import groupby
from math import sqrt
from typing import Literal, NamedTuple

from game.play.results import Result

Best = Literal["score", "time", "moves"]


class Statistics(NamedTuple):
    played: int
    won: int
    clean: int  # wins with no undo, hint or second try
    streak: int
    best_streak: int
    best_seconds: int | None
    fewest_moves: int | None
    best_score: int | None
    mean_score: float | None


class Day(NamedTuple):
    """One game's deal of one day."""

    day: date
    result: Result | None
    is_on_time: bool  # it was won, and counts for the streak
    is_begun: bool  # it is the game's save, with a move made

    @property
    def is_played(self) -> bool:
        return bool(self.result) or self.is_on_time or self.is_begun

    @property
    def is_late(self) -> bool:
        return bool(self.result and not self.is_on_time and (self.result.late or self.result.won))


def summarise(results: Sequence[Result]) -> Statistics:
    """The results come oldest first."""
    wins = [result for result in results if result.won]
    runs = [sum(run) for _, run in groupby(result.won for result in results)]
    scores = [result.score for result in results if result.score is not None]
    return Statistics(
        played=len(results),
        won=len(wins),
        clean=sum(not win.help for win in wins),
        streak=runs[-1] if runs else 0,
        best_streak=max(runs, default=0),
        best_seconds=min((win.seconds for win in wins if win.timed), default=None),
        fewest_moves=min((win.moves for win in wins), default=None),
        best_score=max(scores, default=None),
        mean_score=sum(scores) / len(scores) if scores else None,
    )


def daily_streak(days_won: Collection[str], today: date) -> int:
    """Days in a row with the deal of the day won. Today's is not missed until tomorrow."""
    day = today if today.isoformat() in days_won else today - timedelta(days=1)
    streak = 0
    while day.isoformat() in days_won:
        streak, day = streak + 1, day - timedelta(days=1)
    return streak


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% interval for a proportion."""
    z, share = 1.96, count / total
    centre = share + z * z / (2 * total)
    spread = z * sqrt(share * (1 - share) / total + (z / 2 / total) ** 2)
    scale = 1 + z * z / total
    return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)


def best_daily_streak(days_won: Collection[str]) -> int:
    ordinals = set[int]()
    for day in days_won:
        with suppress(ValueError):  # a backup may name a date such as 31 February
            ordinals.add(date.fromisoformat(day).toordinal())
    # Subtracting each day's place in the sorted list gives the same number all along a run.
    runs = Counter(ordinal - place for place, ordinal in enumerate(sorted(ordinals)))
    return max(runs.values(), default=0)


def personal_bests(result: Result, others: Sequence[Result]) -> list[Best]:
    """Where this win is better than every other result. A first one has nothing to beat."""
    before, bests = summarise(others), list[Best]()
    if before.best_score is not None and (result.score or 0) > before.best_score:
        bests.append("score")
    if result.timed and before.best_seconds is not None and result.seconds < before.best_seconds:
        bests.append("time")
    if before.fewest_moves is not None and result.moves < before.fewest_moves:
        bests.append("moves")
    return bests
