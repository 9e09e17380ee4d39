"""Everything that the first release stores opens whole.

That release's own application wrote the fixture, on 25 December 2026. Never change it.
"""

import json
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest

from game.app.settings.restoring import Restore
from game.coach.advice import follow_hints
from game.play.history import History
from game.play.winnable import shipped
from game.store.entries import PREFIX
from game.view.dialogs.today import day_status
from tests.app.tabs import Browser
from tests.app.test_coming_back import calendar, daily, streaks
from tests.app.test_keeping import restore
from tests.tables import easy_deal, numbered

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/everything-v1.json").read_text())
STORED = {key.removeprefix(PREFIX): text for key, text in FIXTURE["localStorage"].items()}
MOVED = {"game:puss": "table:puss:2026-12-25", "game:fort": "table:fort:2026-12-21"}


@pytest.fixture(params=["a new tab", "a reload", "a backup"])
def tab(request):
    browser = Browser(datetime(2026, 12, 25, 20, tzinfo=UTC))
    tab = browser.tab()
    if request.param == "a backup":
        return tab.send(Restore(FIXTURE["backup"].encode())).close()
    browser.storage.items = dict(FIXTURE["localStorage"])
    tab.memory.items = dict(FIXTURE["sessionStorage"]) if request.param == "a reload" else {}
    return tab.reload()


def test_every_entry_is_there_unchanged_and_days_have_moved_to_their_tables(tab):
    stored = tab.browser.stored()
    for key in STORED.keys() - {"current"}:
        now = stored[MOVED.get(key, key)]
        assert now == STORED[key] or json.loads(now) == json.loads(STORED[key]), key
    assert len(tab.browser.stored("aside:")) == 1


def test_today_s_game_carries_on_and_keeps_the_streak(tab):
    assert (tab.header.mark, tab.screen.move_count) == ("deal of the day", 7)
    assert str(tab.saved().to_beat) == "score-32-13"
    history = tab.saved().history
    tab.play([hint.move for hint in follow_hints(history.positions, history.moves)])
    assert "no help" in tab.screen.ending.text
    assert (calendar(tab.click("today"))["2026-12-25"], streaks(tab)) == ("Won, par beaten", (3, 3))


def test_each_day_shows_what_became_of_it(tab):
    days = calendar(tab.click("today"))
    assert [days[f"2026-12-{day}"] for day in (20, 22, 23, 24, 25)] == [
        *("Won, par, late", "Not played", "Won, par", "Won, par", "Begun"),
    ]
    today = {game.id: day_status(day) for game, day in tab.dialog.deals.items()}
    assert today["puss-classic"] == "Won, par", "it was won a day early"
    assert today["pigtail"] == "Not played", "that save holds a friend's moves"
    assert (today["sir-tommy"], streaks(tab)) == ("Lost", (3, 3))
    assert tab.click("daily", "fort:2026-12-21").header.mark == "deal of 21 Dec, late"
    assert tab.screen.move_count == 6
    assert tab.click("daily", "puss:2026-12-23").dialog.replay == "puss:200202"


def test_the_other_games_the_rules_and_the_settings_open(tab):
    for game_id, moves, mark in [
        ("braid", 5, ""),
        ("pigtail", 5, ""),
        ("pigtail-hoffmann", 11, ""),
        ("pigtail-strict", 0, "hard"),
        ("sir-tommy", 1, ""),
        ("pigtail.corners-free", 1, ""),
    ]:
        assert (tab.click("game", game_id).screen.move_count, tab.header.mark) == (moves, mark)
    assert (tab.header.game, tab.screen.settings.theme) == ("Gran's way", "dark")
    assert not (tab.saved("braid").counts or tab.saved("pigtail").counts)
    assert tab.saved("sir-tommy").history.deal == easy_deal()
    assert tab.saved("pigtail-hoffmann").help == {"hint", "undo"}
    totals = tab.click("statistics").dialog.overview.totals
    assert (totals.played, totals.clean, totals.best_score) == (6, 5, 31)


def lost_on(now):
    """Another device, where that day's Puss is lost."""
    all_on_one = "stock-r1 " * 48
    line = numbered("puss", daily(now).deal.number, f"{all_on_one}redeal {all_on_one}")
    tab = Browser(now).by_hand().tab(History(line.deal)).play(line.moves)
    for key in ("settings", "copy-of-settings"):  # so that a restore has no choice to offer
        tab.browser.storage.items.pop(f"puss-pigtail:{key}", None)
    return tab.reload()


@pytest.mark.parametrize("is_won_here", [True, False])
@pytest.mark.parametrize("hour_of_loss, help_", [(1, ("retry",)), (23, ())])
def test_a_day_that_it_won_outlasts_a_loss_on_another_device(is_won_here, hour_of_loss, help_):
    day = date(2026, 12, 23)
    tab = lost_on(datetime(2026, 12, 23, hour_of_loss, tzinfo=UTC))
    assert calendar(tab.click("today"))[str(day)] == "Lost"
    tab.close().browser.sleep(days=3)
    if is_won_here:
        backup = tab.back_up()
        tab.browser.storage.items, tab.memory.items = dict(FIXTURE["localStorage"]), {}
        restore(tab.reload(), backup).click("restore-chosen")
    else:
        restore(tab, FIXTURE["backup"].encode())
    assert tab.report.startswith("Restored")
    result = tab.close().click("game", "puss").click("today").dialog.days[day].result
    assert (result.won, result.moves, result.help) == (True, 123, help_)


def test_its_win_does_not_stand_for_a_later_day_with_the_same_deal():
    now = datetime(2026, 12, 23, 12, tzinfo=UTC) + timedelta(len(shipped("daily", "puss")))
    tab = restore(lost_on(now), FIXTURE["backup"].encode())
    assert tab.browser.results()[daily(now).deal.name]["won"]
    assert calendar(tab.close().click("game", "puss").click("today"))[str(now.date())] == "Lost"


def test_today_s_game_is_played_at_its_table_even_if_there_is_no_room_to_move_it():
    browser = Browser(datetime(2026, 12, 25, 20, tzinfo=UTC))
    browser.storage.items, browser.storage.room = dict(FIXTURE["localStorage"]), 1
    tab = browser.tab().place("r1")
    assert (tab.header.mark, tab.screen.move_count) == ("deal of the day", 8)
    assert browser.stored("game:puss")["game:puss"] == STORED["game:puss"]
    browser.storage.room = None
    browser.wait(6)
    assert (tab.reload().header.mark, tab.screen.move_count) == ("deal of the day", 8)
    assert "game:puss" not in browser.stored()
