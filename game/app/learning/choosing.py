"""From a bookmark to an exercise on the table. A bookmark is a name, and words after it:

lesson:GAME:TOPIC [STEP [BOOKMARK]]     which Close then leads back to
puzzle=ID [SERIES [helped|alone TURN...]]
mistake:GAME:DEAL:TIME:MOVE [helped|alone]
SERIES [LAST]     the first that is not solved: after the one named, or from where it was left

A series is `mistakes`, `today`, or `puzzles:GAME:` and then a level, an idea or nothing.
"""

from typing import TypeVar

from game.app import questions
from game.app.command import Command
from game.app.deals import today
from game.app.learning.dialog import ShowLearn
from game.app.learning.exercise import Exercise, LeaveExercise
from game.app.learning.lessons import Learning
from game.app.learning.mistakes import Retrying, game_of
from game.app.learning.problem import Problem
from game.app.learning.puzzles import Puzzling
from game.app.state import State
from game.play.errors import excerpt
from game.play.puzzles import Puzzle, in_series, puzzles_of_the_day, shipped_puzzles
from game.play.settings import LESSON_OFFERED
from game.store import progress
from game.store.progress import Mistake
from game.view.learning.course import COURSE
from game.words import _

T = TypeVar("T", Puzzle, Mistake)


class OpenExercise(Command):
    bookmark: str

    def run(self, state: State) -> None:
        name, *words = self.bookmark.split(" ")
        exercise: Exercise | None
        if name in COURSE:
            exercise = _lesson(state, name, words)
        elif name.startswith("mistake"):
            exercise = _mistake(state, name, words)
        elif name.startswith("puzzle="):
            exercise = _named_puzzle(state, name.removeprefix("puzzle="), words)
        else:
            exercise = _next_puzzle(state, name, words)
        if exercise:
            exercise.lay_out(state)


def _lesson(state: State, name: str, words: list[str]) -> Learning:
    lesson = COURSE[name]
    state.change(LESSON_OFFERED[lesson.game.id], True)
    step = int(words[0]) if words and words[0].isdecimal() else 0
    return Learning(state.play_mode, OpenExercise, lesson, step, _way_back(state, words[1:]))


def _way_back(state: State, words: list[str]) -> str:
    if problem := state.mode_as(Problem):
        return problem.bookmark
    earlier = state.mode_as(Learning)
    return earlier.way_back if earlier else " ".join(words)


def _mistake(state: State, name: str, words: list[str]) -> Problem | None:
    mistakes = progress.mistakes(state.store)
    if name == "mistakes":
        mistakes, how_far = _still_to_do(state, name, mistakes, words), []
    else:
        mistakes, how_far = [each for each in mistakes if each.name == name], words
    for mistake in mistakes:
        if played := game_of(mistake):
            exercise = Retrying(
                state.play_mode, OpenExercise, played, mistake.fault, mistake.name, "mistakes"
            )
            if name == "mistakes":
                progress.keep_place(state.store, name, mistake.name)
            return _resumed(state, exercise, how_far)
    state.follow_ups.append(ShowLearn(news=_("No other mistake of yours is waiting.")))
    return None


def _named_puzzle(state: State, puzzle_id: str, words: list[str]) -> Problem | None:
    puzzle = shipped_puzzles().get(puzzle_id.lower())
    if puzzle is None:
        text = _('There is no puzzle called "{id}". Nothing was changed.')
        questions.tell(state, _("This link cannot be opened"), text.format(id=excerpt(puzzle_id)))
        return None
    series = words[0] if words else puzzle.series
    return _resumed(state, Puzzling(state.play_mode, OpenExercise, puzzle, series), words[1:])


def _next_puzzle(state: State, series: str, words: list[str]) -> Problem | None:
    puzzles = list(shipped_puzzles().values())
    puzzles = (
        puzzles_of_the_day(puzzles, state.today)
        if series == "today"
        else in_series(puzzles, series)
    )
    # One who chooses a series that they have finished wants to go through it again.
    to_do = _still_to_do(state, series, puzzles, words) or ([] if words else puzzles)
    if to_do:
        progress.keep_place(state.store, series, to_do[0].name)
        return _resumed(state, Puzzling(state.play_mode, OpenExercise, to_do[0], series), [])
    if series != "today":
        state.follow_ups.append(ShowLearn(news=_("That was the last of those puzzles.")))
    elif game := today.deal_to_do(state):
        state.follow_ups.append(today.PlayDay(game, state.today))
    else:
        state.follow_ups += [LeaveExercise(), today.ShowToday()]
    return None


def _still_to_do(state: State, series: str, items: list[T], last: list[str]) -> list[T]:
    """They go round in a ring, so one that is skipped comes again after all the others."""
    names = [each.name for each in items]
    name = last[0] if last else progress.place_in(state.store, series)
    start = names.index(name) if name in names else 0
    passed_over = {*progress.done(state.store), *last}
    return [each for each in items[start:] + items[:start] if each.name not in passed_over]


def _resumed(state: State, problem: Problem, how_far: list[str]) -> Problem:
    """As the bookmark has it, or else as it was left, unless it has been solved since."""
    if not how_far and not progress.is_done(state.store, problem.name):
        how_far = progress.how_far_with(state.store, problem.name).split()
    problem.resume(how_far)
    return problem
