"""Opening a deal. One that is some day's goes to that day's own table."""

from datetime import date

from game.app.command import Command
from game.app.deals import changing
from game.app.state import State
from game.play.deal import Deal
from game.play.performance import Challenge
from game.play.winnable import day_of
from game.store.days import result_of_day
from game.store.saves import Slot, is_under_way


def open_deal(
    state: State,
    deal: Deal,
    to_beat: Challenge | None = None,
    source: changing.Source | None = None,
) -> None:
    """A day that has been played shows its result first."""
    day = day_of(deal, state.today)
    is_resumed = is_under_way(state.store, Slot(deal.game, day)) and not to_beat
    if day and result_of_day(state.store, deal.game, day) and not is_resumed:
        state.follow_ups.append(ShowDayResult(deal, day, to_beat))
    else:
        changing.play_deal(state, deal, to_beat, source)


class ShowDayResult(Command):
    needs_extras = True

    deal: Deal
    day: date
    to_beat: Challenge | None = None

    def run(self, state: State) -> None:
        from game.app.deals import day_result

        day_result.show(state, self.deal, self.day, self.to_beat)
