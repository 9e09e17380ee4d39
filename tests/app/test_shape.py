"""What docs/architecture.md promises about the application."""

import re

import pytest

from game.app.buttons import BUTTONS
from game.app.cues import FetchExtras
from game.app.describe import describe
from game.app.extra_buttons import EXTRA_BUTTONS
from game.app.extras import ExtrasArrived, ExtrasFailed
from game.site.files import ROOT
from game.view.html import markup
from tests.app.errands import screens_of_every_errand
from tests.tables import MemoryStorage, numbered


def test_describe_neither_touches_storage_nor_changes_anything(browser, monkeypatch):
    def refuse(*_):
        pytest.fail("describe used the storage")

    for tab in screens_of_every_errand(browser):
        state = tab.application._state
        with monkeypatch.context() as patch:
            for name in ("get", "set", "remove", "keys"):
                patch.setattr(MemoryStorage, name, refuse)
            assert describe(state) == describe(state) == tab.screen._replace(cues=())
        assert state.cues == []


def test_every_control_in_the_page_has_one_command(browser):
    page = (ROOT / "index.html").read_text("utf-8")
    for tab in screens_of_every_errand(browser):
        page += markup(tab.dialog.body()) if tab.dialog else ""
    names = set(re.findall(r'data-(?:command|input|submit|file)="([^"]*)"', page))
    assert {"undo", "set", "deal-number", "restore"} <= names <= {*BUTTONS, *EXTRA_BUTTONS}
    assert not BUTTONS.keys() & EXTRA_BUTTONS.keys()


@pytest.fixture
def early(browser):
    """A tab whose second download has not arrived."""
    browser.has_extras = False
    return browser.tab(numbered("pigtail", 1))


def test_play_does_not_wait_for_the_extras_and_a_dialog_opens_when_they_come(early):
    assert early.cue(FetchExtras)
    assert early.click("draw").click("draw").click("undo").screen.move_count == 1
    assert (early.click("menu").dialog, early.message) == (None, "Loading")
    assert (early.send(ExtrasArrived()).dialog.id, early.message) == ("menu", "")


def test_look_waits_for_the_extras_too(early):
    assert (early.click("look").dialog, early.message) == (None, "Loading")
    assert early.send(ExtrasArrived()).dialog.id == "look"


def test_a_dialog_does_not_spring_up_once_the_player_has_played_on(early):
    early.click("menu").click("draw").send(ExtrasArrived())
    assert (early.dialog, early.message, early.screen.move_count) == (None, "", 1)


def test_extras_that_fail_are_owned_up_to_only_if_wanted_and_are_fetched_again(early):
    assert early.send(ExtrasFailed()).screen.message.tone == ""
    assert "could not be loaded" in early.click("review").send(ExtrasFailed()).message
    assert early.click("review").cue(FetchExtras)
    assert early.send(ExtrasArrived()).dialog.id == "summary"


def test_the_menu_and_the_statistics_each_lead_with_one_thing(browser):
    browser.has_won_before("puss")
    tab = browser.tab()
    menu = markup(tab.click("menu").dialog.body())
    assert re.findall(r'class="primary"[^>]*>([^<]*)', menu) == ["Choose a game"]
    in_view = markup(tab.click("statistics", "puss").dialog.body()).partition("<details")[0]
    assert "You have won 1 of 1 game." in in_view
    assert re.findall("<dt>(.*?)</dt>", in_view) == ["Your rate", "Streak", "Daily streak"]
