"""The way into an exercise. The rest of this feature comes in the second download."""

from game.app import extras
from game.app.command import Command
from game.app.state import State


class OpenExercise(Command):
    needs_extras = True

    bookmark: str  # its name, and perhaps how far the player has got. See choosing.py

    def run(self, state: State) -> None:
        from game.app.learning.choosing import open_exercise

        open_exercise(state, self.bookmark, OpenExercise)


def keep_bookmark(state: State) -> None:
    """For a reload to come back to, even one that cuts into the loading."""
    waiting = extras.waiting(state)
    source = waiting if isinstance(waiting, OpenExercise) else state.mode
    state.tab.keep_bookmark(source.bookmark)
