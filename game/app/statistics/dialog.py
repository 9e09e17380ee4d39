"""The Statistics dialog."""

from game.app import grading
from game.app.command import Buttons, Command
from game.app.state import State
from game.play.overview import Overview
from game.play.statistics import best_daily_streak, daily_streak
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id
from game.rules.names import game_name
from game.solver.work import Work
from game.store import house_rules
from game.store.days import days_won
from game.store.results import all_replays
from game.store.statistics import games_with_results, have_statistics_changed, overview_of
from game.view.dialogs.statistics import Statistics
from game.view.rules.summary import summary
from game.words import _


class _Counted:
    dialog: Statistics | None = None  # the latest that has been worked out


class ShowStatistics(Command):
    game: Game | None = None  # by default, all games together

    def run(self, state: State) -> None:
        counted = state.part(_Counted)

        def show(dialog: Statistics) -> None:
            counted.dialog = dialog
            grading.catch_up(state)

        def count() -> None:
            state.timers.run_in_slices("statistics", _read(state, self.game), show)

        def refresh(shown: Statistics) -> Statistics:
            if have_statistics_changed(state.store):
                count()
            return counted.dialog or shown

        counted.dialog = None
        waiting = Statistics(self.game, _names(state, [self.game] if self.game else []))
        state.open(waiting, refresh)
        count()


def _read(state: State, game: Game | None) -> Work[Statistics]:
    store = state.store
    overview: Overview = yield from overview_of(store, game)
    # Each of these searches all the keys, which with many results fills a slice by itself.
    search = overview.totals.played
    yield search
    played = games_with_results(store)
    yield search
    names = _names(state, played + ([game] if game else []))
    yield search
    won = days_won(store, state.today, game)
    yield search
    replays = all_replays(store)
    yield search
    return Statistics(
        game,
        names,
        overview,
        dates={each.name: state.clock.date_at(each.result.at) for each in overview.latest},
        replayable=set(replays),
        streak=daily_streak(won, state.today),
        best_streak=best_daily_streak(won),
    )


def _names(state: State, others: list[Game]) -> dict[Game, str]:
    house = {*house_rules.kept(state.store), *(each for each in others if each.is_house)}
    games = [*GAMES.values(), *sorted(house, key=lambda each: each.id)]
    return {each: house_rules.own_name(state.store, each) or _full_name(each) for each in games}


def _full_name(game: Game) -> str:
    """Unnamed house rules have to be told apart."""
    if not game.is_house:
        return game_name(game)
    return _("{game}: {rules}").format(game=game_name(game), rules=summary(game))


BUTTONS: Buttons = {"statistics": lambda press: ShowStatistics(game_by_id(press.value))}
