"""Bests and the streak, for the end of a game."""

from game.app.slices import run_in_slices
from game.app.state import State
from game.app.table.ending import End
from game.play.results import Result
from game.play.statistics import daily_streak, personal_bests
from game.store.days import days_won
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

    def compare(results: dict[str, Result]) -> None:
        if end.position is position and result:
            others = [each for name, each in results.items() if name != own_name]
            end.achievements = end.achievements._replace(bests=personal_bests(result, others))

    if result and result.won and effect == "entered":
        own_name = deal.name
        run_in_slices(state, "bests", results_of(state.store, deal.game), compare)
