"""The way to a hint. Its words come in the second download."""

from game.app.command import Buttons, Gesture
from game.app.state import State


class AskForHint(Gesture):
    needs_extras = True

    def run(self, state: State) -> None:
        from game.app.coaching.advice import give_hint

        give_hint(state)


BUTTONS: Buttons = {"hint": lambda press: AskForHint()}
