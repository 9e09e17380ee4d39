"""Auto-play acts as soon as it is on, and never costs the player a game."""

from statistics import median

import pytest

from game.app.cues import FlyCards
from game.play.history import History
from game.rules.safety import safe_move
from game.store.entries import PREFIX
from tests.benchmarks.taps import won_games
from tests.tables import easy_deal, numbered, plait_deal

HAS_SAFE_CARDS = numbered("pigtail", 100064)


def test_it_is_on_for_all_but_a_player_who_has_switched_it_off(browser):
    assert safe_move(browser.tab(HAS_SAFE_CARDS).screen.position) is None
    browser.storage.items = {f"{PREFIX}settings": '{"version":1,"autoplay":"off"}'}
    assert browser.tab(HAS_SAFE_CARDS).screen.move_count == 0


def test_turning_it_on_in_settings_acts_at_once(browser):
    tab = browser.by_hand().tab(HAS_SAFE_CARDS).click("settings").set("autoplay", "safe")
    assert (safe_move(tab.screen.position), tab.dialog.id) == (None, "settings")


def test_a_game_that_is_dealt_or_returned_to_has_no_safe_card_left(browser):
    tab = (
        browser.by_hand()
        .tab(HAS_SAFE_CARDS)
        .click("draw")
        .click("game", "puss")
        .set("autoplay", "safe")
    )
    assert safe_move(tab.click("game", "pigtail").screen.position) is None
    tab.click("game", "flapper").open(numbered("flapper", 21))
    assert tab.screen.move_count > 0
    assert safe_move(tab.screen.position) is None


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_what_it_sends_home_at_the_deal_does_not_begin_the_game(browser, is_reloaded):
    tab = browser.tab().open(HAS_SAFE_CARDS)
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
    tab = browser.by_hand().tab(HAS_SAFE_CARDS).click("draw").click("undo").set("autoplay", "safe")
    assert (tab.screen.move_count, tab.screen.controls.can_redo) == (0, True)


@pytest.mark.parametrize("way_back", [["undo"] * 5, ["restart"]], ids=["undo", "restart"])
def test_going_back_ends_at_the_table_that_a_new_deal_has(browser, way_back):
    tab = browser.tab(HAS_SAFE_CARDS)
    dealt = tab.screen
    assert not dealt.controls.can_undo
    assert tab.click("undo").click("restart").saved().help == set()
    reached = tab.click("draw-until").click("draw").screen
    for name in way_back:
        tab.click(name)
    assert (tab.screen.position, tab.screen.controls.can_undo) == (dealt.position, False)
    assert tab.reload().click("redo").click("redo").screen.position == reached.position
    tab.click("restart").click("new-deal").answer("replace")
    assert browser.results()["pigtail:100064"]["moves"] == reached.move_count


def test_switched_on_in_mid_game_it_is_part_of_the_turn_before_and_of_a_restart(browser):
    tab = browser.by_hand().tab(HAS_SAFE_CARDS).click("draw").set("autoplay", "safe")
    reached = tab.screen.position
    assert tab.click("undo").screen.move_count == 0
    assert tab.click("redo").screen.position == reached
    assert safe_move(tab.click("restart").screen.position) is None


def test_drawing_goes_on_through_safe_cards_and_each_flies_in_its_turn(browser):
    sides = "QC QC QD QD QH QH JC JC"
    deal = plait_deal("pigtail", end="KS", corners="KC KC KD KD", sides=sides, stock="QS 5D JS 6H")
    tab = browser.tab(History(deal)).click("draw-until")
    assert tab.saved().history.turns == ["draw+draw+waste-f3+draw+draw"]
    times = list(tab.cue(FlyCards).cards.values())
    assert times == sorted(times) and times[2] - times[1] >= 200


@pytest.mark.slow
def test_a_won_game_of_pigtail_takes_a_median_of_at_most_150_taps():
    assert median(taps for taps, _moves in won_games()) <= 150


def test_a_deck_that_wins_itself_sets_no_best_time(browser):
    browser.tab().set("autoplay", "all").open(History(easy_deal()))
    (result,) = browser.results().values()
    assert (result["won"], result["timed"]) == (True, False)
