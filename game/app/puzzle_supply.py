"""The shipped puzzles, which are fetched when Learn, Today or a link first wants them."""

from typing import Literal

from game.app import extras
from game.app.command import Event
from game.app.cues import FetchPuzzles
from game.app.state import State
from game.play.puzzles import Puzzle, read_puzzles


class Supply:
    status: Literal["unasked", "coming", "here", "failed"] = "unasked"

    def __init__(self) -> None:
        self.puzzles: dict[str, Puzzle] = {}  # by id


def fetch(state: State) -> Supply:
    """After a failure this tries again."""
    supply = state.part(Supply)
    if supply.status in ("unasked", "failed"):
        supply.status = "coming"
        state.cue(FetchPuzzles())
    return supply


class PuzzlesFetched(Event):
    text: str | None  # None if they could not be

    def run(self, state: State) -> None:
        supply = state.part(Supply)
        if self.text is None:
            supply.status = "failed"
            extras.give_up_waiting(state)
        else:
            supply.status = "here"
            supply.puzzles = {each.id: each for each in read_puzzles(self.text)}
            extras.stop_waiting(state)
