"""The first release kept a day's deal in its game's one save. It moves to the day's table."""

from contextlib import suppress
from datetime import date

from game.play.attempt import Attempt
from game.play.winnable import day_of, is_daily_deal
from game.rules.catalogue import GAMES, Game
from game.store.entries import SaveError, StorageError, Store, decode
from game.store.saves import Saves, Slot, read_save


def slot_for_save(game: Game, text: str, today: date) -> Slot:
    """Where the text of a `game:` entry belongs."""
    attempt = _on_a_daily_deal(game, text)
    if attempt is None or attempt.borrowed_from == 0:
        return Slot(game)
    return Slot(game, day_of(attempt.history.deal, today))


def _on_a_daily_deal(game: Game, text: str) -> Attempt | None:
    """Every start asks this of every save, so the moves are replayed only if they have to be."""
    with suppress(ValueError, SaveError):
        entry = decode(text)
        if not entry.get("apart") and is_daily_deal(game, int(str(entry.get("deal")))):
            return read_save(Slot(game), entry)
    return None


def move_daily_saves(store: Store, saves: Saves, today: date) -> dict[Slot, Slot]:
    """Returns where each has gone."""
    moved = {}
    for old in map(Slot, GAMES.values()):
        text = store.text(old.key) or ""
        new = slot_for_save(old.game, text, today)
        if new != old and store.text(new.key) is None:
            with suppress(StorageError):
                store.write_all({new.key: text})
                store.remove(old.key)
                moved[old] = new
    if moved and (current := moved.get(saves.current())):
        saves.make_current(current)
    return moved
