"""Each mark is explained once, and the table offers no more buttons than it needs."""

import pytest

from game.app.table.hand import PointAt
from game.app.table.tips import TIPS
from game.play.history import History
from game.rules.moves import DRAW
from game.view.table.labels import marks_text
from game.view.table.layout import Hit
from game.view.table.legend import LEGEND
from tests.tables import coached, jammed_deal, numbered, plainly_played, won_game


def test_every_tip_is_given_once_and_is_not_given_again_on_the_next_visit(browser):
    tab, given = browser.by_hand().tab(), []

    def play(history):
        tab.open(History(history.deal))
        if tab.question:
            tab.answer("replace")
        for move in history.moves[:60]:
            browser.wait(0.2)
            tab.make(move)

    send = tab.send

    def send_and_note(command):
        before = tab.screen.tip
        send(command)
        if tab.screen.tip not in ("", before):
            given.append(tab.screen.tip)
        return tab

    tab.send = send_and_note
    play(won_game("puss"))
    play(won_game("pigtail"))
    for pile in tab.screen.position.piles:
        tab.send(PointAt(Hit(pile)))
    tab.open(History(jammed_deal())).answer("replace")
    browser.wait(1)
    tab.open(plainly_played("puss", 4)).answer("replace")
    tab.click("review").think().click("step-through").click("next-mistake").click("review-close")
    assert sorted(given) == sorted(TIPS.values())
    tab.click("undo").reload()
    play(won_game("puss"))
    play(won_game("pigtail"))
    assert len(given) == len(TIPS)


def test_the_query_is_explained_as_it_first_appears(browser):
    tab = browser.tab(numbered("puss", 100007, "stock-r3 stock-r1 stock-r4 stock-r2"))
    assert tab.screen.marks["risky"]
    assert tab.screen.tip == LEGEND["risky"]


def test_a_hint_takes_an_unrelated_tip_away_and_a_draw_s_brings_none(browser):
    moves = coached("pigtail", 5).moves
    count = next(n for n in range(1, 99) if moves[n] == DRAW and moves[n - 1].goes_home)
    tab = browser.tab(coached("pigtail", 5, count)).settle()
    assert tab.screen.tip
    assert (tab.click("hint").think().screen.message.move, tab.screen.tip) == (DRAW, "")


def test_no_tip_interrupts_a_lesson(browser):
    assert browser.tab().click("exercise", "lesson:pigtail:first 3").screen.tip == ""


@pytest.mark.parametrize("mark", sorted(LEGEND.keys() - {"batch"}))
def test_each_mark_on_a_card_has_a_name(mark):
    assert marks_text([mark])
