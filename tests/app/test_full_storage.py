"""What waits for room is stored as soon as there is some, and nothing goes before that."""

import pytest

from game.app.browser_events import TabHidden, TabShown
from game.app.table.moves import Place
from game.play.history import History
from tests.app.tabs import NOON
from tests.app.test_backups import size
from tests.app.test_coming_back import daily, streaks
from tests.tables import numbered, won_game

PUSS = won_game("puss")


def fill(browser):
    browser.storage.room = size(browser)


def test_a_day_won_with_no_room_is_stored_once_other_statistics_are_cleared(browser):
    tab = browser.tab()
    for number in range(1, 25):
        tab.open(numbered("fort", number)).click("draw").click("new-deal").answer("replace")
    line = daily(NOON)
    tab.click("game", "puss").go_to_todays_deal().play(line.moves[:60])
    fill(browser)
    assert tab.play(line.moves[60:]).header.warning == "Not saved"
    assert tab.click("clear-statistics", "fort").answer("clear").header.warning == ""
    assert browser.results()[line.deal.name]["won"]
    assert streaks(browser.tab().click("today")) == (1, 1)


@pytest.mark.parametrize("moment", ["hidden", "a wait", "another tab"])
def test_room_that_comes_back_by_itself_is_used_without_another_move(browser, moment):
    tab, other = browser.tab(numbered("pigtail", 1)), browser.tab()
    fill(browser)
    tab.click("draw").click("draw")
    browser.storage.room = None
    if moment == "hidden":
        tab.send(TabHidden())
    elif moment == "a wait":
        browser.wait(6)
    else:
        other.set("sound", True)
        tab.hear()
    assert tab.saved().history.move_count == 2


@pytest.mark.parametrize("room_comes_back", [True, False])
def test_a_hint_is_not_forgotten_while_the_result_is_only_in_memory(browser, room_comes_back):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:9]).click("hint").think()
    fill(browser)
    tab.click("new-deal").answer("replace")
    assert browser.stored("help:") and not browser.results()
    if room_comes_back:
        browser.storage.room = None
    tab.reload()
    assert bool(browser.stored("help:")) != bool(browser.results())
    browser.storage.room = None
    tab.open(History(PUSS.deal)).play(PUSS.moves)
    assert browser.results()[PUSS.deal.name]["help"]


@pytest.mark.parametrize("moves", [40, len(PUSS.moves)])
@pytest.mark.parametrize("room_comes_first", [False, True])
def test_a_tab_in_which_no_move_is_made_costs_none_that_wait(browser, moves, room_comes_first):
    tab = browser.by_hand().tab(History(PUSS.deal)).play(PUSS.moves[:2])
    browser.wait(1)
    fill(browser)
    position = tab.play(PUSS.moves[2:moves]).send(TabHidden()).screen.position
    other = browser.tab()
    browser.wait(2)
    if room_comes_first:
        browser.storage.room = None
        other.click("hint").think()
    other.send(TabHidden())
    assert tab.hear().send(TabShown()).screen.position == position
    browser.storage.room = None
    browser.wait(6)
    assert tab.saved().history.position == position
    assert ("hint" in tab.saved().help) == room_comes_first


def test_the_deal_of_a_new_tab_does_not_replace_a_game_that_was_never_stored(browser):
    browser.storage.room = 1
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:9])
    browser.storage.room = None
    browser.tab()
    browser.wait(6)
    assert tab.hear().screen.move_count == tab.saved().history.move_count == 9


def test_moves_that_another_tab_has_stored_are_taken_up_in_place_of_those_that_wait(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:2])
    other = browser.tab()
    fill(browser)
    tab.play(PUSS.moves[2:4])
    browser.storage.room = None
    other.send(Place("r4"))
    assert tab.hear().screen.position == other.screen.position


def test_moves_made_while_storage_was_blocked_are_stored_when_it_no_longer_is(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:2])
    browser.storage.is_blocked = True
    tab.play(PUSS.moves[2:9])
    browser.storage.is_blocked = False
    browser.wait(6)
    assert tab.reload().screen.move_count == 9
