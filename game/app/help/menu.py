"""The menu."""

from game.app.command import Buttons, Command
from game.app.help.opening import Offline, ShowKeys, ShowRules
from game.app.state import State
from game.rules.ids import game_by_id
from game.view.dialogs.menu import Menu


class ShowMenu(Command):
    def run(self, state: State) -> None:
        offline = state.part(Offline)
        state.open(Menu(offline.status), lambda shown: Menu(offline.status))


BUTTONS: Buttons = {
    "menu": lambda press: ShowMenu(),
    "keys": lambda press: ShowKeys(),
    "rules": lambda press: ShowRules(game_by_id(press.value)),
}
