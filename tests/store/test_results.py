from datetime import date

from game.play.attempt import Attempt
from game.play.results import Result
from game.play.statistics import daily_streak, summarise
from game.rules.catalogue import GAMES
from game.store.entries import Store
from game.store.results import record_result, results_of
from tests.store.test_storage import counted_attempt
from tests.tables import MemoryStorage, numbered, won_game

PUSS = GAMES["puss"]


def recorded(*attempts):
    store = Store(MemoryStorage())
    for now, attempt in enumerate(attempts):
        record_result(store, attempt, now)
    return store


def test_a_later_win_replaces_a_loss_as_assisted_and_then_stands():
    loss, win = counted_attempt(won_game("puss", 3)), counted_attempt(won_game("puss"))
    (result,) = results_of(recorded(loss, loss, win, loss, win), PUSS).values()
    assert (result.won, result.help, result.at) == (True, ("retry",), 2)


def test_entering_a_clean_win_again_leaves_it_clean():
    win = counted_attempt(won_game("puss"))
    (result,) = results_of(recorded(win, win), PUSS).values()
    assert (result.help, result.score) == ((), win.history.first_pass_score)


def test_an_untouched_deal_and_an_imported_game_do_not_count():
    assert results_of(recorded(Attempt(numbered("puss", 1)), Attempt(won_game("puss"))), PUSS) == {}


def test_moves_are_kept_for_the_latest_fifty():
    store = recorded(*(counted_attempt(numbered("puss", n, "stock-r1")) for n in range(1, 61)))
    assert len(results_of(store, PUSS)) == 60
    assert set(store.texts("replay:")) == {f"replay:puss:{number}" for number in range(11, 61)}


def test_statistics_are_derived():
    results = [
        Result(True, 120, 300, (), 20, 1),
        Result(True, 110, 400, ("undo",), 10, 2),
        Result(False, 5, 9, (), None, 3),
        Result(True, 130, 200, (), 18, 4),
    ]
    assert summarise(results) == (4, 3, 2, 1, 2, 200, 110, 20, 16)
    assert summarise(results[:3]).streak == 0
    assert summarise([]) == (0, 0, 0, 0, 0, None, None, None, None)


def test_the_daily_streak_lasts_until_a_day_is_missed():
    days = {"2026-12-29", "2026-12-31", "2027-01-01"}
    assert [daily_streak(days, date(2027, 1, day)) for day in (1, 2, 3)] == [2, 2, 0]
