"""`mine`: adding puzzles until there are enough of every sort and level."""

from collections.abc import Sequence

from game.cli.errors import CommandError
from game.cli.mining.finding import SORTS, Sort, puzzles_in
from game.cli.parallel import run_all
from game.play.puzzles import PUZZLES_FILE, Puzzle, read_puzzles, write_puzzles
from game.play.winnable import LEVELS
from game.site.files import IS_INSTALLED

FIRST_DEAL = 5_000_001  # far from the deals that the page ships, so that a puzzle spoils none
DEALS_AT_A_TIME = 200


def mine() -> None:
    """A puzzle that has shipped is never dropped, as links and stored progress name it."""
    if IS_INSTALLED:
        raise CommandError("mine works only in a checkout")
    path = PUZZLES_FILE
    puzzles = read_puzzles(path.read_text("utf-8")) if path.exists() else []
    for name, sort in SORTS.items():
        first = 1 + max((each.deal_number for each in _of(sort, puzzles)), default=FIRST_DEAL - 1)
        while len(kept := _of(sort, puzzles)) < sort.wanted * len(LEVELS):
            tasks = [(name, number) for number in range(first, first + DEALS_AT_A_TIME)]
            for found in run_all(puzzles_in, tasks, f"{name}: {len(kept)}"):
                puzzles += _one_that_is_wanted(sort, found, _of(sort, puzzles))
            first += DEALS_AT_A_TIME
            puzzles.sort(key=lambda each: (each.game.id, each.kind, each.level, each.idea))
            path.write_text(write_puzzles(puzzles), "utf-8", newline="\n")
    print(f"There are {len(puzzles)} puzzles in {PUZZLES_FILE.name}")


def _of(sort: Sort, puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    return [each for each in puzzles if (each.kind, each.game) == (sort.kind, sort.game)]


def _one_that_is_wanted(sort: Sort, found: list[Puzzle], kept: list[Puzzle]) -> list[Puzzle]:
    """Those of one deal are much alike. The one of the rarest idea and level is taken."""

    def alike(puzzle: Puzzle) -> int:
        return sum((each.level, each.idea) == (puzzle.level, puzzle.idea) for each in kept)

    def has_room(puzzle: Puzzle) -> bool:
        in_its_level = sum(each.level == puzzle.level for each in kept)
        return in_its_level < sort.wanted and alike(puzzle) < sort.most_of_one_idea

    return sorted(filter(has_room, found), key=alike)[:1]
