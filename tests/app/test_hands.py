"""The table does what the hand meant, and shows what matters."""

import pytest

from game.app.cues import Announce, EndGesture
from game.app.table.ending import Cancel
from game.app.table.hand import Focused, Hold, PointAt, PutDown, Tap
from game.app.table.piles import LookThrough
from game.play.history import History
from game.rules.cards import label
from game.view.table.layout import Hit
from tests.tables import history_of, jammed_deal, numbered, plait_deal, stacked, won_game

HELD = history_of(
    plait_deal("pigtail", end="6H 2C", sides="6H 5S QD 9D", stock="KS QD"), "draw draw"
)


def taps(tab, pile, *times):
    before = tab.screen.move_count
    for at in times:
        tab.send(Tap(Hit(pile), at))
    return " ".join(map(str, tab.saved().history.moves[before:]))


def marked(tab, mark):
    return sorted(label(card) for card, each in tab.screen.card_marks.items() if each == mark)


@pytest.mark.parametrize(
    "history, pile, made",
    [
        (numbered("pigtail", 100064), "s2", "s2-f7"),
        (numbered("puss", 100007, "stock-r3 stock-r1 stock-r4 stock-r2"), "r4", "r4-f1"),
        (history_of(plait_deal("pigtail", sides="6H", stock="7H"), "s1-f"), "s1", "stock-s1"),
        (numbered("puss", 1), "r1", "stock-r1"),
        (History(stacked("sir-tommy", {0: "AH"})), "r1", "stock-r1"),
        (History(plait_deal("flapper", stock="KS 6H")), "stock", "draw"),
        (numbered("pigtail", 1, "draw " * 70), "stock", "draw"),
        (numbered("pigtail", 1, "draw " * 71), "stock", "redeal"),
    ],
)
def test_a_double_tap_makes_one_move_and_a_later_tap_another(browser, history, pile, made):
    tab = browser.by_hand().tab(history)
    assert (taps(tab, pile, 1, 1.2), tab.message) == (made, "")
    assert taps(tab, pile, 2)


def test_quick_drawing_stays_quick(browser):
    assert taps(browser.tab(numbered("pigtail", 1)), "stock", 1, 1.1, 1.2) == "draw draw draw"


def test_keys_are_not_held_back_as_a_double_tap_is(browser):
    tab = browser.tab(numbered("puss", 1))
    assert taps(tab, "r1", 1, 1.2) == "stock-r1"
    assert tab.key("1").key("1").screen.move_count == 3


@pytest.mark.parametrize(
    "history, card",
    [
        (numbered("flapper", 21), "4♦"),
        (history_of(plait_deal("pigtail", stock="6H"), "draw"), "6♥"),
    ],
)
def test_drawing_until_something_fits_never_passes_a_card_that_fits(browser, history, card):
    tab = browser.by_hand().tab(history).click("draw-until")
    assert tab.screen.move_count == history.move_count
    assert tab.message.startswith(f"The {card} already fits.")


@pytest.mark.parametrize("game_id", ["puss", "pigtail"])
@pytest.mark.parametrize("key", " d1")
def test_nothing_is_refused_on_a_table_that_is_won(browser, game_id, key):
    assert browser.tab(won_game(game_id)).key(key).screen.message.tone != "refusal"


def test_back_closes_the_dialog_and_then_the_review(browser):
    tab = browser.tab(won_game("puss", 9))
    assert tab.screen.ways_back == ()
    assert len(tab.click("review").screen.ways_back) == 2
    tab.send(tab.screen.ways_back[0])
    assert (tab.dialog, tab.header.mark) == (None, "review")
    tab.send(tab.screen.ways_back[0])
    assert (tab.screen.controls.name, tab.screen.ways_back) == ("play", ())


def test_back_takes_over_from_the_coach(browser):
    tab = browser.tab(won_game("puss", 9)).click("watch")
    assert tab.screen.controls.name == "watch"
    assert tab.send(tab.screen.ways_back[0]).screen.controls.name == "play"


