"""Once the winnable or graded deals in hand run low, the worker finds more."""

from game.app.jobs.queue import FIND
from game.app.state import State
from game.play.deal import Deal
from game.store.dealer import STOCK_WANTED


def check(state: State, on_the_table: Deal) -> None:
    level = state.level_for(on_the_table.game)
    if (level or state.settings["winnable_deals"]) and state.stocked_at != on_the_table:
        state.stocked_at = on_the_table
        _restock(state, on_the_table, level)


def _restock(state: State, on_the_table: Deal, level: str) -> None:
    game = on_the_table.game

    def keep(number: int | None) -> None:
        if number:
            state.dealer.add_found(game, number, level)
            _restock(state, on_the_table, level)

    if len(state.dealer.unplayed(game, on_the_table.number, level)) < STOCK_WANTED:
        state.jobs.ask(FIND, {"game": game.id, "level": level}, keep)
