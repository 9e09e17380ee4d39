"""python -m tests.benchmarks.taps: the taps in a won game of Pigtail, with default settings."""

from itertools import count, islice
from statistics import median

from game.coach import methods
from game.rules.moves import DRAW
from tests.app.tabs import Browser
from tests.tables import numbered


def taps_to_win(number):
    """By the method, pressing Draw until something fits wherever it can. None for a loss."""
    tab, taps = Browser().tab(numbered("pigtail", number)), 0
    while tab.screen.status == "playing":
        before = tab.screen.move_count
        move = methods.choose(tab.screen.position).move
        if move == DRAW and "waste" not in tab.screen.marks["ready"]:
            tab.click("draw-until")
        elif move.kind != "card":
            tab.tap("stock")
        else:
            tab.tap(move.source if move.goes_home else move.target)
        assert tab.screen.move_count > before, (number, move, tab.message)
        taps += 1
    return (taps, tab.screen.move_count) if tab.screen.status == "won" else None


def won_games():
    """The taps and moves of the first 100 deals that are won."""
    return list(islice(filter(None, map(taps_to_win, count(1))), 100))


if __name__ == "__main__":
    taps, moves = zip(*won_games(), strict=True)
    print(f"median {median(taps)} taps ({min(taps)} to {max(taps)}) for {median(moves)} moves")
