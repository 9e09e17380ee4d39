"""The shipped puzzles. `python -m game mine` writes their file, one to a line."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args
from zlib import crc32

from game.data import read_data
from game.play.deal import Deal
from game.play.history import History
from game.play.shorthand import read_history, read_moves
from game.play.winnable import LEVELS
from game.reasons.ideas import Idea
from game.rules.catalogue import GAMES, Game
from game.rules.moves import Move

PUZZLES_FILE = Path(__file__).with_name("puzzles.txt")
Kind = Literal["batch", "ending", "twin"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Puzzle(NamedTuple):
    kind: Kind
    level: str
    idea: Idea
    game: Game
    deal_number: int
    opening: str  # the moves from the deal to the puzzle, in shorthand
    solution: str  # one of the shortest, likewise

    @property
    def id(self) -> str:
        """It is made from the position, so it cannot change or come to mean another puzzle."""
        position = f"{self.game.id} {self.deal_number} {self.opening}"
        return f"{self.kind[0]}{crc32(position.encode()):08x}"

    @property
    def name(self) -> str:
        """As storage knows it."""
        return f"puzzle:{self.id}"

    @property
    def series(self) -> str:
        """The puzzles of its game and level, as `in_series` reads it."""
        return f"puzzles:{self.game.id}:{self.level}"

    def start(self) -> History:
        return read_history(Deal.numbered(self.game, self.deal_number), self.opening)

    def line(self) -> list[Move]:
        return list(read_moves(self.start().position, self.solution))

    @property
    def target(self) -> int | None:
        """For a batch, the most cards that can go home. In Puss's shorthand those are letters."""
        return sum(map(str.isalpha, self.solution)) if self.kind == "batch" else None


def read_puzzles(text: str) -> list[Puzzle]:
    kinds = {str(kind): kind for kind in KINDS}
    rows = (line.split(" ") for line in text.splitlines())
    return [
        Puzzle(kinds[kind], level, Idea(idea), GAMES[game], int(number), opening, solution)
        for kind, level, idea, game, number, opening, solution in rows
    ]


@cache
def shipped_puzzles() -> dict[str, Puzzle]:
    """By id."""
    return {each.id: each for each in read_puzzles(read_data(PUZZLES_FILE))}


def write_puzzles(puzzles: Sequence[Puzzle]) -> str:
    return "".join(
        f"{kind} {level} {idea} {game.id} {number} {opening} {solution}\n"
        for kind, level, idea, game, number, opening, solution in puzzles
    )


def in_series(puzzles: Iterable[Puzzle], series: str) -> list[Puzzle]:
    """`puzzles:GAME:` and then a level, an idea or nothing. The easiest come first."""
    game_id, _colon, which = series.removeprefix("puzzles:").partition(":")
    chosen = (each for each in puzzles if which in ("", each.level, each.idea))
    of_the_game = (each for each in chosen if each.game.id == game_id)
    return sorted(of_the_game, key=lambda each: (LEVELS.index(each.level), each.id[1:]))


def puzzles_of_the_day(puzzles: Sequence[Puzzle], day: date) -> list[Puzzle]:
    """One of each level and one of each kind. The kinds take turns at the levels."""
    chosen = []
    for place, level in enumerate(LEVELS):
        round_number, turn = divmod(day.toordinal() + place, len(KINDS))
        alike = [each for each in puzzles if (each.kind, each.level) == (KINDS[turn], level)]
        alike.sort(key=lambda each: each.id)
        chosen.append(alike[round_number % len(alike)])
    return chosen
