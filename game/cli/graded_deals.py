"""`levels`: grading the deals that the page ships with, and a part of `bench` that tests them."""

import json
from collections.abc import Sequence

from game.cli.errors import CommandError
from game.cli.parallel import run_all
from game.coach.levels import PANELS, level_of, wins
from game.play.deal import Deal
from game.play.winnable import FIRST, LEVELS, SHIPPED_FILE, has_levels, random_below, shipped
from game.rules.catalogue import GAMES, Game
from game.site import files as site
from game.solver.work import finish

PER_LEVEL = 100
BATCH, MOST_TRIED = 100, 10_000  # deals
LEAST_GAP = 30  # points, between the outsider's win rates on easy deals and on hard ones
TRIES = 3  # by the outsider at each deal


def graded(task: tuple[Game, int, Sequence[str]]) -> str | None:
    game, number, wanted = task
    return finish(level_of(Deal.numbered(game, number).start(), number, wanted))


def outsider_wins(task: tuple[Game, int]) -> int:
    game, number = task
    player, start = PANELS.of(game).outsider, Deal.numbered(game, number).start()
    # No ladder has thrown these dice.
    return sum(finish(wins(player, start, 2**40 + 8 * number + n)) for n in range(TRIES))


def _outsider_rate(game: Game, numbers: Sequence[int]) -> float:
    won = run_all(outsider_wins, [(game, number) for number in numbers], game.id)
    return round(100 * sum(won) / TRIES / len(numbers), 1)


def measure(game: Game, most_deals: int) -> dict[str, float]:
    """The outsider's win rate at each level, in percent."""
    lists = {level: shipped(level, game.id)[:most_deals] for level in LEVELS}
    rates = {level: _outsider_rate(game, numbers) for level, numbers in lists.items()}
    return {"deals": len(lists["easy"]), **rates}


def grade(games: Sequence[Game]) -> None:
    """A game is given levels only if they can be filled, and if the outsider bears them out."""
    if site.IS_INSTALLED or any(game.is_house for game in games):
        raise CommandError("levels works only in a checkout, and for the games of the catalogue")
    path = SHIPPED_FILE
    for game in games:
        found, lists = _find(game), json.loads(path.read_text())
        sizes = ", ".join(f"{len(numbers)} {level}" for level, numbers in found.items())
        is_full = all(len(numbers) == PER_LEVEL for numbers in found.values())
        gap = is_full and _outsider_rate(game, found["easy"]) - _outsider_rate(game, found["hard"])
        for level, numbers in found.items():
            lists[level][game.id] = f"{sum(1 << number - FIRST[level] for number in numbers):x}"
            if gap < LEAST_GAP:
                del lists[level][game.id]
        path.write_text(json.dumps(lists, indent=1) + "\n")
        verdict = "no levels" if gap < LEAST_GAP else "graded"
        print(f"{game.id}: {verdict} ({sizes}; a gap of {gap:.0f} points)", flush=True)


def _find(game: Game) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {level: [] for level in LEVELS}
    for first in range(FIRST["easy"], FIRST["easy"] + MOST_TRIED, BATCH):
        if not (wanted := [level for level in LEVELS if len(found[level]) < PER_LEVEL]):
            break
        numbers = range(first, first + BATCH)
        levels = run_all(graded, [(game, number, wanted) for number in numbers], game.id)
        for number, level in zip(numbers, levels, strict=True):
            if level and len(found[level]) < PER_LEVEL:
                found[level].append(number)
    return found


def random_number(game: Game, level: str) -> int:
    if not has_levels(game):
        others = ", ".join(each.id for each in GAMES.values() if has_levels(each))
        raise CommandError(f"{game.id} has no levels; these games do: {others}")
    numbers = shipped(level, game.id)
    return numbers[random_below(len(numbers))]
