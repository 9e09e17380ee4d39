"""All the lessons, in the order of teaching."""

from game.reasons.ideas import Idea
from game.rules.catalogue import Game
from game.view.coaching.ideas import idea_name
from game.view.learning import pigtail, puss
from game.view.learning.lesson import Lesson
from game.words import _

COURSE = {lesson.name: lesson for lesson in (*puss.LESSONS, *pigtail.LESSONS)}


def lessons_of(game: Game) -> list[Lesson]:
    return [lesson for lesson in COURSE.values() if lesson.game == game]


def lesson_for(idea: Idea | None) -> Lesson | None:
    """Only the rules of the two methods have one. It serves their variants too."""
    return next((each for each in COURSE.values() if idea and each.idea == idea), None)


def lesson_title(lesson: Lesson) -> str:
    return idea_name(lesson.game, lesson.idea) if lesson.idea else _("How to play")