def test_tapping_on_through_the_stock_stops_short_of_the_redeal(browser):
    tab = browser.tab(numbered("pigtail", 1, "draw " * 69))
    assert taps(tab, "stock", *(step / 4 for step in range(12))) == "draw draw"
    assert taps(tab, "stock", 4) == "redeal"


def test_a_double_click_does_not_bury_the_card_that_fits(browser):
    tab = browser.tab(History(plait_deal("pigtail", stock="KS 6H")))
    assert tab.click("draw-until", "", 1).click("draw-until", "", 1.2).screen.move_count == 2


def test_a_held_key_draws_on_but_does_nothing_else_twice(browser):
    tab = browser.by_hand().tab(numbered("pigtail", 100064))
    for name in "2 ":
        for repeat in (False, *[True] * 90):
            tab.key(name, repeat=repeat)
    assert tab.screen.move_count == 72
    assert tab.key(" ").screen.position.redeals_used == 1


def test_keys_work_on_other_layouts(browser):
    tab = browser.tab(numbered("puss", 1))
    tab.key("&", code="Digit1")
    tab.key("2", code="Digit2", shift=True)
    assert tab.saved().history.turns == ["stock-r1", "stock-r2"]
    assert tab.key("я", code="KeyZ", control=True).screen.move_count == 1
    assert tab.key("z", code="KeyW", control=True).screen.move_count == 0
    assert tab.key("w", code="KeyZ", control=True) is None
    assert tab.key("?", code="KeyM", shift=True).screen.dialog.shows_keys


@pytest.mark.parametrize("way", [Cancel(), PutDown(), Tap(Hit("stock"))])
def test_the_prompt_goes_when_the_card_is_put_down(browser, way):
    tab = browser.tab(numbered("sir-tommy", 1)).tap("stock")
    assert tab.message.startswith("Choose a place")
    assert tab.send(way).message == ""


@pytest.mark.slow
@pytest.mark.parametrize("dialog", ["rules", "menu", "settings", "statistics", "new-deal"])
def test_the_clock_stops_while_the_table_is_covered(browser, dialog):
    tab = browser.tab(numbered("pigtail", 1)).click("draw")
    browser.wait(3.5)
    tab.click(dialog)
    browser.wait(100)
    tab.close().key("l")
    browser.wait(2)
    assert tab.header.time == "0:05"
    assert tab.set("clock", False).header.time == ""


def test_pointing_marks_a_face_up_twin_and_what_a_foundation_wants(browser):
    deal = plait_deal("pigtail", end="6H 2C", corners="KC", sides="6H QD", stock="QD")
    tab = browser.tab(History(deal))
    buried, on_side = deal.start().piles["plait"][-2], deal.start().top("s1")
    assert tab.send(PointAt(Hit("s1"))).screen.card_marks == {buried: "twin"}
    assert tab.send(PointAt(Hit("plait", 1))).screen.card_marks == {on_side: "twin"}
    assert marked(tab.send(PointAt(Hit("f5"))), "twin") == ["6♥", "6♥"]
    assert tab.send(PointAt(Hit("stock"))).screen.card_marks == {}
    assert tab.send(PointAt(Hit("s2"))).screen.card_marks == {}
    assert marked(tab.click("draw"), "twin") == ["6♥", "Q♦"]  # a tip points out the 6♥, once
    assert Announce("Its twin is the 6♥ in the plait.") in tab.send(Focused("s1")).screen.cues


@pytest.mark.parametrize(
    "hit, said",
    [
        (Hit("s1"), "Its twin is the 6♥ in the plait. Press it again to play it."),
        (Hit("plait", 1), "Its twin is the 6♥ in side 1."),
        (Hit("s3"), "Its twin is the Q♦ in the waste."),
        (Hit("s4"), "The other 9♦, its twin, is not in view."),
        (Hit("f5"), "It needs the 6♥ from the plait. It needs the 6♥ from side 1."),
    ],
)
def test_a_long_press_speaks_of_the_twin_once_and_the_next_is_a_tap(browser, hit, said):
    tab = browser.by_hand().tab(HELD).send(Hold(hit))
    assert (tab.message, tab.dialog, tab.cue(EndGesture)) == (said, None, EndGesture())
    assert tab.send(Hold(hit)).cue(EndGesture) is None


