"""What a review says of each move, and of the game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Literal, NamedTuple

from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Fact, Reason
from game.rules.moves import Move, parse_move

Name = Literal["forced", "good", "inaccuracy", "mistake", "blunder"]
MARKED_DOWN: tuple[Name, ...] = ("inaccuracy", "mistake", "blunder")  # the mildest first
MOST_MOMENTS = 3
GRADING = 1  # raise it when a change would grade a game otherwise: kept reviews are then made again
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
    is_too_late: bool = False  # the game was lost before it

    @property
    def is_marked_down(self) -> bool:
        return self.name in MARKED_DOWN

    @property
    def gravity(self) -> int:
        """From 0 for a move that is not marked down, to 3 for a blunder."""
        return MARKED_DOWN.index(self.name) + 1 if self.is_marked_down else 0

    @property
    def cause(self) -> Fact:
        """What a move that is marked down did."""
        assert self.reason is not None
        return self.reason.facts[0]

    @property
    def has_a_cause(self) -> bool:
        """Only a move with a simple cause can teach something, so only that is held against you."""
        return self.reason is not None and not self.reason.says(Claim.NO_SIMPLE_CAUSE)

    @property
    def lost_the_game(self) -> bool:
        return self.reason is not None and self.reason.says(Claim.LOST_THE_GAME)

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

    def too_late(self) -> "Grade":
        """For a move in a game that was already lost."""
        grade = self.cleared("forced" if self.name == "forced" else "good")
        return grade._replace(chance=None if self.chance is None else 0, is_too_late=True)

    def improves_on(self, played: "Grade") -> bool:
        """The one rule for a better move: a milder grade, at no greater risk."""
        return self.gravity < played.gravity and self.risk <= played.risk

    def as_json(self) -> dict[str, Any]:
        """Without the fields that have their defaults, which is most of them."""
        fields = self._asdict() | {"better": self.better and str(self.better)}
        return {name: each for name, each in fields.items() if each != self._field_defaults[name]}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Grade":
        better, reason = fields.get("better"), fields.get("reason")
        return cls(**fields)._replace(
            better=better and parse_move(better), reason=reason and Reason.from_json(reason)
        )


class Summary(NamedTuple):
    verdict: Fact  # what decided the game
    worst: tuple[int, ...] = ()  # the indices of the moves to try again, the worst first
    lost_by: int | None = None  # the move that lost it, or turned up the card that did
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
        return cls(**fields)._replace(verdict=verdict, worst=tuple(fields["worst"]), win=win)


class Review(NamedTuple):
    grades: Sequence[Grade]
    summary: Summary

    @property
    def mistakes(self) -> int:
        return count_mistakes(self.grades)

    @property
    def marked_down(self) -> list[int]:
        return [index for index, grade in enumerate(self.grades) if grade.is_marked_down]

    @property
    def moments(self) -> list[int]:
        """The moves that decided the game, the one that lost it first."""
        lost_by = [] if self.summary.lost_by is None else [self.summary.lost_by]
        return list(dict.fromkeys([*lost_by, *self.summary.worst]))[:MOST_MOMENTS]

    def as_json(self) -> dict[str, Any]:
        return {"grades": [each.as_json() for each in self.grades], **self.summary.as_json()}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Review":
        summary = {name: fields[name] for name in Summary._fields}
        return cls([Grade.from_json(each) for each in fields["grades"]], Summary.from_json(summary))


def count_mistakes(grades: Iterable[Grade]) -> int:
    return sum(grade.is_mistake and grade.has_a_cause for grade in grades)


def by_cost(cost: float, thresholds: tuple[float, float, float]) -> Name:
    """The thresholds are the least costs of an inaccuracy, a mistake and a blunder."""
    passed = sum(cost >= each for each in thresholds)
    return MARKED_DOWN[passed - 1] if passed else "good"


def most_missed(grades: Iterable[Grade]) -> tuple[Idea, int] | None:
    """The idea that the most moves went against, with their number."""
    missed = Counter(grade.idea for grade in grades if grade.idea)
    return missed.most_common(1)[0] if missed else None
