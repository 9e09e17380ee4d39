"""The list of games."""

from game.app.command import Buttons, Command
from game.app.state import State
from game.store import house_rules
from game.view.dialogs.chooser import Chooser


class ShowChooser(Command):
    def run(self, state: State) -> None:
        own = {game: state.name_of(game) for game in house_rules.kept(state.store)}
        state.open(Chooser(state.history.deal.game, own))


BUTTONS: Buttons = {"choose-game": lambda press: ShowChooser()}
