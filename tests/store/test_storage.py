import json
from datetime import date
from pathlib import Path

import pytest

from game.play.attempt import Attempt
from game.play.settings import Settings
from game.rules.catalogue import GAMES
from game.rules.moves import DRAW
from game.solver.work import finish
from game.store import backup
from game.store.entries import PREFIX, SaveError, StorageError, Store
from game.store.restore_games import GamesToRestore
from game.store.restore_records import restore_records
from game.store.results import read_result, record_result, results_of
from game.store.saves import Saves, Slot
from game.store.settings import change_setting, load_settings
from tests.tables import MemoryStorage, cards, numbered, won_game

PIGTAIL = Slot(GAMES["pigtail"])
FIXTURE = Path(__file__).parents[1] / "fixtures" / "save-v1.json"


def counted_attempt(history):
    attempt = Attempt(history)
    attempt.borrowed_from, attempt.timed = None, True
    return attempt


def store_with_games(storage):
    store = Store(storage)
    Saves(store).save(counted_attempt(numbered("pigtail", 3, "draw draw")))
    record_result(store, counted_attempt(won_game("puss")), 100)
    change_setting(store, Settings.theme, "dark")
    return store


def restore(store, text, replace_games=False):
    entries = finish(backup.read_backup(text.encode()))
    plan = GamesToRestore(store, entries, date(2027, 1, 1))
    chosen = [each.name for each in plan.clashes if replace_games]
    plan.carry_out([*chosen, "current"], now=0)
    finish(restore_records(store, entries, set()))
    return plan


def backup_of(store):
    return finish(backup.write_backup(store))


def results_in(store):
    return finish(results_of(store, None))


def test_a_version_1_save_opens_whole():
    """The fixture was written by the page. Never change it: add another for a new version."""
    storage = MemoryStorage()
    storage.items = json.loads(FIXTURE.read_text())
    store = Store(storage)
    assert len(finish(backup.read_backup(backup_of(store).encode()))) == len(storage.items)
    assert store.set_aside == []
    attempt = Saves(store).load(PIGTAIL)
    history = attempt.history
    assert (history.deal.number, history.move_count, history.can_redo) == (100064, 24, True)
    assert cards(history.position, "waste").endswith("6H KD 9S")
    assert (attempt.seconds, attempt.help, attempt.counts, attempt.winnable) == (
        2,
        {"undo"},
        True,
        True,
    )
    assert Saves(store).load(Slot(GAMES["sir-tommy"])).history.turns == ["stock-r2"]
    assert Saves(store).current() == PIGTAIL
    assert results_in(store)["puss:200204"].won
    assert store.keys("daily:") == ["daily:puss:2026-12-25"]
    assert load_settings(store).theme == "dark"


@pytest.mark.parametrize(
    "text, why", [("{oops", "not valid JSON"), ('{"version":2}', "newer version")]
)
def test_an_unreadable_save_is_set_aside_and_the_rest_survives(text, why):
    storage = MemoryStorage()
    store = store_with_games(storage)
    storage.items[PREFIX + "game:fort"] = text
    saves = Saves(store)
    assert saves.load(Slot(GAMES["fort"])) is None
    saves.save(Attempt(numbered("fort", 1)))
    assert why in store.set_aside[0][1]
    assert list(map(store.text, store.keys("aside:game:fort"))) == [text]
    assert saves.load(PIGTAIL).history.move_count == 2
    assert len(results_in(store)) == 1


def test_with_no_room_to_set_it_aside_a_damaged_save_is_still_not_overwritten():
    storage = MemoryStorage(room=1500)
    storage.items[PREFIX + "game:pigtail"] = "x" * 1000
    store = Store(storage)
    saves = Saves(store)
    assert saves.load(PIGTAIL) is None
    saves.save(Attempt(numbered("pigtail", 1, "draw")))
    assert (storage.items, store.error) == ({PREFIX + "game:pigtail": "x" * 1000}, "full")
    assert saves.load(PIGTAIL).history.move_count == 1


