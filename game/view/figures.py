"""The measured figures that the page quotes. `bench --save` writes them."""

import json
import os
from functools import cache
from typing import Any

from game.rules.catalogue import Game

FIGURES_FILE = os.path.join(os.path.dirname(__file__), "figures.json")


@cache
def figures_of(game: Game) -> dict[str, Any]:
    with open(FIGURES_FILE, encoding="utf-8") as file:
        return dict(json.load(file)["games"][game.id])
