"""A tab of the first release, left open beside this one. Its saves are written as it would."""

import json

import pytest

from game.app.browser_events import StoredElsewhere
from game.rules import engine
from game.store.entries import PREFIX, encode
from tests.app.tabs import NOON
from tests.app.test_coming_back import calendar, daily, streaks
from tests.tables import numbered

LINE, TODAY = daily(NOON), str(NOON.date())


def save_of_the_day(count, **more):
    turns = LINE.moves[:count]
    entry = {"game": "puss", "deal": str(LINE.deal.number), "turns": " ".join(map(str, turns))}
    entry |= {"done": len(turns), "seconds": 99, "help": [], "counts": True, "winnable": True}
    return encode(entry | {"daily": TODAY, "timed": True} | more)


def result_of_the_day(**more):
    score = LINE.first_pass_score
    entry = {"won": True, "moves": LINE.move_count, "seconds": 99, "help": [], "score": score}
    return encode(entry | {"at": int(NOON.timestamp()), "feat": f"score-{score}"} | more)


def store(browser, key, text, tell=None):
    browser.storage.items[PREFIX + key] = text
    if tell:
        tell.send(StoredElsewhere(PREFIX + key))


@pytest.mark.parametrize("then", ["it is heard", "a reload", "back to my game"])
def test_its_next_save_goes_to_the_day_s_table_and_the_day_still_counts(browser, then):
    store(browser, "game:puss", save_of_the_day(7))
    tab = browser.tab()
    store(browser, "game:puss", save_of_the_day(9), tell=tab if then == "it is heard" else None)
    if then == "a reload":
        tab.reload()
    elif then == "back to my game":
        assert tab.click("game", "puss").header.deal != f"Deal {LINE.deal.number}"
        tab.go_to_todays_deal()
    assert (tab.header.mark, tab.screen.move_count) == ("deal of the day", 9)
    assert "no help" in tab.play(LINE.moves[9:]).screen.ending.text
    assert streaks(tab.click("today")) == (1, 1)


def test_it_may_put_the_day_s_deal_in_place_of_the_game_in_hand(browser):
    tab = browser.tab()
    store(browser, "game:puss", save_of_the_day(3), tell=tab)
    assert (tab.header.mark, tab.screen.move_count) == ("deal of the day", 3)
    assert "cleared" not in tab.click("back").place("r1").message
    assert "apart" not in "".join(browser.stored("game:", "table:").values())


def test_a_tab_follows_a_save_that_another_has_moved_and_does_not_call_storage_cleared(browser):
    tab, other = browser.tab(), browser.tab()
    store(browser, "game:puss", save_of_the_day(3), tell=other)
    assert "another tab" in tab.place("r1").message
    assert (tab.header.mark, tab.screen.move_count) == ("deal of the day", 3)


def test_another_tab_s_move_makes_this_one_read_no_other_game(browser, monkeypatch):
    tab, other = browser.tab(), browser.tab(numbered("fort", 1))
    tab.hear()
    other.click("draw")
    read, get = set(), browser.storage.get
    monkeypatch.setattr(browser.storage, "get", lambda key: read.add(key) or get(key))
    tab.hear()
    assert {key.partition("game:")[2] for key in read} - {"", "puss"} == {"fort"}


def test_an_older_save_of_its_does_not_take_back_the_moves_made_here(browser):
    store(browser, "game:puss", save_of_the_day(7))
    tab = browser.tab().play(LINE.moves[7:20])
    store(browser, "game:puss", save_of_the_day(7, help=["hint"]), tell=tab)
    assert (tab.reload().screen.move_count, tab.saved().help) == (20, {"hint"})


@pytest.mark.parametrize("moves_here", [0, 30])
def test_another_line_of_its_replaces_only_its_own_and_else_both_are_kept(browser, moves_here):
    store(browser, "game:puss", save_of_the_day(7))
    tab = browser.tab().play(LINE.moves[7 : 7 + moves_here])
    other = next(each for each in engine.legal_moves(LINE.positions[0]) if each != LINE.moves[0])
    store(browser, "game:puss", save_of_the_day(1, turns=str(other)), tell=tab)
    saves = browser.stored("game:", "table:")
    done = {key.partition(":")[0]: json.loads(text)["done"] for key, text in saves.items()}
    assert done == ({"table": 37, "game": 1} if moves_here else {"table": 1})


def test_a_day_that_has_been_marked_as_apart_already_is_given_back(browser):
    store(browser, f"table:puss:{TODAY}", save_of_the_day(7))
    store(browser, "game:puss", save_of_the_day(999, apart=True, over=True, daily=""))
    store(browser, f"result:{LINE.deal.name}", result_of_the_day(apart=True))
    tab = browser.tab().click("today")
    assert (calendar(tab)[TODAY], streaks(tab)) == ("Won", (1, 1))


@pytest.mark.parametrize("key", ["game:puss", f"table:puss:{TODAY}"])
def test_a_day_that_it_has_won_shows_its_result_and_is_not_dealt_afresh(browser, key):
    store(browser, key, save_of_the_day(999))
    store(browser, f"result:{LINE.deal.name}", result_of_the_day())
    store(browser, "current", encode({"game": "pigtail"}))
    tab = browser.tab().click("daily", f"puss:{TODAY}")
    assert tab.dialog.day.result.won
    assert json.loads(browser.stored("table:")[f"table:puss:{TODAY}"])["done"] == LINE.move_count


@pytest.mark.parametrize("is_heard", [True, False])
def test_settings_that_it_leaves_out_come_back_and_its_own_changes_stand(browser, is_heard):
    tab = browser.tab().set("large_text", True).set("sound", True)
    store(browser, "settings", encode({"sound": False}), tell=tab if is_heard else None)
    settings = (tab if is_heard else browser.tab()).screen.settings
    assert (settings.large_text, settings.sound) == (True, False)
    assert json.loads(browser.stored("settings")["settings"])["large_text"]
