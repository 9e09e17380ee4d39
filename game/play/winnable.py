"""The winnable deals that the page ships with, and the deal of the day."""

import json
import os
from functools import cache
from os import urandom

from game.rules.catalogue import Game

# Each list is a hexadecimal mask: bit N stands for the deal numbered FIRST[list] + N.
SHIPPED_FILE = os.path.join(os.path.dirname(__file__), "winnable.json")
FIRST = {"starters": 100_001, "daily": 200_001}


@cache
def shipped(kind: str, game_id: str) -> list[int]:
    with open(SHIPPED_FILE, encoding="utf-8") as file:
        mask = int(json.load(file)[kind][game_id], 16)
    return [FIRST[kind] + bit for bit in range(mask.bit_length()) if mask >> bit & 1]


def daily_number(game: Game, day_ordinal: int) -> int:
    numbers = shipped("daily", game.id)
    return numbers[day_ordinal % len(numbers)]


def random_below(limit: int) -> int:
    # Not `random`: its state is frozen into the start-up snapshot.
    return int.from_bytes(urandom(8)) % limit
