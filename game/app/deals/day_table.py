"""Opening a deal. One that is some day's goes to that day's table, or shows that day's result."""

from datetime import date

from game.app.command import Buttons, DialogCommand
from game.app.deals import changing
from game.app.state import State
from game.play.deal import Deal
from game.play.performance import Challenge
from game.play.winnable import day_of
from game.store.days import read_day, result_of_day
from game.store.migration import mark_if_over
from game.store.results import name_of_days_replay
from game.store.saves import Slot, is_under_way
from game.view.dialogs.day_result import DayResult


def open_deal(
    state: State,
    deal: Deal,
    to_beat: Challenge | None = None,
    source: changing.Source | None = None,
) -> None:
    """A day that has been played shows its result first."""
    day = day_of(deal, state.today)
    mark_if_over(state.store, Slot(deal.game, day))
    is_resumed = is_under_way(state.store, Slot(deal.game, day)) and not to_beat
    if day and result_of_day(state.store, deal.game, day) and not is_resumed:
        _show_result(state, deal, day, to_beat)
    else:
        changing.play_deal(state, deal, to_beat, source)


def _show_result(state: State, deal: Deal, day: date, to_beat: Challenge | None) -> None:
    def read() -> DayResult | None:
        found = read_day(state.store, deal.game, day)
        if found.result is None:  # another tab has cleared the statistics
            return None
        replay = name_of_days_replay(state.store, deal, day, found.result)
        return DayResult(deal, found, to_beat, replay)

    if dialog := read():
        state.open(dialog, lambda shown: read() if state.store.has_changed() else shown)


class PlayDayAgain(DialogCommand):
    def run(self, state: State) -> None:
        if shown := state.dialog_as(DayResult):
            state.close_dialog()
            changing.play_deal(state, shown.deal, shown.to_beat)


BUTTONS: Buttons = {"play-day-again": lambda press: PlayDayAgain()}
