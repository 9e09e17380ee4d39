"""`winnable`: finding, and proving again, the winnable deals that the page ships with."""

import json

from game.cli.errors import CommandError
from game.cli.parallel import run_all
from game.play.deal import Deal
from game.play.winnable import FIRST, SHIPPED_FILE, shipped
from game.rules.catalogue import GAMES
from game.solver.search import solve

WANTED = {"starters": 300, "daily": 731}
FINDING_STEPS = 3_000
PROVING_STEPS = 200_000  # ample, so that a retuned solver still proves the old lists


def is_winnable(task: tuple[str, int, int]) -> bool:
    """The solver replays its line through the rules before it says so."""
    game_id, number, steps = task
    return solve(Deal.numbered(GAMES[game_id], number).start(), steps=steps).verdict == "winnable"


def fill() -> None:
    """A list that exists is never touched: the deal of the day must stay the same for everyone."""
    path = SHIPPED_FILE
    lists = json.loads(path.read_text()) if path.exists() else {kind: {} for kind in FIRST}
    for kind in WANTED:
        first = FIRST[kind]
        for game_id in (each for each in GAMES if each not in lists[kind]):
            found: list[int] = []
            tried = 0
            while missing := WANTED[kind] - len(found):
                offsets = range(tried, tried + missing)
                tasks = [(game_id, first + offset, FINDING_STEPS) for offset in offsets]
                verdicts = run_all(is_winnable, tasks, game_id)
                found += [offset for offset, won in zip(offsets, verdicts, strict=True) if won]
                tried += missing
            lists[kind][game_id] = f"{sum(1 << offset for offset in found):x}"
            path.write_text(json.dumps(lists, indent=1) + "\n")


def verify() -> None:
    total = 0
    for game_id in GAMES:
        tasks = [
            (game_id, number, PROVING_STEPS) for kind in WANTED for number in shipped(kind, game_id)
        ]
        for task, won in zip(tasks, run_all(is_winnable, tasks, game_id), strict=True):
            if not won:
                raise CommandError(f"no win was found for {game_id}, deal {task[1]}")
        total += len(tasks)
    print(f"A win was found and replayed for each of the {total:,} shipped deals")
