"""From a press of one of the page's controls to a command."""

from game.app import questions
from game.app.coaching import hints
from game.app.command import Buttons, Command, Press
from game.app.deals import changing, new_deal
from game.app.learning import offer
from game.app.review import opening
from game.app.saving import storage_errors
from game.app.state import State
from game.app.table import ending, moves, piles

# These come with the table. The others are in extra_buttons.py.
BUTTONS: Buttons = {
    **changing.BUTTONS,
    **ending.BUTTONS,
    **hints.BUTTONS,
    **moves.BUTTONS,
    **new_deal.BUTTONS,
    **offer.BUTTONS,
    **opening.BUTTONS,
    **piles.BUTTONS,
    **questions.BUTTONS,
    **storage_errors.BUTTONS,
}


def command_for_press(press: Press) -> Command:
    return BUTTONS[press.name](press) if press.name in BUTTONS else PressExtra(press)


class PressExtra(Command):
    """A press whose command is in the second download, and can be made only once that is here."""

    closes_dialog = False
    needs_extras = True

    press: Press

    def catches_up(self, state: State) -> bool:
        return False

    def run(self, state: State) -> None:
        from game.app.extra_buttons import EXTRA_BUTTONS

        state.follow_ups.append(EXTRA_BUTTONS[self.press.name](self.press))
