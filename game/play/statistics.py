"""Streaks and bests, derived from the stored results."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from math import sqrt

from game.play.results import Best, Result


def daily_streak(days_won: Collection[date], today: date) -> int:
    """Days in a row with the deal of the day won. Today's is not missed until tomorrow."""
    day = today if today in days_won else today - timedelta(days=1)
    streak = 0
    while day in days_won:
        streak, day = streak + 1, day - timedelta(days=1)
    return streak


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% interval for a proportion."""
    z, share = 1.96, count / total
    centre = share + z * z / (2 * total)
    spread = z * sqrt(share * (1 - share) / total + (z / 2 / total) ** 2)
    scale = 1 + z * z / total
    low, high = (centre - spread) / scale, (centre + spread) / scale
    return low if count else 0, high if count < total else 1  # exactly, despite rounding errors


def best_daily_streak(days_won: Collection[date]) -> int:
    # Subtracting each day's place in the sorted list gives the same number all along a run.
    runs = Counter(day.toordinal() - place for place, day in enumerate(sorted(days_won)))
    return max(runs.values(), default=0)


def personal_bests(result: Result, others: Sequence[Result]) -> list[Best]:
    """Where this win is better than every other result. A first one has nothing to beat."""
    scores = [each.score for each in others if each.score is not None]
    times = [each.seconds for each in others if each.won and each.timed]
    lengths, bests = [each.moves for each in others if each.won], list[Best]()
    if scores and (result.score or 0) > max(scores):
        bests.append("score")
    if times and result.timed and result.seconds < min(times):
        bests.append("time")
    if lengths and result.moves < min(lengths):
        bests.append("moves")
    return bests
