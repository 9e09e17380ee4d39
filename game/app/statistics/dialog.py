"""The Statistics dialog."""

from game.app.command import Buttons, Command
from game.app.state import State
from game.app.statistics import mistakes
from game.play.statistics import best_daily_streak, daily_streak
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id
from game.rules.names import game_name
from game.store import house_rules
from game.store.days import days_won
from game.store.results import all_results, read_replay
from game.view.dialogs.statistics import Played, Statistics
from game.view.rules.summary import summary


class ShowStatistics(Command):
    game: Game | None = None  # by default, all games together

    def run(self, state: State) -> None:
        def renew(shown: Statistics) -> Statistics:
            has_news = state.store.has_changed("result:", "replay:", "daily:")
            return _read(state, self.game) if has_news else shown

        state.open(_read(state, self.game), renew)
        mistakes.count(state)


def _read(state: State, game: Game | None) -> Statistics:
    store = state.store
    played = [Played(*each) for each in all_results(store)]
    house = {*house_rules.kept(store), *(each.game for each in played if each.game.is_house)}
    games = [*GAMES.values(), *sorted(house, key=lambda each: each.id)]
    won = days_won(store, game)
    return Statistics(
        game,
        [each for each in played if game in (None, each.game)],
        names={each: house_rules.own_name(store, each) or _full_name(each) for each in games},
        replayable=set(store.read_all("replay:", read_replay)),
        streak=daily_streak(won, state.today),
        best_streak=best_daily_streak(won),
        zone=state.now.tzinfo,
    )


def _full_name(game: Game) -> str:
    """Unnamed house rules have to be told apart."""
    return f"{game_name(game)}: {summary(game)}" if game.is_house else game_name(game)


BUTTONS: Buttons = {"statistics": lambda press: ShowStatistics(game_by_id(press.value))}
