"""How well a deal was played. A deal's par is a performance too."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules import engine
from game.rules.catalogue import Game
from game.rules.position import Position

_PERFORMANCE = r"(score|passes|win|home)-([0-9]{1,5})"
Standing = Literal["beat", "made", "missed"]


class Performance(NamedTuple):
    """A win with a first-pass "score", a win in some "passes", a plain "win", or cards "home"."""

    kind: str
    amount: int = 0

    def __str__(self) -> str:
        """Public: `score-31`."""
        return f"{self.kind}-{self.amount}"

    @property
    def is_a_win(self) -> bool:
        return self.kind != "home"

    @property
    def rank(self) -> tuple[bool, int]:
        """Higher is better."""
        return self.is_a_win, -self.amount if self.kind == "passes" else self.amount

    def is_possible_in(self, game: Game) -> bool:
        if not self.is_a_win:
            return self.amount < 52 * game.packs
        passes = range(1, 1_000 if game.redeals is None else game.redeals + 2)
        amounts = {"score": range(game.best_score + 1), "passes": passes, "win": range(1)}
        return self.kind == _kind_of_win(game) and self.amount in amounts[self.kind]

    def margin_over(self, other: "Performance") -> int | None:
        """In cards or passes, and positive if it is better. None between a win and a loss."""
        return self.rank[1] - other.rank[1] if self.kind == other.kind else None

    def against(self, other: "Performance") -> Standing:
        return "beat" if self.rank > other.rank else "made" if self.rank == other.rank else "missed"


class Challenge(NamedTuple):
    """A friend's performance, from a link. Between equal wins the quicker one is better."""

    performance: Performance
    seconds: int | None = None

    def __str__(self) -> str:
        return (
            str(self.performance) if self.seconds is None else f"{self.performance}-{self.seconds}"
        )

    def against(self, other: "Challenge") -> Standing:
        standing = self.performance.against(other.performance)
        if standing != "made" or self.seconds is None or other.seconds in (None, self.seconds):
            return standing
        return "beat" if self.seconds < (other.seconds or 0) else "missed"


def parse_performance(text: str) -> Performance | None:
    found = re.fullmatch(_PERFORMANCE, text)
    return Performance(found[1], int(found[2])) if found else None


def parse_challenge(text: str) -> Challenge | None:
    if found := re.fullmatch(rf"{_PERFORMANCE}(?:-([0-9]{{1,7}}))?", text):
        return Challenge(Performance(found[1], int(found[2])), int(found[3]) if found[3] else None)
    return None


def performance_of(positions: Sequence[Position]) -> Performance:
    end, game = positions[-1], positions[-1].game
    if not engine.is_won(end):
        return Performance("home", end.cards_home)
    kind = _kind_of_win(game)
    measure = {"score": first_pass_score, "passes": passes_used}.get(kind)
    return Performance(kind, measure(positions) if measure else 0)


def _kind_of_win(game: Game) -> str:
    return "score" if game.has_first_pass_score else "win" if game.has_chances else "passes"


def first_pass_score(positions: Sequence[Position]) -> int:
    """The cards sent home before the redeal."""
    last = next(each for each in reversed(positions) if not each.redeals_used)
    return last.cards_home - last.game.cards_laid_out


def passes_used(positions: Sequence[Position]) -> int:
    return len(ends_of_passes(positions))


def ends_of_passes(positions: Sequence[Position]) -> list[Position]:
    """The last position of each pass so far.

    With no waste there is no redeal, so a pass ends when each of its cards has come up.
    """
    ends: list[Position] = []
    start = positions[0]
    while not ends or ends[-1] is not positions[-1]:
        if start.game.no_waste:
            last_card = start.dealt + len(start.piles["stock"])
            following = bisect_right(positions, last_card, key=lambda each: each.dealt)
        else:
            following = bisect_right(positions, len(ends), key=lambda each: each.redeals_used)
        start = positions[following - 1]
        ends.append(start)
    return ends