@pytest.mark.parametrize(
    "history, pile",
    [
        (HELD, "stock"),
        (HELD, "s2"),
        (history_of(HELD.deal, "s2-f"), "s2"),
        (numbered("puss", 1, "stock-r1 stock-r1"), "r1"),
        (numbered("puss", 1), "stock"),
    ],
)
def test_a_long_press_that_has_nothing_to_show_is_a_tap(browser, history, pile):
    tab = browser.by_hand().tab(history).send(Hold(Hit(pile)))
    assert (tab.dialog, tab.cue(EndGesture)) == (None, None)


def test_a_held_finger_spreads_the_waste_and_a_tap_spreads_a_foundation(browser):
    tab = browser.by_hand().tab(HELD)
    assert tab.send(Hold(Hit("waste"), is_by_mouse=True)).dialog is None
    assert list(tab.tap("f5").dialog.piles) == ["f5", "plait", "waste"]
    assert list(tab.close().reload().send(Hold(Hit("waste"))).dialog.piles) == ["waste", "plait"]
    assert tab.cue(EndGesture)


def test_a_card_that_must_wait_for_the_batch_is_buried_only_on_purpose(browser):
    tab = browser.tab(history_of(stacked("puss", {0: "2H 9C 9D 9H"}), "stock-r1 stock-r2"))
    assert tab.screen.marks["waiting"] == {"r1"}
    assert taps(tab, "r1", 1, 2, 3) == ""
    assert tab.message == "The 2♥ can go home after you place 2 more cards."
    assert tab.press("Cover it").saved().history.turns[2:] == ["stock-r1"]
    assert taps(tab.click("undo").tap("stock"), "r1", 4) == "stock-r1"
    assert tab.click("undo").key("1").saved().history.turns[2:] == ["stock-r1"]


def test_the_cards_that_block_each_other_are_marked(browser):
    tab = browser.tab(History(jammed_deal()))
    browser.wait(1)
    assert marked(tab, "blocking") == ["6♥", "7♥"]


def test_cards_that_fit_and_safe_ones_are_marked(browser):
    deal = plait_deal("pigtail", end="KS", corners="KC KC KD KD", sides="6H 5S 5C")
    marks = browser.by_hand().tab(history_of(deal, "s3-f")).tap("s3").screen.marks
    assert (marks["ready"], marks["safe"]) == ({"s1", "s2"}, {"s2"})


@pytest.mark.parametrize(
    "game_id, moves, count", [("pigtail", "draw " * 71 + "redeal", 71), ("flapper", "draw " * 3, 3)]
)
def test_look_shows_the_stock_s_cards_that_have_been_seen_in_order(browser, game_id, moves, count):
    tab = browser.tab(History(plait_deal(game_id, stock="KS QD")))
    assert "stock" not in tab.send(LookThrough("stock")).dialog.piles
    tab.open(history_of(plait_deal(game_id, stock="KS QD"), moves)).answer("look")
    seen = tab.send(LookThrough("stock")).dialog.piles["stock"]
    assert (len(seen), [label(card) for card in seen[:2]]) == (count, ["K♠", "Q♦"])
    assert tab.close().key("l").dialog.piles["stock"] == seen


def test_a_finished_foundation_is_marked_until_the_game_is_won(browser):
    line = won_game("pigtail")
    position = line.positions[-23]
    full = {pile for pile in position.game.foundations if len(position.piles[pile]) == 13}
    assert browser.tab(won_game("pigtail", -22)).screen.marks["complete"] == full != set()
    assert browser.tab(line).answer("replace").screen.marks["complete"] == set()
