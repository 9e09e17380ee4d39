"""The rules, and the menu, which says whether the game plays offline."""

from typing import Literal

from game.app.command import Buttons, Command, DialogCommand, Event
from game.app.state import State
from game.play.record import read_game
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id
from game.view.dialogs.menu import Menu
from game.view.dialogs.rules import Rules


class _Offline:
    status: Literal["not yet", "ready", "not allowed"] = "not yet"


class OfflineChecked(Event):
    is_ready: bool  # False if the browser does not allow offline play

    def run(self, state: State) -> None:
        state.part(_Offline).status = "ready" if self.is_ready else "not allowed"


class ShowMenu(Command):
    def run(self, state: State) -> None:
        offline = state.part(_Offline)
        state.open(Menu(offline.status), lambda shown: Menu(offline.status))


class ShowRules(Command):
    game: Game | None = None  # by default, the one on the table
    shows_keys: bool = False

    def run(self, state: State) -> None:
        game = self.game or state.mode.position.game
        names = {each: state.name_of(each) for each in (*GAMES.values(), game)}
        state.open(Rules(game, names, self.shows_keys))


class ChooseRules(DialogCommand):
    """Another game's, in the open dialog."""

    game: Game

    def run(self, state: State) -> None:
        if shown := state.dialog_as(Rules):
            state.update_dialog(shown.but(game=self.game))


BUTTONS: Buttons = {
    "menu": lambda press: ShowMenu(),
    "rules": lambda press: ShowRules(game_by_id(press.value)),
    "rules-game": lambda press: ChooseRules(read_game(press.value)),
}
