"""The winnable deals that the page ships with: ordinary, daily and graded."""

import json
import os
from bisect import bisect_left
from datetime import date, timedelta
from functools import cache
from os import urandom

from game.play.deal import Deal
from game.rules.catalogue import Game

# Each list is a hexadecimal mask: bit N stands for the deal numbered FIRST[list] + N.
SHIPPED_FILE = os.path.join(os.path.dirname(__file__), "winnable.json")
LEVELS = ("easy", "medium", "hard")
FIRST = {"starters": 100_001, "daily": 200_001, **dict.fromkeys(LEVELS, 300_001)}
# How far back a day's deal can be played. It is less than the cycle of the daily deals, so that
# tomorrow's deal is never taken for a past day's.
DAYS_BACK = 366


@cache
def _masks() -> dict[str, dict[str, str]]:
    with open(SHIPPED_FILE, encoding="utf-8") as file:
        return dict(json.load(file))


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


def day_of(deal: Deal, today: date) -> date | None:
    """When it was the deal of the day, if that is today or in the past year."""
    numbers = shipped("daily", deal.game.id)
    place = bisect_left(numbers, deal.number or 0)  # the header asks at every move
    if deal.number not in numbers[place : place + 1]:
        return None
    days_ago = (today.toordinal() - place) % len(numbers)
    return today - timedelta(days_ago) if days_ago <= DAYS_BACK else None


def random_below(limit: int) -> int:
    # Not `random`: its state is frozen into the start-up snapshot.
    return int.from_bytes(urandom(8)) % limit
