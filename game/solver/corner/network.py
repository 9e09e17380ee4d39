"""A small learned evaluation of corner-family tables. game/training makes the weights."""

import json
from base64 import b64decode
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from struct import Struct

from game.data import read_data
from game.solver.corner.sketch import MOST_FEATURES, features


class Network:
    """One hidden layer. A feature's weights are packed in one integer, so one sum adds them all."""

    def __init__(self, name: str) -> None:
        stored = json.loads(read_data(Path(__file__).with_name(f"{name}.json")))
        self._output: list[float] = stored["output"]
        units, weights = len(self._output), b64decode(stored["rows"])
        self._lanes = Struct(f"<{units}H")
        self._rows = [
            int.from_bytes(self._lanes.pack(*weights[start : start + units]), "little")
            for start in range(0, len(weights), units)
        ]
        self._found = [0] * MOST_FEATURES

    def worth(self, sketch: Sequence[int]) -> float:
        """Higher is better. coach/corner/odds.py turns it into a chance or a score."""
        count = features(sketch, self._found)
        packed = sum(map(self._rows.__getitem__, self._found[:count]))
        sums = self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))
        zero, total = 128 * count, 0.0  # each weight is stored with 128 added
        # Not sum(): it rounds differently from Python 3.12 on, and hints must be the same anywhere.
        for each, weight in zip(sums, self._output, strict=True):
            if each > zero:
                total += (each - zero) * weight
        return total


@cache
def network_for(*, by_colour: bool) -> Network:
    return Network("by_colour" if by_colour else "any_suit")