def test_what_did_not_fit_is_stored_once_there_is_room():
    storage = MemoryStorage(room=10)
    store = store_with_games(storage)
    assert (store.error, storage.items) == ("full", {})
    storage.room = None
    change_setting(store, Settings.sound, True)
    assert store.error is None
    assert len(results_in(Store(storage))) == 1


def test_what_waited_for_room_does_not_overwrite_what_another_tab_has_stored_since():
    storage = MemoryStorage(room=10)
    full, other = Store(storage), Store(storage)
    record_result(full, counted_attempt(won_game("puss", 5)), 1)
    record_result(full, counted_attempt(won_game("fort")), 1)
    storage.room = None
    record_result(other, counted_attempt(won_game("puss")), 2)
    record_result(other, counted_attempt(won_game("fort", 5)), 2)
    change_setting(full, Settings.sound, True)
    assert [each.won for each in other.read_all("result:", read_result).values()] == [True, True]


def test_a_tab_notices_another_s_write_and_does_not_refresh_over_it():
    storage = MemoryStorage()
    one, other = Saves(store_with_games(storage)), Saves(Store(storage))
    mine, theirs = one.load(PIGTAIL), other.load(PIGTAIL)
    one.save(mine)
    theirs.history.play([DRAW])
    other.save(theirs)
    one.refresh(mine)
    assert one.catch_up(mine).history.move_count == 3


def test_a_backup_restores_everything_and_twice_doubles_nothing():
    original, copy = MemoryStorage(), MemoryStorage()
    text = backup_of(store_with_games(original))
    restore(Store(copy), text)
    restore(Store(copy), text)
    load_settings(Store(original))  # which makes its own copy of them
    assert copy.items == original.items
    assert load_settings(Store(copy)).theme == "dark"


@pytest.mark.parametrize("is_told_to, kept", [(False, 9), (True, 3)])
def test_a_restore_replaces_a_game_in_progress_only_when_told_to(is_told_to, kept):
    text, store = backup_of(store_with_games(MemoryStorage())), Store(MemoryStorage())
    Saves(store).save(Attempt(numbered("pigtail", 9, "draw")))
    clashes = restore(store, text, replace_games=is_told_to).clashes
    assert [each.theirs.history.deal.number for each in clashes] == [3]
    assert Saves(store).load(PIGTAIL).history.deal.number == kept


def test_a_restore_never_turns_a_win_into_a_loss():
    old = Store(MemoryStorage())
    record_result(old, counted_attempt(won_game("puss", 5)), 50)
    store = store_with_games(MemoryStorage())
    restore(store, backup_of(old))
    assert [each.won for each in store.read_all("result:", read_result).values()] == [True]


def test_a_restore_with_no_room_even_for_the_games_changes_nothing():
    storage = MemoryStorage(room=150)
    with pytest.raises(StorageError):
        restore(Store(storage), backup_of(store_with_games(MemoryStorage())))
    assert storage.items == {}


@pytest.mark.parametrize(
    "old, new, why",
    [
        ("draw draw", "draw redeal", "game:pigtail.*move 2, redeal"),
        ('"settings"', '"daily:puss:9999-12-99"', "no such date"),
        ('\\"daily\\":\\"', '\\"daily\\":\\"9999-12-99', "is not a date"),
        ('"version": 1', '"version": 2', "newer version"),
        ('"entries": ', '"entries": ' + "[" * 10_000, "nested more than 16 deep"),
        ('\\"theme\\":', '\\"theme\\":' + "[" * 10_000, "settings.*nested more than 16 deep"),
        ("puss-pigtail backup", "other", "not a Puss & Pigtail backup"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_backup_says_why(old, new, why):
    with pytest.raises(SaveError, match=why):
        restore(None, backup_of(store_with_games(MemoryStorage())).replace(old, new))
