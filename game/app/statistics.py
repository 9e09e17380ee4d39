"""The statistics dialog, and the way from a result back to its game."""

from game.app import appraising, games, reviewing
from game.app.screen import Dialog, Question
from game.app.state import State
from game.play.deal import Deal
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_deal_number, read_record
from game.play.statistics import daily_streak
from game.rules.catalogue import GAMES
from game.store.results import read_replay, results_of


def show(state: State, game_id: str) -> None:
    from game.view.statistics_page import game_options, statistics_markup  # not at start-up

    game, store = GAMES.get(game_id, state.table.position.game), state.store
    figures = statistics_markup(
        game,
        results_of(store, game),
        replayable=store.read_all(f"replay:{game.id}:", read_replay),
        daily_streak=daily_streak(store.read_all(f"daily:{game.id}:", dict), state.today),
        zone=state.clock.now().tzinfo,
    )
    markup = {"statistics-game": game_options(), "statistics-figures": figures}
    state.dialog = Dialog("statistics", markup=markup, values={"statistics-game": game.id})
    appraising.carry_on(state)


def review(state: State, name: str) -> None:
    """A result's name is GAME:DEAL."""
    if history := _replay(state, name):
        reviewing.review(state, history)


def deal_again(state: State, name: str) -> None:
    game_id, _, key = name.partition(":")
    try:
        deal = Deal.numbered(GAMES[game_id], read_deal_number(key))
    except RecordError:
        if not (history := _replay(state, name)):
            return
        deal = history.deal
    games.offer(state, games.attempt_at(state, History(deal)))


def _replay(state: State, name: str) -> History | None:
    replay, why = state.store.read(f"replay:{name}", read_replay), "are no longer kept"
    try:
        if replay:
            return read_record(replay.link)
    except RecordError as error:
        why = f"are damaged: {error}"
    state.dialog = Question("This game cannot be replayed", f"Its moves {why}.", {"OK": None})
    return None
