"""The figures that Statistics shows. None of them is stored."""

from collections import Counter, deque
from typing import NamedTuple

from game.play.results import Result
from game.rules.catalogue import Game

LATEST = 30  # games


class Played(NamedTuple):
    game: Game
    deal_key: str
    result: Result

    @property
    def name(self) -> str:
        """As storage knows it."""
        return f"{self.game.id}:{self.deal_key}"


class Totals:
    """Results are added one by one, oldest first, so that the work can pause between them."""

    def __init__(self) -> None:
        self.played = self.won = self.clean = self.streak = self.best_streak = 0
        self.best_seconds: int | None = None
        self.fewest_moves: int | None = None
        self.best_score: int | None = None
        self._scored = self._sum_of_scores = 0

    @property
    def mean_score(self) -> float | None:
        return self._sum_of_scores / self._scored if self._scored else None

    def add(self, result: Result) -> None:
        self.played += 1
        self.streak = self.streak + 1 if result.won else 0
        self.best_streak = max(self.best_streak, self.streak)
        if result.score is not None:
            self._scored += 1
            self._sum_of_scores += result.score
            self.best_score = max(self.best_score or 0, result.score)
        if not result.won:
            return
        self.won += 1
        self.clean += not result.help
        self.fewest_moves = _lesser(self.fewest_moves, result.moves)
        if result.timed:
            self.best_seconds = _lesser(self.best_seconds, result.seconds)


def _lesser(least: int | None, figure: int) -> int:
    return figure if least is None else min(least, figure)


class Overview:
    def __init__(self) -> None:
        self.totals = Totals()
        self.by_game: dict[Game, Totals] = {}
        self.by_level: dict[str, Totals] = {}
        self.against_par = Counter[tuple[str, bool]]()  # by standing, and whether with help
        self.latest = deque[Played](maxlen=LATEST)
        self.mistakes = deque[int](maxlen=LATEST)  # but not in Puss, where the score says more
        self.with_par = deque[Result](maxlen=LATEST)

    def add(self, played: Played) -> None:
        """The oldest comes first."""
        result = played.result
        self.latest.append(played)
        self.totals.add(result)
        self.by_game.setdefault(played.game, Totals()).add(result)
        if result.level:
            self.by_level.setdefault(result.level, Totals()).add(result)
        if standing := result.standing:
            self.against_par[standing, bool(result.help)] += 1
            self.with_par.append(result)
        if result.mistakes is not None and not played.game.has_first_pass_score:
            self.mistakes.append(result.mistakes)
