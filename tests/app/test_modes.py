"""Looking, the offer of a lesson, watching and reviewing."""

import pytest

from game.app.browser_events import Resized, TabHidden, TabShown
from game.app.deals.new_deal import NewDeal
from game.app.help import ShowRules
from game.app.sharing.links import OpenLink
from game.play.history import History
from game.play.record import write_link
from tests.tables import jammed_deal, numbered, won_game

PUSS = won_game("puss")


def six_moves_in(browser):
    return browser.tab(numbered("puss", 77)).play(numbered("puss", 77, "stock-r1 " * 6).moves)


def test_the_question_says_what_the_link_holds_and_survives_a_reload(browser):
    tab = six_moves_in(browser).open(won_game("puss", 12))
    assert tab.question.text == (
        f"In the link: Puss in the Corner, deal {PUSS.deal.number}, after 12 moves. "
        "Your game: Puss in the Corner, deal 77, after 6 moves. Giving it up counts as a loss."
    )
    assert tab.question.text == tab.reload().question.text
    assert tab.answer("keep").reload().question is None


@pytest.mark.parametrize("at_start", [False, True])
def test_a_link_that_is_only_looked_at_touches_no_save_or_result(browser, at_start):
    tab, link = six_moves_in(browser.by_hand()), write_link(won_game("puss", 12), with_moves=True)
    tab.reload(link) if at_start else tab.send(OpenLink(link))
    before = browser.stored()
    tab.answer("look").click("hint").think().press("Do it").reload()
    assert (tab.screen.move_count, tab.header.mark) == (13, "just looking")
    tab.click("watch").click("watch-step").think().click("watch-stop")
    assert "not counted" in tab.play(PUSS.moves[14:]).screen.ending.text
    tab.click("review").think().click("review-step", 20).click("play-from-here")
    assert tab.screen.position == PUSS.positions[20]
    assert tab.click("review").header.way_back == "Back to my game"
    tab.click("back")
    assert (tab.header.deal, tab.screen.move_count, tab.header.way_back) == ("Deal 77", 6, "")
    assert browser.stored() == before | browser.stored("help:", "tips")
    assert tab.reload().header.deal == "Deal 77"


def test_a_tap_on_puss_s_stock_leaves_the_lesson_up(browser):
    tab = browser.tab().press("Show me")
    lesson = tab.screen.message
    assert (tab.tap("stock").screen.message, tab.screen.marks["selected"]) == (lesson, {"stock"})


def test_the_guide_is_offered_until_it_is_skipped_or_the_player_plays_on(browser):
    tab = browser.tab().press("Skip").click("game", "pigtail")
    assert tab.message.startswith("New to this game?")
    tab.click("draw")
    browser.wait(1)
    assert tab.click("new-deal").answer("replace").reload().message == ""
    assert tab.click("game", "puss").message == ""


def test_a_review_of_another_family_keeps_its_own_header_and_takes_every_key(browser):
    tab = six_moves_in(browser.by_hand())
    tab.click("new-deal").answer("replace").click("game", "pigtail")
    tab.click("draw").click("review-result", "puss:77").click("review-step", 2)
    shown, stored = tab.screen, browser.stored()
    browser.wait(3)
    for name in ("m", "8", "d", "u", "y", "h", "1", "arrowup"):
        tab.key(name, pile="r1")
    tab.press("Back")
    tab.send(Resized()).send(TabHidden()).send(TabShown())
    assert tab.header[:5] == ("Puss in the Corner", "Deal 77", "review", "2 moves", "")
    assert (tab.screen.position, browser.stored()) == (shown.position, stored)
    assert tab.key("escape").header[::3][:2] == ("Pigtail", "1 move")


def watching(browser):
    return browser.tab(won_game("puss", 1)).click("watch")


@pytest.mark.parametrize("focus", [{"pile": "stock"}, {"on": "field"}, {"on": "button"}])
def test_space_pauses_the_coach_wherever_a_click_has_left_the_focus(browser, focus):
    tab = watching(browser).click("watch-speed", 60)
    assert tab.key("arrowdown", on="field") is None
    assert tab.key(" ", **focus).screen.controls.is_paused
    assert tab.screen.move_count == 1
    assert tab.key(" ", on="button", is_focus_shown=True) is None


@pytest.mark.parametrize("focus", [{"pile": "stock"}, {"on": "field"}, {"on": "button"}])
def test_the_arrows_step_through_a_review_wherever_a_click_has_left_the_focus(browser, focus):
    tab = six_moves_in(browser).click("review").click("review-step", 3)
    assert tab.key("arrowleft", **focus).header.moves == "2 moves"
    assert tab.key("arrowright", **focus).header.moves == "3 moves"
    assert tab.key("arrowright", pile="r1", is_focus_shown=True).header.moves == "3 moves"


@pytest.mark.parametrize("cover", [NewDeal(), ShowRules(shows_keys=True), TabHidden()])
def test_the_coach_waits_while_the_table_cannot_be_seen(browser, cover):
    tab = watching(browser).think().send(cover)
    browser.wait(10)
    assert tab.screen.move_count == 1
    tab.close().send(TabShown())
    browser.wait(1)
    assert tab.screen.move_count == 2


def test_step_and_the_review_try_again_after_the_worker_failed(browser):
    tab = browser.tab(won_game("puss", 1))
    tab.worker.can_start = False
    assert "could not start" in tab.click("watch").think().message
    tab.worker.can_start = True
    assert tab.click("watch-step").think().screen.move_count == 2
    tab.reload().worker.can_start = False
    assert "could not start" in tab.click("review").think().message
    tab.worker.can_start = True
    verdict = tab.click("review-summary").think().dialog.verdict
    assert verdict == "No serious mistake so far."


def test_a_silent_worker_is_replaced_and_asked_again(browser):
    tab = browser.tab(won_game("puss", 1)).click("hint").deliver()
    silent = tab.worker.runner
    browser.wait(6)
    assert tab.worker.runner is not silent
    assert tab.think().screen.message.move == PUSS.moves[1]


def test_only_the_latest_question_is_answered(browser):
    tab = browser.tab(won_game("puss", 1)).click("verdict").click("hint").think()
    hint = tab.screen.message
    assert (hint.tone, tab.think().screen.message) == ("hint", hint)
    tab.click("hint").worker.think()
    assert tab.place("r1").deliver().message == ""


def test_the_header_never_calls_a_lost_position_winnable(browser):
    tab = browser.tab().click("game", "sir-tommy")
    assert tab.saved().winnable
    while "cannot be won" not in tab.message:
        tab.place("r1")
        browser.wait(1)
    assert "winnable" not in "".join(tab.header)


@pytest.mark.parametrize("command", ["verdict", "watch"])
def test_a_finished_game_is_not_said_to_be_still_winnable(browser, command):
    assert browser.tab(PUSS).click(command).think().message == "This game is already won."


def test_a_loss_that_the_face_up_cards_prove_needs_no_worker(browser):
    tab = browser.tab(History(jammed_deal())).set("always_verdict", True)
    browser.wait(1)
    assert tab.message.startswith("This cannot be won")
    assert (tab.header.verdict, tab.worker.runner) == ("Still winnable: no", None)
