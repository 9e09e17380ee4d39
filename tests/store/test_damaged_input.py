"""Whatever the readers are given: a clear error or a valid game, and nothing else."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.settings.restoring import Restore
from game.play.attempt import Attempt
from game.play.errors import RecordError
from game.play.fields import decode
from game.play.record import read_record, write_link, write_record
from game.play.settings import Settings
from game.solver.work import finish
from game.store.backup import write_backup
from game.store.entries import PREFIX, Store, encode
from game.store.help import add_help, help_on
from game.store.results import record_result
from game.store.saves import Saves, Slot, write_attempt
from game.store.settings import change_setting
from tests.app.tabs import NOON, Browser
from tests.tables import MemoryStorage, coached

seeded = settings(max_examples=250, derandomize=True, deadline=None, database=None)
GAME = coached("puss", 1, 12)
TYPED = coached("braid", 1, 12)
TYPED.deal = TYPED.deal._replace(number=None)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)


@st.composite
def damaged(draw, *texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        patch = draw(st.text(max_size=3) | st.text(' -:+,#&=%"\n0123456789rfsc', max_size=3))
        text = text[:start] + patch + text[start + draw(st.integers(0, 4)) :]
    return text


def assert_valid(history):
    assert sorted(sum(history.position.piles.values(), ())) == list(range(len(history.deal.deck)))
    assert read_record(write_record(history)).position == history.position


def stored_backup():
    store, attempt = Store(MemoryStorage()), Attempt(GAME)
    attempt.borrowed_from = None
    Saves(store).save(attempt)
    record_result(store, attempt, 1)
    change_setting(store, Settings.theme, "dark")
    return finish(write_backup(store))


@seeded
@given(
    st.text()
    | st.binary().map(decode)
    | damaged(*map(write_record, (GAME, TYPED)))
    | damaged(*(write_link(history, with_moves=True) for history in (GAME, TYPED)))
)
def test_records_and_links(text):
    try:
        assert_valid(read_record(text))
    except RecordError as error:
        assert str(error).isprintable()
        assert 10 < len(str(error)) < 300


@seeded
@given(
    st.text(min_size=1)
    | damaged(encode(write_attempt(Attempt(GAME))))
    | st.builds(
        lambda name, value: json.dumps(
            json.loads(encode(write_attempt(Attempt(GAME)))) | {name: value}
        ),
        st.sampled_from(["version", *write_attempt(Attempt(GAME))]),
        JSON,
    )
)
def test_saves(text):
    storage = MemoryStorage()
    storage.items[PREFIX + "game:puss"] = text
    store = Store(storage)
    if attempt := Saves(store).load(Slot(GAME.deal.game)):
        assert_valid(attempt.history)
    else:
        assert list(map(storage.get, storage.keys(PREFIX + "aside:"))) == [text]
        assert store.set_aside[0][1]


@st.composite
def backup_with_a_changed_field(draw):
    backup = json.loads(stored_backup())
    key = draw(st.sampled_from(sorted(backup["entries"])))
    entry = json.loads(backup["entries"][key])
    entry[draw(st.sampled_from(sorted(entry)))] = draw(JSON | st.integers(0, 10**11))
    backup["entries"][key] = json.dumps(entry)
    return json.dumps(backup)


def test_a_backup_is_restored_whole_and_opens_or_else_changes_nothing():
    restored = set()

    @seeded
    @given(st.text() | damaged(stored_backup()) | backup_with_a_changed_field())
    def restore(text):
        tab = Browser().tab()
        before = tab.browser.stored()
        tab.click("settings").send(Restore(text.encode()))
        restored.add(tab.report.startswith("Restored"))
        if tab.report.startswith("Restored"):
            tab.reload().click("statistics", "puss")
            assert tab.browser.stored("aside:") == {}
            assert json.loads(text)["entries"].keys() <= tab.browser.stored().keys()
            assert_valid(tab.saved().history)
        else:
            assert tab.report.endswith("Nothing was changed.") and tab.report.isprintable()
            assert tab.browser.stored() == before

    restore()
    assert restored == {True, False}


@seeded
@given(JSON | st.fixed_dictionaries({"hint": JSON | st.lists(JSON, max_size=2)}))
def test_the_times_of_help(times):
    storage, deal = MemoryStorage(), GAME.deal
    text = encode({"help": ["hint"], "at": 5, "times": times})
    storage.items[f"{PREFIX}help:{deal.name}"] = text
    store = Store(storage)
    add_help(store, deal, "undo", NOON.date(), int(NOON.timestamp()))
    assert help_on(store, deal, None) == ({"undo"} if store.set_aside else {"hint", "undo"})
