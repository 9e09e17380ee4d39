"""The winnable deals that the page ships with: ordinary, daily and graded."""

import json
from bisect import bisect_left
from datetime import date, timedelta
from functools import cache
from os import urandom
from pathlib import Path

from game.data import read_data
from game.play.deal import Deal
from game.rules.catalogue import Game

# Each list is a hexadecimal mask: bit N stands for the deal numbered FIRST[list] + N.
SHIPPED_FILE = Path(__file__).with_name("winnable.json")
LEVELS = ("easy", "medium", "hard")
FIRST = {"starters": 100_001, "daily": 200_001, **dict.fromkeys(LEVELS, 300_001)}
# How far back a day's deal can be played, and how far ahead another time zone's date can be.
# Together they are less than the cycle of the daily deals, so a deal is never two days' at once.
DAYS_BACK, DAYS_AHEAD = 366, 2


@cache
def _masks() -> dict[str, dict[str, str]]:
    return dict(json.loads(read_data(SHIPPED_FILE)))


@cache
def shipped(kind: str, game_id: str) -> list[int]:
    """Empty for house rules, and for the levels of a game that has none."""
    bits = f"{int(_masks()[kind].get(game_id, '0'), 16):b}"
    return [number for number, bit in enumerate(reversed(bits), FIRST[kind]) if bit == "1"]


def has_levels(game: Game) -> bool:
    return game.id in _masks()["easy"]


def daily_number(game: Game, day_ordinal: int) -> int:
    """For a game of the catalogue."""
    numbers = shipped("daily", game.id)
    return numbers[day_ordinal % len(numbers)]


def daily_deal(game: Game, day: date) -> Deal:
    return Deal.numbered(game, daily_number(game, day.toordinal()))


def is_daily_deal(game: Game, number: int | None) -> bool:
    """Of any day at all."""
    numbers = shipped("daily", game.id)
    place = bisect_left(numbers, number or 0)  # every save asks
    return number in numbers[place : place + 1]


def day_of(deal: Deal, today: date) -> date | None:
    """Whose deal it is: today's, a day's of the past year, or that of a day about to come."""
    if not is_daily_deal(deal.game, deal.number):
        return None
    numbers, latest = shipped("daily", deal.game.id), today + timedelta(DAYS_AHEAD)
    days_before = (latest.toordinal() - numbers.index(deal.number or 0)) % len(numbers)
    return latest - timedelta(days_before) if days_before <= DAYS_AHEAD + DAYS_BACK else None


def midnight_before(day: date) -> int:
    """In UTC, as seconds since 1970."""
    return (day - date(1970, 1, 1)).days * 86_400


def is_of_this_round(at: int, day: date | None) -> bool:
    """Whether play at that time bears on that day's deal. With no day, all play does."""
    return day is None or at > midnight_before(day - timedelta(364))


def random_below(limit: int) -> int:
    # Not `random`: its state is frozen into the start-up snapshot.
    return int.from_bytes(urandom(8)) % limit
