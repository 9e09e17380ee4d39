"""Grades in words."""

from collections.abc import Mapping

from game.reasons.grades import Grade, Summary
from game.reasons.ideas import Idea
from game.rules.catalogue import Game
from game.view.coaching.ideas import idea_name
from game.words import _, ngettext, percent

_WORTH_CALLING_LUCK = {"cards": 3, "points": 15}


def graded_move(index: int, grade: Grade) -> str:
    """`Move 7 was a mistake.` Only for a move that is marked down."""
    sentences: Mapping[str, str] = {
        "inaccuracy": _("Move {number} was an inaccuracy."),
        "mistake": _("Move {number} was a mistake."),
        "blunder": _("Move {number} was a blunder."),
    }
    return sentences[grade.name].format(number=index + 1)


def grade_sentence(grade: Grade) -> str:
    if grade.is_too_late:
        return _("The game was already lost.")
    return {
        "forced": _("That is the only move."),
        "good": _("That is a good move."),
        "inaccuracy": _("That is an inaccuracy."),
        "mistake": _("That is a mistake."),
        "blunder": _("That is a blunder."),
    }[grade.name]


def outlook_sentence(grade: Grade) -> str:
    if grade.is_too_late:
        return ""
    if grade.chance is not None:
        return _("Chance of winning: {chance}.").format(chance=percent(grade.chance))
    if grade.score is not None:
        return _("Score to expect: {score:.1f}.").format(score=grade.score)
    return ""


def luck_sentence(summary: Summary) -> str:
    if summary.unit is None or summary.luck is None:
        return ""
    if abs(summary.luck) < _WORTH_CALLING_LUCK[summary.unit]:
        return _("The cards fell about as well as usual.")
    return _("The cards fell kindly.") if summary.luck > 0 else _("The cards fell badly.")


def missed_sentence(game: Game, idea: Idea, count: int) -> str:
    text = ngettext(
        "{count} move went against “{idea}”.", "{count} moves went against “{idea}”.", count
    )
    return text.format(count=count, idea=idea_name(game, idea))
