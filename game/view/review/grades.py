"""Grades in words."""

from collections.abc import Mapping
from typing import Protocol

from game.words import _


class Graded(Protocol):
    """The part of the coach's `Grade` that is shown."""

    @property
    def name(self) -> str: ...
    @property
    def reason(self) -> str | None: ...
    @property
    def chance(self) -> float | None: ...
    @property
    def score(self) -> float | None: ...


def graded_move(index: int, grade: Graded) -> str:
    """`Move 7 was a mistake.` Only for a move that is marked down."""
    sentences: Mapping[str, str] = {
        "inaccuracy": _("Move {number} was an inaccuracy."),
        "mistake": _("Move {number} was a mistake."),
        "blunder": _("Move {number} was a blunder."),
    }
    return sentences[grade.name].format(number=index + 1)


def grade_sentence(grade: Graded) -> str:
    return {
        "forced": _("That is the only move."),
        "good": _("That is a good move."),
        "inaccuracy": _("That is an inaccuracy."),
        "mistake": _("That is a mistake."),
        "blunder": _("That is a blunder."),
    }[grade.name]


def outlook_sentence(grade: Graded) -> str:
    if grade.chance is not None:
        return _("Chance of winning: {chance:.0%}.").format(chance=grade.chance)
    if grade.score is not None:
        return _("Score to expect: {score:.1f}.").format(score=grade.score)
    return ""
