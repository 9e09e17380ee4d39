"""Times start-up beside a copy that lacks one piece of machinery, and prints what it saves."""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from game.site import files as site
from tests.benchmarks.other_checkout import build_site
from tests.benchmarks.startup import TITLES, compare, measure
from tests.site.test_site import copy_of_checkout

# For each piece: a file, some text in it, and the text that does without that piece.
WITHOUT = {
    "snapshot": ("static/interpreter.js", "readSnapshot().catch(() => null)", "null"),
    "code-in-memory": ("game/app/snapshot.py", "sys.meta_path.insert(0, ", "print(0, "),
    "values": (
        "game/values.py",
        "\n    def __init__(",
        "        import dataclasses\n"
        "        dataclasses.make_dataclass('Twin', cls._fields, frozen=True)\n"
        "\n    def __init__(",
    ),
}


def site_without(piece):
    path, old, new = WITHOUT[piece]
    with tempfile.TemporaryDirectory() as folder:
        checkout = copy_of_checkout(Path(folder))
        text = (checkout / path).read_text("utf-8")
        assert text.count(old) == 1, f"{path} should hold `{old}` once"
        (checkout / path).write_text(text.replace(old, new), "utf-8")
        return build_site(checkout)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("piece", choices=WITHOUT)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    sites = {"with": site.site_files(self_hosted=True), "without": site_without(options.piece)}
    times = measure(sites, options.rounds, dict.fromkeys(sites, "en"))
    for kind, title in TITLES.items():
        ratio, low, high = compare(times["with", kind], times["without", kind])
        print(
            f"{title}: saves {1 - ratio:.1%} ({1 - high:.1%} to {1 - low:.1%});"
            f" {median(times['without', kind]):.0f} ms without it"
        )


if __name__ == "__main__":
    main()
