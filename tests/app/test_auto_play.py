"""Auto-play acts as soon as it is on, and never costs the player a game."""

import pytest

from game.play.history import History
from game.rules.safety import safe_move
from tests.tables import numbered

HAS_SAFE_CARDS = numbered("pigtail", 100064)


def test_turning_it_on_from_the_offer_sends_the_safe_cards_home(browser):
    tab = browser.tab(HAS_SAFE_CARDS).click("draw")
    browser.wait(1)
    assert safe_move(tab.screen.position)
    assert safe_move(tab.press("Turn on").screen.position) is None
    assert tab.click("undo").screen.move_count == 1


def test_turning_it_on_in_settings_does_too(browser):
    tab = browser.tab(HAS_SAFE_CARDS).click("settings").set("autoplay", "safe")
    assert (safe_move(tab.screen.position), tab.dialog.id) == (None, "settings")


def test_a_game_that_is_dealt_or_returned_to_has_no_safe_card_left(browser):
    tab = browser.tab(HAS_SAFE_CARDS).click("draw").click("game", "puss").set("autoplay", "safe")
    assert safe_move(tab.click("game", "pigtail").screen.position) is None
    tab.click("game", "flapper").open(numbered("flapper", 21))
    assert tab.screen.move_count > 0
    assert safe_move(tab.screen.position) is None


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_what_it_sends_home_at_the_deal_does_not_begin_the_game(browser, is_reloaded):
    tab = browser.tab().set("autoplay", "safe").open(HAS_SAFE_CARDS)
    assert tab.screen.move_count > 0
    if is_reloaded:
        tab.reload()
    browser.wait(5)
    assert tab.header.time == "0:00"
    assert (tab.click("new-deal").question, browser.results()) == (None, {})
    tab.open(History(HAS_SAFE_CARDS.deal)).click("draw")
    assert tab.saved().help == set()
    assert "counts as a loss" in tab.click("new-deal").question.text


def test_it_keeps_moves_that_can_be_redone(browser):
    tab = browser.tab(HAS_SAFE_CARDS).click("draw").click("undo").set("autoplay", "safe")
    assert (tab.screen.move_count, tab.screen.controls.can_redo) == (0, True)
