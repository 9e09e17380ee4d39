"""The statistics dialog, and the way from a result back to its game."""

from game.app.deals import changing as games
from game.app.review import steps as reviewing
from game.app.screen import Dialog, Question
from game.app.state import State
from game.app.statistics import mistakes as appraising
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_deal_number, read_game, read_record
from game.play.statistics import best_daily_streak, daily_streak
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id
from game.store import house_rules
from game.store.days import days_won
from game.store.results import all_results, read_replay
from game.view.controls import options_markup
from game.view.rules.summary import summary


def show(state: State, game_id: str) -> None:
    """With no id, the overview."""
    from game.view.dialogs import statistics as page  # not at start-up

    store, game = state.store, game_by_id(game_id)
    results = all_results(store)
    house = {*house_rules.kept(store), *(each for each, _, _ in results if each.is_house)}
    listed = [*GAMES.values(), *sorted(house, key=lambda each: each.id)]
    names = {each: house_rules.own_name(store, each) or _full_name(each) for each in listed}
    won = days_won(store, game)
    figures = page.statistics_markup(
        game,
        [each for each in results if game in (None, each[0])],
        names=names,
        replayable=store.read_all("replay:", read_replay),
        streaks=(daily_streak(won, state.today), best_daily_streak(won)),
        zone=state.clock.now().tzinfo,
    )
    options = options_markup({"": "All games"} | {each.id: name for each, name in names.items()})
    markup = {"statistics-game": options, "statistics-figures": figures}
    state.dialog = Dialog("statistics", markup=markup, values={"statistics-game": game_id})
    appraising.carry_on(state)


def _full_name(game: Game) -> str:
    """Unnamed house rules have to be told apart."""
    return f"{game.name}: {summary(game)}" if game.is_house else game.name


def review(state: State, name: str) -> None:
    """A result's name is GAME:DEAL."""
    if history := _replay(state, name):
        reviewing.review(state, history)


def deal_again(state: State, name: str) -> None:
    game_id, _, key = name.partition(":")
    try:
        deal = Deal.numbered(read_game(game_id), read_deal_number(key))
    except RecordError:
        if not (history := _replay(state, name)):
            return
        deal = history.deal
    games.offer(state, state.dealer.attempt_at(History(deal)))


def _replay(state: State, name: str) -> History | None:
    replay, why = state.store.read(f"replay:{name}", read_replay), "are no longer kept"
    try:
        if replay:
            return read_record(replay.link)
    except RecordError as error:
        why = f"are damaged: {error}"
    state.dialog = Question("This game cannot be replayed", f"Its moves {why}.", {"OK": None})
    return None
