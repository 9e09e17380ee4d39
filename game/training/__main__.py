"""python -m game.training NAME GAMES: train one of the two networks and write its file."""

import argparse
import json
from base64 import b64encode
from pathlib import Path

import numpy as np

from game.solver.corner.sketch import feature_count
from game.training.selfplay import Array, play_and_learn

LANES_AND_UNITS = {"any_suit": (1, 64), "by_colour": (2, 32)}
ROUNDS = 40
FIRST_RATE, LAST_RATE = 0.02, 0.001


def export(path: Path, rows: Array, output: Array) -> None:
    """One byte a weight, with a scale for each hidden unit folded into the output layer."""
    scales = np.abs(rows).max(axis=0) / 127
    quantised = np.round(rows / scales) + 128
    network = {
        "bias": round(float(output[-1]), 6),
        "output": [round(float(weight), 8) for weight in output[:-1] * scales],
        "rows": b64encode(quantised.astype(np.uint8).tobytes()).decode(),
    }
    path.write_text(json.dumps(network) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", choices=LANES_AND_UNITS)
    parser.add_argument("games", type=int)
    arguments = parser.parse_args()
    lanes, units = LANES_AND_UNITS[arguments.name]
    generator = np.random.default_rng(1)
    rows = generator.normal(0, 0.03, (feature_count(lanes), units)).astype(np.float32)
    output = generator.normal(0, 0.15, units + 1).astype(np.float32)
    for index, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, ROUNDS)):
        batches, singly = play_and_learn(
            arguments.games // ROUNDS, index, lanes, rate, rows, output
        )
        print(f"round {index + 1}: in batches {batches:.3f}, singly {singly:.3f}", flush=True)
        export(Path(__file__).parents[1] / "solver/corner" / f"{arguments.name}.json", rows, output)


if __name__ == "__main__":
    main()
