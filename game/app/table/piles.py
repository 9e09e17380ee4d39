"""Look: the dialog that spreads the piles out."""

from game.app.command import Gesture
from game.app.state import State
from game.view.dialogs.look import Look


class LookThrough(Gesture):
    pile: str = ""  # the one that was touched, which comes first

    def run(self, state: State) -> None:
        state.open(Look(state.mode.position, self.pile))
