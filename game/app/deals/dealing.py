"""Choosing the next deal, and keeping some in hand."""

from game.app.jobs.kinds import FindDealJob
from game.app.modes import Playing
from game.app.state import State
from game.coach.loss import visible_loss
from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.winnable import has_levels
from game.rules.catalogue import Game
from game.store.dealer import STOCK_WANTED
from game.store.migration import move_daily_save
from game.store.saves import Slot

MOST_SHUFFLES = 10


def level_for(state: State, game: Game) -> str:
    """The one that new deals are to have, or nothing."""
    level = state.settings.level
    return level if level != "any" and has_levels(game) else ""


def new_attempt(state: State, game: Game, but: int | None = None) -> Attempt:
    """If no deal is known to be winnable, it at least passes over those that are plainly lost."""
    winnable, level = state.settings.winnable_deals, level_for(state, game)
    for _ in range(MOST_SHUFFLES):
        attempt = state.dealer.next_attempt(game, winnable=winnable, but=but, level=level)
        position = attempt.history.position
        if attempt.winnable or not winnable or not visible_loss(position):
            break
    return attempt


def saved_or_new(state: State, slot: Slot) -> Playing:
    """A day's table that has been cleared away gives place to the ordinary game."""
    move_daily_save(state.store, slot.game, state.today)
    saved = state.saves.load(slot) or (slot.day and state.saves.load(Slot(slot.game)))
    return Playing(saved or new_attempt(state, slot.game))


class _Checked:
    at: Deal | None = None  # it is done once for each deal


def restock(state: State) -> None:
    """Once the winnable or graded deals in hand run low, the worker finds more."""
    deal, checked = state.history.deal, state.part(_Checked)
    level = level_for(state, deal.game)
    is_needed = state.play_mode.is_saved and (level or state.settings.winnable_deals)
    if is_needed and checked.at != deal:
        checked.at = deal
        _find_more(state, deal, level)


def _find_more(state: State, on_the_table: Deal, level: str) -> None:
    game = on_the_table.game

    def keep(number: int | None) -> None:
        if number:
            state.dealer.add_found(game, number, level)
            _find_more(state, on_the_table, level)

    if len(state.dealer.unplayed(game, on_the_table.number, level)) < STOCK_WANTED:
        state.jobs.ask(FindDealJob(game.id, level), keep)
