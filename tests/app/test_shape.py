"""What docs/architecture.md promises about the application."""

import ast
import re

import pytest

from game.app.buttons import BUTTONS
from game.app.describe import describe, read_stored
from game.site.files import ROOT
from game.view.html import markup
from tests.app.errands import screens_of_every_errand
from tests.tables import MemoryStorage


def test_describe_neither_touches_storage_nor_changes_anything(browser, monkeypatch):
    def refuse(*_):
        pytest.fail("describe used the storage")

    for tab in screens_of_every_errand(browser):
        state = tab.application._state
        stored = read_stored(state)
        with monkeypatch.context() as patch:
            for name in ("get", "set", "remove", "keys"):
                patch.setattr(MemoryStorage, name, refuse)
            assert (
                describe(state, stored) == describe(state, stored) == tab.screen._replace(cues=())
            )
        assert state.cues == []


def test_every_control_in_the_page_has_one_command(browser):
    page = (ROOT / "index.html").read_text("utf-8")
    for tab in screens_of_every_errand(browser):
        page += markup(tab.dialog.body()) if tab.dialog else ""
    names = set(re.findall(r'data-(?:command|input|submit|file)="([^"]*)"', page))
    assert {"undo", "set", "deal-number", "restore"} <= names <= BUTTONS.keys()


def test_the_statistics_lead_with_one_thing(browser):
    browser.has_won_before("puss")
    tab = browser.tab()
    in_view = markup(tab.click("statistics", "puss").dialog.body()).partition("<details")[0]
    assert "You have won 1 of 1 game." in in_view
    assert "<dt>" not in in_view and "<button" not in in_view


def sources(*packages):
    paths = [path for package in packages for path in (ROOT / package).rglob("*.py")]
    assert paths
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in paths}


def test_only_the_store_knows_the_keys_of_storage():
    taking_keys = {"read", "read_all", "text", "stored", "keys", "write", "write_all", "remove"}
    taking_keys |= {"has_changed", "was_written", "is_waiting"}
    calls = [
        f"{path}: {ast.unparse(node)}"
        for path, tree in sources("game/app", "game/view", "game/web").items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.args
        if node.func.attr in taking_keys and ast.unparse(node.func.value).endswith("store")
    ]
    assert calls == []
