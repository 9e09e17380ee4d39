"""Figures derived from the stored results. None of them is stored itself."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from game.play.results import Result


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
