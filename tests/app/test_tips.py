"""Each mark is explained once, and the table offers no more buttons than it needs."""

import pytest

from game.app.table.hand import PointAt
from game.app.table.tips import TIPS
from game.play.history import History
from game.rules.moves import DRAW
from game.view.coaching.terms import BURIED_TWIN
from game.view.table.labels import marks_text
from game.view.table.layout import Hit
from game.view.table.legend import LEGEND
from tests.tables import coached, jammed_deal, numbered, plainly_played, plait_deal, won_game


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
    of_the_coach = {"band", "closest fit", "method", "waits for"}  # test_terms.py has those
    said, count = " ".join(given), len(given)
    for name in TIPS.keys() - of_the_coach:
        assert said.count(TIPS[name].partition("{")[0]) == 1, name
    tab.click("undo").reload()
    play(won_game("puss"))
    play(won_game("pigtail"))
    assert len(given) == count


def test_the_query_is_explained_as_it_first_appears(browser):
    tab = browser.tab(numbered("puss", 100007, "stock-r3 stock-r1 stock-r4")).place("r2")
    assert tab.screen.marks["risky"]
    assert tab.screen.tip == LEGEND["risky"]


def test_a_hint_takes_an_unrelated_tip_away_and_a_draw_s_brings_none(browser):
    moves = coached("pigtail", 5).moves
    count = next(n for n in range(1, 99) if moves[n] == DRAW and moves[n - 1].goes_home)
    tab = browser.tab(coached("pigtail", 5, count)).settle()
    assert tab.screen.tip
    assert (tab.click("hint").think().screen.message.move, tab.screen.tip) == (DRAW, "")


def test_twins_are_taught_on_the_table_the_first_time_that_one_matters(browser):
    deal = plait_deal(
        "pigtail", end="6H 8C", corners="8D 8D 9C 9C", sides="TS JS QS KS " * 2, stock="6H"
    )
    tab = browser.tab(History(deal)).click("just-play", "pigtail")
    assert "twin" not in tab.screen.tip
    assert tab.click("draw").screen.tip.endswith(
        "from the other pack. " + BURIED_TWIN.format(card="6♥", plait="the plait")
    )
    assert tab.screen.card_marks == {tab.screen.position.piles["plait"][-2]: "twin"}
    again = tab.click("undo").click("draw").screen
    assert "twin" not in again.tip and not again.card_marks


def test_no_tip_interrupts_a_lesson(browser):
    assert browser.tab().click("exercise", "lesson:pigtail:first 3").screen.tip == ""


@pytest.mark.parametrize("mark", sorted(LEGEND.keys() - {"batch"}))
def test_each_mark_on_a_card_has_a_name(mark):
    assert marks_text([mark])
