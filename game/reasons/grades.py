"""What a review says of each move, and of the game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from game.reasons.ideas import Idea
from game.reasons.reason import Fact, Reason
from game.rules.moves import Move, parse_move

Name = Literal["forced", "good", "inaccuracy", "mistake", "blunder"]
MARKED_DOWN: tuple[Name, ...] = ("inaccuracy", "mistake", "blunder")  # the mildest first
Unit = Literal["cards", "points"]  # of the first-pass score, or of the chance of winning


class Grade(NamedTuple):
    name: Name = "good"
    better: Move | None = None  # these two only if it is marked down
    reason: Reason | None = None
    chance: float | None = None  # of winning after the move, in the games of one pass
    score: float | None = None  # to expect after the move, in Puss's first pass
    cost: float | None = None  # against the best move, where there is a chance or a score
    gained: float = 0  # cards of score above the best move's, by putting the win at risk
    risk: int = 0  # above 0 if the win is in doubt after it; the higher, the worse

    @property
    def is_marked_down(self) -> bool:
        return self.name in MARKED_DOWN

    @property
    def is_mistake(self) -> bool:
        return self.name in ("mistake", "blunder")

    @property
    def idea(self) -> Idea | None:
        """The one that the move went against."""
        return self.reason.idea if self.reason else None

    def cleared(self, name: Name = "good") -> "Grade":
        """The same figures, for a move that no other is known to beat."""
        cost = None if self.cost is None else 0
        return self._replace(name=name, better=None, reason=None, cost=cost)

    def improves_on(self, marked_down: "Grade") -> bool:
        """A higher score does not make up for a greater risk."""
        return not self.is_marked_down and self.risk <= marked_down.risk

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"better": self.better and str(self.better)}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Grade":
        better, reason = fields["better"], fields["reason"]
        return cls(**fields)._replace(
            better=better and parse_move(better), reason=reason and Reason.from_json(reason)
        )


class Summary(NamedTuple):
    verdict: Fact  # what decided the game
    costliest: int | None = None  # the index of the worst move that is marked down
    given: float | None = None  # away, by all the moves together
    gained: float | None = None  # by the moves that put the win at risk
    luck: float | None = None  # what the cards that were turned up gave, or took
    unit: Unit | None = None  # of those three
    mistake: int | None = None  # the index of a move that threw a win away
    win: tuple[Move, ...] = ()  # from before that move, starting with the better one

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"win": [str(move) for move in self.win]}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Summary":
        verdict, win = Fact.from_json(fields["verdict"]), tuple(map(parse_move, fields["win"]))
        return cls(**fields)._replace(verdict=verdict, win=win)


class Review(NamedTuple):
    grades: Sequence[Grade]
    summary: Summary

    @property
    def mistakes(self) -> int:
        return sum(grade.is_mistake for grade in self.grades)


def by_cost(cost: float, thresholds: tuple[float, float, float]) -> Name:
    """The thresholds are the least costs of an inaccuracy, a mistake and a blunder."""
    passed = sum(cost >= each for each in thresholds)
    return MARKED_DOWN[passed - 1] if passed else "good"


def most_missed(grades: Iterable[Grade]) -> tuple[Idea, int] | None:
    """The idea that the most moves went against, with their number."""
    missed = Counter(grade.idea for grade in grades if grade.idea)
    return missed.most_common(1)[0] if missed else None
