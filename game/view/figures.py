"""The measured figures that the page quotes. `bench --save` writes them."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from game.data import read_data
from game.rules.catalogue import Game

FIGURES_FILE = Path(__file__).with_name("figures.json")


@cache
def figures_of(game: Game) -> dict[str, Any]:
    return dict(json.loads(read_data(FIGURES_FILE))["games"][game.id])
