"""What a lesson is made of. puss.py and pigtail.py hold the lessons themselves."""

from collections.abc import Callable
from typing import NamedTuple

from game.play.automatic import finishing_moves
from game.play.deal import Deal
from game.play.history import History
from game.play.shorthand import read_history, read_moves
from game.reasons.ideas import Idea
from game.rules.catalogue import Game
from game.rules.moves import Move
from game.rules.position import Position

FIRST = "first"  # the topic of a game's first lesson. The others have the id of their idea


class Scene(NamedTuple):
    """A position from a real deal."""

    deal_number: int
    opening: str = ""  # the moves that lead to it, in the letters of play/shorthand.py


class Step(NamedTuple):
    text: str
    beside: str  # the pile that the caption points at
    move: str = ""  # in shorthand. A step without one waits for Next
    scene: Scene | None = None  # without one, it goes on from the step before
    is_a_try: bool = False  # the player has to find the move, so it is not marked
    speaks_of: tuple[str, ...] = ()  # the piles or labels that it names, which must stay in view
    marked: tuple[str, ...] = ()  # cards to point out in the plait, such as "TH"

    def move_in(self, position: Position) -> Move | None:
        return next(read_moves(position, self.move), None)


class Lesson(NamedTuple):
    game: Game
    idea: Idea | None  # None for the first lesson
    write: Callable[[], list[Step]]  # called when it is wanted, so that it is in today's language

    @property
    def topic(self) -> str:
        return self.idea or FIRST

    @property
    def name(self) -> str:
        """As buttons and storage know it."""
        return f"lesson:{self.game.id}:{self.topic}"

    def history_before(self, index: int) -> History:
        """The table at that step."""
        steps = self.write()
        start, scene = next((at, steps[at].scene) for at in range(index, -1, -1) if steps[at].scene)
        assert scene is not None
        letters = scene.opening + "".join(step.move for step in steps[start:index])
        history = read_history(Deal.numbered(self.game, scene.deal_number), letters)
        if finish := finishing_moves(history.position):
            history.play(finish)
        return history
