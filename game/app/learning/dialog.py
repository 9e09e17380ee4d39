"""The Learn dialog: progress in each idea, and one thing to do next."""

from game.app import grading
from game.app.command import Buttons, Command, DialogCommand
from game.app.jobs.kinds import ReviewJob
from game.app.state import State
from game.rules.catalogue import GAMES, TRAITS, Game
from game.store import progress
from game.view.dialogs.learn import Learn


class ShowLearn(Command):
    news: str = ""

    def catches_up(self, state: State) -> bool:
        return state.mode.shows_the_game_in_hand

    def run(self, state: State) -> None:
        grading.catch_up(state)
        game = GAMES[TRAITS.of(state.mode.position.game).head]
        state.open(_read(state, game, self.news), lambda shown: _refreshed(state, shown))


class ChooseCourse(DialogCommand):
    game: Game

    def catches_up(self, state: State) -> bool:
        return False

    def run(self, state: State) -> None:
        if shown := state.dialog_as(Learn):
            state.update_dialog(shown.but(game=self.game, news=""))


def _read(state: State, game: Game, news: str) -> Learn:
    done = progress.done(state.store)
    mistakes = sum(each.name not in done for each in progress.mistakes(state.store))
    return Learn(game, frozenset(done), mistakes, news, state.jobs.is_running(ReviewJob))


def _refreshed(state: State, shown: Learn) -> Learn:
    if progress.has_progress_changed(state.store):
        return _read(state, shown.game, shown.news)
    return shown.but(is_examining=state.jobs.is_running(ReviewJob))


BUTTONS: Buttons = {
    "learn": lambda press: ShowLearn(),
    "learn-game": lambda press: ChooseCourse(GAMES[press.value]),
}
