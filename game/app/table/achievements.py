"""A first win, bests and streaks, for the end of a game."""

from game.app.state import State
from game.app.table.ending import End
from game.play.deal import Deal
from game.play.overview import Totals
from game.play.results import Best, Result
from game.play.statistics import daily_streak, personal_bests
from game.solver.work import Work
from game.store.days import days_won
from game.store.entries import Store
from game.store.results import results_of
from game.view.results.ending import Achievements


def find(state: State) -> None:
    """They need every result read, which is too slow for the winning move itself."""
    end, attempt, deal = state.part(End), state.attempt, state.history.deal
    if not end.counted:
        return
    (effect, result, _), position = end.counted, end.position
    if attempt.is_on_time and attempt.day and attempt.counts and attempt.history.status == "won":
        if attempt.day > state.today:
            end.achievements = Achievements(counts_on=attempt.day)
        else:
            streak = daily_streak(days_won(state.store, state.today), state.today)
            end.achievements = Achievements(daily_streak=streak)

    def show(found: tuple[Totals, list[Best]]) -> None:
        totals, bests = found
        in_a_row = 0 if attempt.day else totals.streak  # a day's deal has the daily streak instead
        if end.position is position:
            end.achievements = end.achievements._replace(
                bests=bests, wins=totals.won, wins_in_a_row=in_a_row
            )

    if result and result.won and effect in ("new", "entered"):
        state.timers.run_in_slices("bests", _among_the_others(state.store, deal, result), show)


def _among_the_others(store: Store, deal: Deal, result: Result) -> Work[tuple[Totals, list[Best]]]:
    """The totals take this result in, even if the storage has not."""
    results = yield from results_of(store, deal.game)
    others = [each for name, each in results.items() if name != deal.name]
    totals = Totals()
    for each in sorted([*others, result], key=lambda each: each.at):
        totals.add(each)
        yield 1
    return totals, personal_bests(result, others)
