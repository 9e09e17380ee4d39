"""Once the winnable or graded deals in hand run low, the worker finds more."""

from game.app.deals import dealing
from game.app.jobs.kinds import FindDealJob
from game.app.state import State
from game.play.deal import Deal
from game.store.dealer import STOCK_WANTED


class _Checked:
    at: Deal | None = None  # it is done once for each deal


def check(state: State) -> None:
    deal, checked = state.history.deal, state.part(_Checked)
    level = dealing.level_for(state, deal.game)
    is_needed = state.play_mode.is_saved and (level or state.settings.winnable_deals)
    if is_needed and checked.at != deal:
        checked.at = deal
        _restock(state, deal, level)


def _restock(state: State, on_the_table: Deal, level: str) -> None:
    game = on_the_table.game

    def keep(number: int | None) -> None:
        if number:
            state.dealer.add_found(game, number, level)
            _restock(state, on_the_table, level)

    if len(state.dealer.unplayed(game, on_the_table.number, level)) < STOCK_WANTED:
        state.jobs.ask(FindDealJob(game.id, level), keep)
