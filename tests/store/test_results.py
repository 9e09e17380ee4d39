from datetime import date

from game.play.attempt import Attempt
from game.play.overview import Totals
from game.play.results import Result
from game.play.statistics import best_daily_streak, daily_streak
from game.store.entries import Store
from game.store.results import record_result
from tests.store.test_storage import counted_attempt, results_in
from tests.tables import MemoryStorage, numbered, won_game


def recorded(*attempts):
    store = Store(MemoryStorage())
    for now, attempt in enumerate(attempts):
        record_result(store, attempt, now)
    return store


def test_a_later_win_replaces_a_loss_as_assisted_and_then_stands():
    loss, win = counted_attempt(won_game("puss", 3)), counted_attempt(won_game("puss"))
    (result,) = results_in(recorded(loss, loss, win, loss, win)).values()
    assert (result.won, result.help, result.at) == (True, ("retry",), 2)


def test_entering_a_clean_win_again_leaves_it_clean():
    win = counted_attempt(won_game("puss"))
    (result,) = results_in(recorded(win, win)).values()
    assert (result.help, result.score) == ((), win.history.first_pass_score)


def test_an_untouched_deal_and_an_imported_game_do_not_count():
    assert results_in(recorded(Attempt(numbered("puss", 1)), Attempt(won_game("puss")))) == {}


def test_moves_are_kept_for_the_latest_fifty():
    store = recorded(*(counted_attempt(numbered("puss", n, "stock-r1")) for n in range(1, 61)))
    assert len(results_in(store)) == 60
    assert set(store.keys("replay:")) == {f"replay:puss:{number}" for number in range(11, 61)}


def test_statistics_are_derived():
    results = [
        Result(True, 120, 300, (), 20, 1),
        Result(True, 110, 400, ("undo",), 10, 2),
        Result(False, 5, 9, (), None, 3),
        Result(True, 130, 200, (), 18, 4),
    ]
    totals, streaks = Totals(), []
    assert (totals.best_seconds, totals.best_score, totals.mean_score) == (None, None, None)
    for result in results:
        totals.add(result)
        streaks.append(totals.streak)
    assert (streaks, totals.best_streak) == ([1, 2, 0, 1], 2)
    assert (totals.played, totals.won, totals.clean) == (4, 3, 2)
    assert (totals.best_seconds, totals.fewest_moves) == (200, 110)
    assert (totals.best_score, totals.mean_score) == (20, 16)


def test_the_daily_streak_lasts_until_a_day_is_missed():
    days = {date(2026, 12, 29), date(2026, 12, 31), date(2027, 1, 1)}
    assert [daily_streak(days, date(2027, 1, day)) for day in (1, 2, 3)] == [2, 2, 0]
    assert best_daily_streak(days) == 2
