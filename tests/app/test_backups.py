"""Crowded storage, clearing the statistics, and what later versions store."""

import json

import pytest

from game.app.application import Application
from game.app.cues import Download
from game.app.jobs.timers import SLICE
from game.app.settings.restoring import ChooseSide, Restore
from game.app.sharing.share import OpenRecord
from game.play.history import History
from game.store.entries import PREFIX, encode
from tests.app.tabs import NOON, Browser
from tests.app.test_coming_back import daily, streaks
from tests.app.test_keeping import PUSS, elsewhere, restore
from tests.tables import numbered

RESULT = {"won": True, "moves": 99, "seconds": 60, "help": [], "score": 20, "feat": "score-20"}


def with_results(browser, count):
    for number in range(1001, 1001 + count):
        browser.storage.items[f"{PREFIX}result:puss:{number}"] = encode(RESULT | {"at": number})
    return browser


def waited(tab):
    tab.browser.wait(2)
    return tab


def backup_from(tab):
    tab.click("settings").click("back-up")
    return next(
        cue for cue in reversed(waited(tab).cues) if isinstance(cue, Download)
    ).text.encode()


def size(browser):
    return sum(map(len, browser.storage.items.values()))


def test_a_backup_of_full_storage_restores_games_and_days_and_then_the_newest_results(browser):
    tab = with_results(browser, 1500).tab().set("theme", "dark")
    tab.go_to_todays_deal().play(daily(NOON).moves)
    browser.storage.room = size(browser)
    assert tab.open(numbered("pigtail", 3)).click("draw").header.warning == "Not saved"
    empty = Browser()
    empty.storage.room = browser.storage.room * 9 // 10
    other = waited(restore(empty.tab(), backup_from(tab)))
    kept = sorted(each["at"] for each in empty.results().values())
    assert kept[:-1] == list(range(2502 - len(kept), 2501)), "the newest"
    assert other.report == (
        f"Restored, with {len(kept):,} new results. The oldest {1501 - len(kept)} results did not "
        "fit. Keep the file, which still has everything."
    )
    assert (other.header.deal, other.screen.settings.theme) == ("Deal 3", "dark")
    assert streaks(other.click("today")) == (1, 1)
    assert other.click("draw").click("new-deal").answer("replace").header.warning == ""


def test_a_backup_restores_even_if_a_damaged_entry_could_not_be_set_aside(browser):
    tab = browser.tab()
    browser.storage.items |= {
        PREFIX + "game:fort": "{",
        PREFIX + "daily:puss:9999-12-99": encode({}),
    }
    browser.storage.room = size(browser)
    other = restore(Browser().tab(), tab.back_up())
    assert other.report.startswith("Restored")
    assert sorted(other.browser.stored("aside:").values()) == ["{", encode({})]


@pytest.mark.parametrize("action", ["statistics", "back up", "restore", "clear", "win"])
def test_no_one_command_handles_more_than_a_slice_of_the_results(browser, monkeypatch, action):
    backup = backup_from(with_results(Browser(), 5 * SLICE).tab())
    tab = with_results(browser, 0 if action == "restore" else 5 * SLICE).tab(History(PUSS.deal))
    touched, handle = [set()], Application.handle
    for name in ("get", "remove"):
        real = getattr(browser.storage, name)
        monkeypatch.setattr(
            browser.storage, name, lambda key, real=real: touched[-1].add(key) or real(key)
        )
    monkeypatch.setattr(
        Application, "handle", lambda *given: touched.append(set()) or handle(*given)
    )
    actions = {
        "statistics": lambda: tab.click("statistics"),
        "back up": lambda: backup_from(tab),
        "restore": lambda: restore(tab, backup),
        "clear": lambda: tab.click("clear-statistics").answer("clear"),
        "win": lambda: tab.play(PUSS.moves),
    }
    actions[action]()
    waited(tab)
    assert len(set().union(*touched)) >= 5 * SLICE
    assert max(map(len, touched)) < SLICE + 100


def test_statistics_say_that_they_are_counting_and_then_show_every_result(browser):
    tab = with_results(browser, 3 * SLICE).tab().click("statistics")
    assert tab.dialog.overview is None
    assert waited(tab).dialog.overview.totals.played == 3 * SLICE


