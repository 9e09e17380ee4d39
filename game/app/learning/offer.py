"""Offering a game's first lesson, until the player takes it, declines it or starts to play."""

from game.app.command import Buttons, Command
from game.app.deals import changing
from game.app.learning.choosing import OpenExercise
from game.app.screen import Action, Message
from game.app.state import State
from game.play.settings import LESSON_OFFERED
from game.rules.catalogue import GAMES, Game
from game.words import _


def _first_lesson(game: Game) -> Command:
    return OpenExercise(f"lesson:{game.id}:first")


class DeclineLesson(Command):
    game: Game

    def run(self, state: State) -> None:
        _withdraw(state, self.game)


class ChooseAtWelcome(Command):
    game: Game
    wants_lesson: bool

    def run(self, state: State) -> None:
        """The game comes first, so that it is the one that the lesson leads back to."""
        state.follow_ups.append(changing.SwitchGame(self.game))
        answer = _first_lesson if self.wants_lesson else DeclineLesson
        state.follow_ups.append(answer(self.game))


def message(state: State) -> Message | None:
    if not _stands(state) or state.attempt.is_begun:
        return None
    game = state.history.deal.game
    actions = Action(_("Show me"), _first_lesson(game)), Action(_("Skip"), DeclineLesson(game))
    return Message(_("New to this game? It takes three minutes to learn."), actions=actions)


def withdraw_once_playing(state: State) -> None:
    if _stands(state) and state.attempt.is_begun:
        _withdraw(state, state.history.deal.game)


def _stands(state: State) -> bool:
    offered = LESSON_OFFERED.get(state.history.deal.game.id)
    if offered is None or not state.play_mode.is_saved:
        return False
    return not state.settings.values[offered.name]


def _withdraw(state: State, game: Game) -> None:
    state.change(LESSON_OFFERED[game.id], True)


BUTTONS: Buttons = {
    "exercise": lambda press: OpenExercise(press.value),
    "teach-me": lambda press: ChooseAtWelcome(GAMES[press.value], wants_lesson=True),
    "just-play": lambda press: ChooseAtWelcome(GAMES[press.value], wants_lesson=False),
}
