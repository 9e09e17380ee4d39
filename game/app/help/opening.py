"""The commands for help that can be sent before the second download is here."""

from typing import Literal

from game.app.command import Command, Event
from game.app.cues import CloseRules, FillRules
from game.app.describe import describe
from game.app.screen import Message
from game.app.state import State
from game.rules.catalogue import Game
from game.rules.ids import game_by_id
from game.view.dialogs.rules import Rules
from game.words import _


class Offline:
    status: Literal["not yet", "ready", "not allowed"] = "not yet"


class OfflineChecked(Event):
    is_ready: bool  # False if the browser does not allow offline play
    is_news: bool = False  # this is the visit that made it ready

    def run(self, state: State) -> None:
        state.part(Offline).status = "ready" if self.is_ready else "not allowed"
        if self.is_news and not describe(state).message.text:
            state.notice = Message(_("Ready for offline play."))


class ShowKeys(Command):
    needs_extras = True

    def run(self, state: State) -> None:
        from game.view.dialogs.keys import Keys

        state.open(Keys())


class ShowRules(Command):
    needs_extras = True

    game: Game | None = None  # by default, the one on the table

    def run(self, state: State) -> None:
        _show_rules(state, self.game)


class RulesAreOpen(Event):
    """The player opened them while the page was starting. A question has to come first."""

    game_id: str

    def run(self, state: State) -> None:
        if state.dialog:
            state.cue(CloseRules())
        else:
            _show_rules(state, game_by_id(self.game_id))


def _show_rules(state: State, game: Game | None) -> None:
    game = game or state.mode.position.game
    state.open(Rules(game, state.name_of(game)))
    state.cue(FillRules(game.id))
