"""The button that leads from a hint, a review or a puzzle to the lesson for its idea."""

from collections.abc import Callable

from game.app.command import Command
from game.app.screen import Action
from game.reasons.ideas import Idea
from game.view.learning.course import lesson_for
from game.words import _

# From a bookmark to the command that opens it. It is handed down, as opening.py imports the rest.
Opener = Callable[[str], Command]


def lesson_actions(idea: Idea | None, opener: Opener) -> tuple[Action, ...]:
    """Empty for an idea that has no lesson."""
    lesson = lesson_for(idea)
    return (Action(_("Lesson"), opener(lesson.name)),) if lesson else ()
