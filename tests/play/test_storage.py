import json
from pathlib import Path

import pytest

from game.play import backup
from game.play.results import read_result, record_result, results_of
from game.play.saves import Saves
from game.play.settings import change_setting, load_settings
from game.play.shelf import PREFIX, SaveError, Shelf, StorageError
from game.play.sitting import Sitting
from game.rules.catalogue import GAMES
from game.rules.moves import DRAW
from tests.tables import MemoryStorage, cards, numbered, won_game

PIGTAIL = GAMES["pigtail"]
FIXTURE = Path(__file__).parents[1] / "fixtures" / "save-v1.json"


def counted_sitting(history):
    sitting = Sitting(history)
    sitting.counts = True
    return sitting


def shelf_with_games(storage):
    shelf = Shelf(storage)
    Saves(shelf).save(counted_sitting(numbered("pigtail", 3, "draw draw")))
    record_result(shelf, counted_sitting(won_game("puss")), 100)
    change_setting(shelf, "theme", "dark")
    return shelf


def restore(shelf, text, replace_games=False):
    plan = backup.plan_restoration(shelf, backup.read_backup(text))
    backup.restore(shelf, plan, replace_games=replace_games)
    return plan


def test_a_version_1_save_opens_whole():
    """The fixture was written by the page. Never change it: add another for a new version."""
    storage = MemoryStorage()
    storage.items = json.loads(FIXTURE.read_text())
    shelf = Shelf(storage)
    assert len(backup.read_backup(backup.write_backup(shelf))) == len(storage.items)
    assert shelf.set_aside == []
    sitting = Saves(shelf).load(PIGTAIL)
    history = sitting.history
    assert (history.deal.number, history.move_count, history.can_redo) == (100064, 24, True)
    assert cards(history.position, "waste").endswith("6H KD 9S")
    assert (sitting.seconds, sitting.help, sitting.counts, sitting.winnable) == (
        2,
        {"undo"},
        True,
        True,
    )
    assert Saves(shelf).load(GAMES["sir-tommy"]).history.turns == ["stock-r2"]
    assert Saves(shelf).current_game() == PIGTAIL
    assert results_of(shelf, GAMES["puss"])["200204"].won
    assert list(shelf.texts("daily:")) == ["daily:puss:2026-12-25"]
    assert load_settings(shelf)["theme"] == "dark"


@pytest.mark.parametrize(
    "text, why", [("{oops", "not valid JSON"), ('{"version":2}', "newer version")]
)
def test_an_unreadable_save_is_set_aside_and_the_rest_survives(text, why):
    storage = MemoryStorage()
    shelf = shelf_with_games(storage)
    storage.items[PREFIX + "game:fort"] = text
    saves = Saves(shelf)
    assert saves.load(GAMES["fort"]) is None
    saves.save(Sitting(numbered("fort", 1)))
    assert why in shelf.set_aside[0][1]
    assert list(shelf.texts("aside:game:fort").values()) == [text]
    assert saves.load(PIGTAIL).history.move_count == 2
    assert len(results_of(shelf, GAMES["puss"])) == 1


def test_with_no_room_to_set_it_aside_a_damaged_save_is_still_not_overwritten():
    storage = MemoryStorage(room=1500)
    storage.items[PREFIX + "game:pigtail"] = "x" * 1000
    shelf = Shelf(storage)
    saves = Saves(shelf)
    assert saves.load(PIGTAIL) is None
    saves.save(Sitting(numbered("pigtail", 1, "draw")))
    assert (storage.items, shelf.trouble) == ({PREFIX + "game:pigtail": "x" * 1000}, "full")
    assert saves.load(PIGTAIL).history.move_count == 1


def test_what_did_not_fit_is_stored_once_there_is_room():
    storage = MemoryStorage(room=10)
    shelf = shelf_with_games(storage)
    assert (shelf.trouble, storage.items) == ("full", {})
    storage.room = None
    change_setting(shelf, "sound", True)
    assert shelf.trouble is None
    assert len(results_of(Shelf(storage), GAMES["puss"])) == 1


def test_a_tab_notices_another_s_write_and_does_not_refresh_over_it():
    storage = MemoryStorage()
    one, other = Saves(shelf_with_games(storage)), Saves(Shelf(storage))
    mine, theirs = one.load(PIGTAIL), other.load(PIGTAIL)
    theirs.history.play([DRAW])
    other.save(theirs)
    one.refresh(mine)
    assert one.changed_elsewhere(PIGTAIL)
    assert one.load(PIGTAIL).history.move_count == 3


def test_a_backup_restores_everything_and_twice_doubles_nothing():
    original, copy = MemoryStorage(), MemoryStorage()
    text = backup.write_backup(shelf_with_games(original))
    restore(Shelf(copy), text)
    assert restore(Shelf(copy), text).changes == {}
    assert copy.items == original.items
    assert load_settings(Shelf(copy))["theme"] == "dark"


def test_a_restore_replaces_a_game_in_progress_only_when_told_to():
    text, shelf = backup.write_backup(shelf_with_games(MemoryStorage())), Shelf(MemoryStorage())
    Saves(shelf).save(Sitting(numbered("pigtail", 9, "draw")))
    assert list(restore(shelf, text).clashes) == [PIGTAIL]
    assert Saves(shelf).load(PIGTAIL).history.deal.number == 9
    restore(shelf, text, replace_games=True)
    assert Saves(shelf).load(PIGTAIL).history.deal.number == 3


def test_a_restore_never_turns_a_win_into_a_loss():
    old = Shelf(MemoryStorage())
    record_result(old, counted_sitting(won_game("puss", 5)), 50)
    shelf = shelf_with_games(MemoryStorage())
    restore(shelf, backup.write_backup(old))
    assert [each.won for each in shelf.read_all("result:", read_result).values()] == [True]


def test_a_restore_that_does_not_fit_changes_nothing():
    storage = MemoryStorage(room=400)
    with pytest.raises(StorageError):
        restore(Shelf(storage), backup.write_backup(shelf_with_games(MemoryStorage())))
    assert storage.items == {}


@pytest.mark.parametrize(
    "old, new, why",
    [
        ("draw draw", "draw redeal", "game:pigtail.*move 2, redeal"),
        ('"settings"', '"picture"', "its name is unknown"),
        ('"version": 1', '"version": 2', "newer version"),
        ("puss-pigtail backup", "other", "not a Puss & Pigtail backup"),
    ],
)
def test_a_bad_backup_says_why(old, new, why):
    with pytest.raises(SaveError, match=why):
        backup.read_backup(backup.write_backup(shelf_with_games(MemoryStorage())).replace(old, new))
