"""Puss's redeal is made on the table."""

import pytest

from game.app.table.hand import Drop, Lift, Tap
from game.view.table.layout import Hit, lay_out
from tests.tables import numbered

SPENT = numbered("puss", 1, "stock-r1 stock-r2 stock-r3 stock-r4 " * 12)


@pytest.fixture
def tab(browser):
    return browser.by_hand().tab(SPENT).tap("stock")


def made(tab):
    return tab.saved().history.turns[48:]


def test_the_reserves_gather_as_they_are_tapped_and_the_last_one_redeals(tab):
    drawn = tab.tap("r3").tap("r1").screen.drawn
    assert drawn.piles["stock"][::-1] == SPENT.position.piles["r3"] + SPENT.position.piles["r1"]
    assert (drawn.piles["r3"], tab.screen.marks["lit"], made(tab)) == ((), {"r2", "r4"}, [])
    assert made(tab.tap("r4").tap("r2")) == ["redeal:3142"]
    assert (tab.screen.pick_up, tab.message) == (None, "")


def test_one_button_gathers_them_as_the_course_teaches(tab):
    assert made(tab.press("Do it for me")) == ["redeal:4321"]
    assert made(tab.click("undo").tap("stock").tap("r2").press("Do it for me")) == ["redeal:2431"]


def test_the_button_follows_a_hint_that_is_on_show(browser):
    line = numbered("puss", 3, "stock-r1 " * 24 + "stock-r2 " * 24)
    tab = browser.by_hand().tab(line).click("hint").think()
    while (move := tab.screen.message.move).kind != "redeal":
        tab.press("Do it").click("hint").think()
    assert tab.tap("stock").screen.pick_up.move == move


@pytest.mark.parametrize("typed, order", [("", "4321"), ("3", "3421"), ("3142", "3142")])
def test_a_typed_order_waits_for_enter(tab, typed, order):
    for digit in typed:
        tab.key(digit)
    assert made(tab) == []
    assert made(tab.key("enter", pile="stock")) == [f"redeal:{order}"]


def test_an_empty_reserve_need_not_be_tapped_but_may_be_typed(browser):
    tab = browser.by_hand().tab(numbered("puss", 1, "stock-r1 stock-r2 " * 24))
    assert made(tab.tap("stock").tap("r1").tap("r2")) == ["redeal:1243"]
    for key in "u 1234":
        tab.key(key)
    assert made(tab.key("enter")) == ["redeal:1234"]


@pytest.mark.parametrize("key", ["u", "escape"])
def test_undo_or_escape_puts_the_reserves_back_and_is_no_help(tab, key):
    assert tab.tap("r2").key(key).screen.drawn == SPENT.position
    assert (tab.screen.move_count, tab.saved().help) == (48, set())


def test_a_second_tap_puts_a_reserve_back_but_a_double_tap_is_one_tap(browser):
    tab = browser.by_hand().tab(SPENT)
    for pile, at in (("stock", 1), ("stock", 1.2), ("r2", 2), ("r2", 2.2), ("r1", 3)):
        tab.send(Tap(Hit(pile), at))
    assert (tab.screen.pick_up.taken, made(tab)) == ("21", [])
    assert tab.send(Tap(Hit("r1"), 4)).screen.pick_up.taken == "2"


def test_a_reserve_may_be_dragged_to_the_stock(tab):
    layout = lay_out(SPENT.deal.game, 390, 690)
    tab.send(Lift("r2")).send(Drop(layout, "r2", layout.slots["stock"]))
    assert tab.screen.pick_up.taken == "2"