@pytest.mark.parametrize("game_id, left", [("puss", {"fort:1"}), ("", set())])
def test_statistics_are_cleared_after_an_offer_to_back_up_and_stay_cleared(browser, game_id, left):
    tab = browser.tab(numbered("fort", 1)).click("draw").click("new-deal").answer("replace")
    tab.click("draw").open(History(PUSS.deal)).play(PUSS.moves).go_to_todays_deal().play(
        daily(NOON).moves
    )
    before, other = browser.results(), browser.tab()
    assert (
        f"deletes {3 - len(left)} results" in tab.click("clear-statistics", game_id).question.text
    )
    assert (tab.answer("cancel").dialog.id, browser.results()) == ("statistics", before)
    backup = tab.click("clear-statistics", game_id).answer("back-up").cue(Download).text.encode()
    assert tab.answer("clear").dialog.overview.totals.played == 0
    for each in (tab, other):
        each.reload().click("game", "puss").go_to_todays_deal().click("new-deal")
    assert (set(browser.results()), streaks(tab.click("today"))) == (left, (0, 0))
    assert tab.saved("fort").history.move_count == 1
    restore(tab, backup)
    assert (browser.results(), streaks(tab.click("today"))) == (before, (1, 1))


@pytest.mark.parametrize("is_back", [True, False])
def test_restore_asks_about_a_game_whose_deal_was_only_given_up_here(browser, is_back):
    tab = browser.tab(numbered("pigtail", 3)).click("draw").click("draw")
    backup = tab.back_up()
    restore(tab.click("new-deal").answer("replace"), backup)
    assert "Here you have given that deal up" in tab.dialog.choices[0].mine
    tab.send(ChooseSide("game:pigtail", is_back))
    assert (tab.click("restore-chosen").header.deal == "Deal 3") == is_back


def test_restore_asks_about_settings_that_were_set_back_to_their_defaults(browser):
    tab = restore(browser.tab().set("theme", "light").set("theme", "green"), elsewhere())
    assert [each.title for each in tab.dialog.choices] == ["Settings"]
    assert tab.click("restore-chosen").screen.settings.theme == "green"


@pytest.mark.parametrize("is_pasted", [False, True])
def test_a_backup_opened_under_share_is_restored(browser, is_pasted):
    backup = elsewhere().decode() if is_pasted else elsewhere()
    tab = browser.tab().click("share").send(OpenRecord(backup))
    assert (tab.report[:8], tab.header.deal) == ("Restored", "Deal 3")


def test_what_a_later_version_stored_outlasts_rewriting_a_backup_and_a_restore(browser):
    line = daily(NOON)
    tab = (
        browser.tab(numbered("puss.pickup-fixed", 1))
        .set("sound", True)
        .click("daily", "puss:2027-03-02")
    )
    tab.play(
        numbered("puss", line.deal.number, "stock-r1 " * 48 + "redeal " + "stock-r1 " * 48).moves
    )
    items = browser.storage.items
    for key, text in items.items():
        items[key] = encode(json.loads(text) | {"later": [1]})
    marked = set(items) - {
        PREFIX + each for each in ("persistence", "tips", "left", "copy-of-settings")
    }
    strangers = {"puzzles": "solved", "game:klondike": '{"version":9}', "result:klondike:1": "?"}
    items |= {PREFIX + key: text for key, text in strangers.items()}
    tab.reload().click("restart").play(line.moves).set("theme", "dark").click("statistics").think()
    tab.click("game", "puss.pickup-fixed").place("r1").click("house").click("house-keep", "A")
    other = Browser().tab().send(Restore(tab.back_up())).browser
    for each in (browser, other):
        assert [key for key in marked if "later" not in each.storage.items[key]] == []
        assert strangers.items() <= each.stored().items()


def test_the_picture_is_never_backed_up_or_restored(browser):
    browser.storage.items[PREFIX + "picture"] = "<b>"
    backup = json.loads(browser.tab().back_up())
    assert "picture" not in backup["entries"]
    backup["entries"]["picture"] = "<img>"
    other = restore(Browser().tab(), json.dumps(backup).encode())
    assert (other.report[:8], other.browser.stored("picture")) == ("Restored", {})
