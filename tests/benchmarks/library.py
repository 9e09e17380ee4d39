"""python -m tests.benchmarks.library [DEALS]: searching with the library, for docs/figures.md."""

import doctest
import statistics
import sys
import timeit

import game
from game.rules import engine
from game.rules.moves import parse_move
from game.site.files import ROOT

ROUNDS, CALLS = 31, 2000


def players_in_the_docs():
    """The very code that docs/python.md shows."""
    names = {"game": game}
    for example in doctest.DocTestParser().get_examples(
        (ROOT / "docs/python.md").read_text("utf-8")
    ):
        if example.source.startswith(("def ", "import ")):
            exec(example.source, names)
    return names["method"], names["look_ahead"]


def after_passing(count):
    """Flapper's stock goes round for ever, so only the length of the game differs."""
    table = game.new("flapper", 1)
    for _ in range(count):
        table.play("draw")
    return table


def search_step(table, move):
    def step():
        other = table.copy()
        other.play(move)
        other.undo()

    return step


def ratio(slower, faster):
    """The median of rounds that take turns, so that both meet the same noise."""
    return statistics.median(
        timeit.timeit(slower, number=CALLS) / timeit.timeit(faster, number=CALLS)
        for _ in range(ROUNDS)
    )


def against_the_engine(name, move):
    table = game.new(name, 1)
    position, parsed = table._position, parse_move(move)
    return ratio(search_step(table, move), lambda: engine.play(position, parsed))


def main(deals):
    for name, move in (("puss", "stock-r1"), ("pigtail", "draw")):
        figure = against_the_engine(name, move)
        print(f"{name}: copy, play and undo / the engine's move: {figure:.2f}")
    late, early = (search_step(after_passing(count), "draw") for count in (4000, 10))
    print(f"after 4,000 moves / after 10: {ratio(late, early):.2f}")
    runs = [game.simulate(player, "puss", deals) for player in players_in_the_docs()]
    for name, run in zip(("method", "look_ahead"), runs, strict=True):
        print(name, run, f"score {statistics.mean(each.score for each in run.results):.1f}")
    gains = [new.score - old.score for old, new in zip(*(run.results for run in runs), strict=True)]
    error = statistics.stdev(gains) / deals**0.5
    print(f"gain {statistics.mean(gains):.1f}, 95% interval ±{1.96 * error:.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
