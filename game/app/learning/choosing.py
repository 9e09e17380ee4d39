"""From a bookmark to an exercise on the table. A bookmark is a name, and words after it:

lesson:GAME:TOPIC [STEP]
puzzle=ID [SERIES helped|alone TURN...]
mistake:GAME:DEAL:TIME:MOVE [helped|alone]
SERIES [LAST]     the next that is not solved, after the one with that id or name

A series is `mistakes`, `today`, or `puzzles:GAME:` and then a level, an idea or nothing.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from game.app import questions
from game.app.command import Command
from game.app.deals import today
from game.app.learning.dialog import ShowLearn
from game.app.learning.exercise import Exercise, LeaveExercise
from game.app.learning.lessons import Learning
from game.app.learning.mistakes import Retrying, game_of
from game.app.learning.puzzles import Puzzling
from game.app.state import State
from game.play.errors import excerpt
from game.play.puzzles import Puzzle, in_series, puzzles_of_the_day, shipped_puzzles
from game.play.settings import LESSON_OFFERED
from game.rules.moves import IllegalMoveError, MalformedMoveError, parse_move
from game.store import progress
from game.view.learning.course import COURSE
from game.words import _

T = TypeVar("T")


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
    return Learning(state.play_mode, OpenExercise, lesson, step)


def _mistake(state: State, name: str, words: list[str]) -> Retrying | None:
    mistakes = progress.mistakes(state.store)
    if name == "mistakes":
        last = next((each for each in mistakes if [each.name] == words), None)
        mistakes = _still_to_do(state, mistakes, lambda each: each.name, last)
    else:
        mistakes = [each for each in mistakes if each.name == name]
    for mistake in mistakes:
        if played := game_of(mistake):
            exercise = Retrying(state.play_mode, OpenExercise, played, mistake.fault, mistake.name)
            exercise.is_helped = words == ["helped"]
            return exercise
    state.follow_ups.append(ShowLearn(news=_("No other mistake of yours is waiting.")))
    return None


def _named_puzzle(state: State, puzzle_id: str, words: list[str]) -> Puzzling | None:
    puzzle = shipped_puzzles().get(puzzle_id.lower())
    if puzzle is None:
        text = _('There is no puzzle called "{id}". Nothing was changed.')
        questions.tell(state, _("This link cannot be opened"), text.format(id=excerpt(puzzle_id)))
        return None
    series = words[0] if words else f"puzzles:{puzzle.game.id}:{puzzle.level}"
    with suppress(MalformedMoveError, IllegalMoveError):
        exercise = Puzzling(state.play_mode, OpenExercise, puzzle, series)
        turns = [[parse_move(move) for move in turn.split("+")] for turn in words[2:]]
        exercise.resume(turns, is_helped=words[1:2] == ["helped"])
        return exercise
    return Puzzling(state.play_mode, OpenExercise, puzzle, series)


def _next_puzzle(state: State, series: str, words: list[str]) -> Puzzling | None:
    by_id = shipped_puzzles()
    puzzles: list[Puzzle] = list(by_id.values())
    puzzles = (
        puzzles_of_the_day(puzzles, state.today)
        if series == "today"
        else in_series(puzzles, series)
    )
    last = by_id.get(words[0]) if words else None
    # One who chooses a series that they have finished wants to go through it again.
    to_do = _still_to_do(state, puzzles, lambda each: each.name, last) or ([] if last else puzzles)
    if to_do:
        return Puzzling(state.play_mode, OpenExercise, to_do[0], series)
    if series != "today":
        state.follow_ups.append(ShowLearn(news=_("That was the last of those puzzles.")))
    elif game := today.deal_to_do(state):
        state.follow_ups.append(today.PlayDay(game, state.today))
    else:
        state.follow_ups += [LeaveExercise(), today.ShowToday()]
    return None


def _still_to_do(
    state: State, items: Sequence[T], name_of: Callable[[T], str], last: T | None
) -> list[T]:
    """Those after the last one, and then those before it."""
    if last is not None and last in items:
        place = items.index(last)
        items = [*items[place + 1 :], *items[:place]]
    done = progress.done(state.store)
    return [each for each in items if name_of(each) not in done]
