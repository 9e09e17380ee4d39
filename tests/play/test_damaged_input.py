"""Whatever the readers are given: a clear error or a valid game, and nothing else."""

import json

from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.backup import read_backup, write_backup
from game.play.fields import RecordError, decode
from game.play.record import read_record, write_link, write_record
from game.play.results import record_result
from game.play.saves import Saves
from game.play.shelf import PREFIX, SaveError, Shelf, encode
from game.play.sitting import Sitting
from tests.tables import MemoryStorage, coached

seeded = settings(max_examples=400, derandomize=True, deadline=None, database=None)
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
    shelf, sitting = Shelf(MemoryStorage()), Sitting(GAME)
    sitting.counts = True
    Saves(shelf).save(sitting)
    record_result(shelf, sitting, 1)
    return write_backup(shelf)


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
    | damaged(encode(Sitting(GAME).entry()))
    | st.builds(
        lambda name, value: json.dumps({"version": 1} | Sitting(GAME).entry() | {name: value}),
        st.sampled_from(["version", "deck", *Sitting(GAME).entry()]),
        JSON,
    )
)
def test_saves(text):
    storage = MemoryStorage()
    storage.items[PREFIX + "game:puss"] = text
    shelf = Shelf(storage)
    if sitting := Saves(shelf).load(GAME.deal.game):
        assert_valid(sitting.history)
    else:
        assert list(storage.entries(PREFIX + "aside:").values()) == [text]
        assert shelf.set_aside[0][1]


@seeded
@given(st.text() | damaged(stored_backup()))
def test_backups(text):
    try:
        assert all(isinstance(each, str) for each in read_backup(text).values())
    except SaveError as error:
        assert str(error).isprintable()
