"""What a review says of each move, and of the game. The page needs this module, but no search."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from game.rules.moves import Move, parse_move

Name = Literal["forced", "good", "inaccuracy", "mistake", "blunder"]
MARKED_DOWN: tuple[Name, ...] = ("inaccuracy", "mistake", "blunder")


class Grade(NamedTuple):
    name: Name = "good"
    better: Move | None = None
    reason: str | None = None
    chance: float | None = None  # of winning after the move, in the games of one pass
    score: float | None = None  # to expect after the move, in Puss's first pass
    cost: float = 0  # in points of that chance, or cards of that score
    piles: tuple[str, ...] = ()  # those that the reason names

    @property
    def is_marked_down(self) -> bool:
        return self.name in MARKED_DOWN

    @property
    def is_mistake(self) -> bool:
        return self.name in ("mistake", "blunder")

    def as_json(self) -> dict[str, Any]:
        """Public, as a part of what `review --json` prints."""
        figures = {"chance": self.chance, "score": self.score, "cost": self.cost}
        words = {"grade": self.name, "better": self.better and str(self.better)}
        return {**words, "reason": self.reason, **figures}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Grade":
        better = fields["better"] and parse_move(fields["better"])
        rest = (fields[name] for name in ("reason", "chance", "score", "cost"))
        grade = cls(fields["grade"], better, *rest)
        return grade._replace(piles=tuple(fields.get("piles", ())))


class Summary(NamedTuple):
    verdict: str  # what decided the game, in a sentence
    given: float | None = None  # by all the moves together
    luck: float | None = None  # what the cards that were turned up gave, or took
    unit: str = ""  # of those two
    mistake: int | None = None  # the index of the move that the verdict names
    win: tuple[Move, ...] = ()  # from before that move, starting with the better one

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"win": [str(move) for move in self.win]}

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Summary":
        return cls(**fields)._replace(win=tuple(map(parse_move, fields["win"])))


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
