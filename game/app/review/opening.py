"""The way into a review. The rest of this feature comes in the second download."""

from game.app.command import Buttons, Command
from game.app.state import State
from game.play.history import History


class OpenReview(Command):
    needs_extras = True

    played: History | None = None  # by default, the game in hand

    def run(self, state: State) -> None:
        from game.app.review.mode import start_review

        start_review(state, self.played or state.history)


BUTTONS: Buttons = {"review": lambda press: OpenReview()}
