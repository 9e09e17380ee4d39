"""Everything that release d8d3f03 stores opens whole.

That release's own application wrote the fixture, on 29 December 2026. Never change it.
"""

import json
from datetime import UTC, datetime
from pathlib import Path

import pytest

from game.app.settings.restoring import Restore
from game.store.entries import PREFIX, Store
from game.store.help import add_help, read_taken
from tests.app.tabs import Browser
from tests.app.test_coming_back import streaks

FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/everything-d8d3f03.json").read_text())
STORED = {key.removeprefix(PREFIX): text for key, text in FIXTURE["localStorage"].items()}
THAT_EVENING = datetime(2026, 12, 29, 20, tzinfo=UTC)


@pytest.fixture(params=["a new tab", "a backup"])
def tab(request):
    browser = Browser(THAT_EVENING)
    tab = browser.tab()
    if request.param == "a backup":
        return tab.send(Restore(FIXTURE["backup"].encode())).close()
    browser.storage.items, tab.memory.items = dict(FIXTURE["localStorage"]), {}
    return tab.reload()


def test_every_entry_is_there_unchanged(tab):
    stored = tab.browser.stored()
    for key in STORED.keys() - {"tips", "persistence", "settings"}:
        assert json.loads(stored[key]) == json.loads(STORED[key]), key
    assert tab.browser.stored("aside:") == {}
    assert (tab.screen.settings.theme, tab.screen.settings.large_text) == ("dark", True)


def test_the_games_carry_on(tab):
    assert (tab.header.game, tab.screen.move_count, tab.saved().help) == (
        "Fort",
        11,
        {"hint", "undo"},
    )
    assert tab.click("redo").screen.move_count == 12
    assert tab.click("game", "pigtail.corners-free").header.game == "Gran's way"
    assert tab.click("daily", "pigtail:2026-12-29").screen.move_count == 25
    assert streaks(tab.click("today")) == (1, 1)


def test_its_progress_and_its_mistakes_are_there_and_a_mistake_can_be_solved(tab):
    shown = tab.click("learn").dialog
    assert (len(shown.done), shown.mistakes) == (2, 3)
    tab.click("exercise", "mistakes")
    better = tab.click("show-me").screen.message.move
    tab.press("Do it").press("Start again").make(better)
    assert tab.message.startswith("Solved!")
    assert "lost it" in tab.click("review-result", "puss:17").settle().dialog.verdict


def test_a_reload_comes_back_to_its_lesson():
    browser = Browser(THAT_EVENING)
    tab = browser.tab()
    browser.storage.items = dict(FIXTURE["localStorage"])
    tab.memory.items = dict(FIXTURE["sessionStorage"])
    tab._load("")
    assert tab.header.mark.startswith("Dig for a card that fits: step 4")


def test_its_help_keeps_its_time_when_more_is_taken(tab):
    store, deal = Store(tab.browser.storage), tab.saved("fort").history.deal
    then, now = json.loads(STORED["help:fort:5"])["at"], int(THAT_EVENING.timestamp())
    add_help(store, deal, "retry", THAT_EVENING.date(), now)
    assert store.read("help:fort:5", read_taken) == {("hint", then), ("undo", then), ("retry", now)}
