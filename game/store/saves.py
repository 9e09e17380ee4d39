"""The games in progress, shared safely between tabs."""

from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple
from zlib import crc32

from game.play.attempt import HELP, Attempt
from game.play.errors import RecordError
from game.play.history import History
from game.play.performance import parse_challenge, parse_performance
from game.play.record import read_deal, replay
from game.play.winnable import LEVELS, daily_number
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id
from game.store.entries import (
    LEFT_OUT,
    Entry,
    SaveError,
    Store,
    damaged,
    decode,
    encode,
    field,
    optional_field,
    parse_date,
    parsed_field,
)
from game.words import _


class Slot(NamedTuple):
    """Where one attempt is saved. Each game has an ordinary one, and one for each day's deal."""

    game: Game
    day: date | None = None

    @property
    def key(self) -> str:
        return f"table:{self.game.id}:{self.day}" if self.day else f"game:{self.game.id}"


def slot_of(attempt: Attempt) -> Slot:
    return Slot(attempt.history.deal.game, attempt.day)


def slot_named(key: str) -> Slot | None:
    """The slot that is saved under this key, if any is."""
    game_id, _colon, day = key.partition(":")[2].partition(":")
    if not (game := game_by_id(game_id)):
        return None
    slot = Slot(game, None if game.is_house else parse_date(day))
    return slot if slot.key == key else None


def saved_slots(store: Store) -> list[Slot]:
    slots = map(slot_named, store.keys("game:") + store.keys("table:"))
    return [slot for slot in slots if slot]


def write_attempt(attempt: Attempt) -> Entry:
    history, borrowed_from = attempt.history, attempt.borrowed_from
    optional = {
        "own": borrowed_from,
        "auto": attempt.is_only_auto_played,
        "chance": attempt.is_dealt_by_chance and not (attempt.winnable or attempt.is_begun),
        "late": attempt.late,
        "apart": attempt.is_apart,
        "over": history.status != "playing",
        "level": attempt.level,
        "par": attempt.par and str(attempt.par),
        "beat": attempt.to_beat and str(attempt.to_beat),
    }
    return {
        **dict.fromkeys(("game", "deal", "deck"), LEFT_OUT),
        **history.deal.fields(),
        "turns": " ".join(history.turns),
        "done": history.turns_done,
        "seconds": int(attempt.seconds),
        "help": sorted(attempt.help),
        "counts": borrowed_from is None,
        "winnable": attempt.winnable,
        "daily": str(attempt.day) if attempt.is_on_time else "",
        "timed": attempt.timed,
        **{name: value or LEFT_OUT for name, value in optional.items()},
    }


def read_attempt(entry: Entry) -> Attempt:
    fields = {name: field(entry, name, str) for name in entry.keys() & {"game", "deal", "deck"}}
    turns = [turn.split("+") for turn in field(entry, "turns", str).split()]
    try:
        history = replay(read_deal(fields), turns)
    except RecordError as error:
        raise SaveError(str(error)) from None
    if field(entry, "done", int) > len(turns):
        raise SaveError(_("it has more turns done than recorded"))
    history.turns_done = entry["done"]
    attempt = Attempt(history, winnable=field(entry, "winnable", bool))
    attempt.level = read_level(entry)
    attempt.par = parsed_field(entry, "par", parse_performance)
    attempt.to_beat = parsed_field(entry, "beat", parse_challenge)
    if (daily := field(entry, "daily", str)) and not parse_date(daily):
        raise SaveError(_('its "daily" is not a date'))
    attempt.seconds, attempt.timed = field(entry, "seconds", int), read_timed(entry)
    attempt.help = set(read_help(entry))
    attempt.is_only_auto_played = bool(optional_field(entry, "auto", bool))
    attempt.is_dealt_by_chance = bool(optional_field(entry, "chance", bool))
    own_moves = optional_field(entry, "own", int) or 0
    attempt.borrowed_from = None if field(entry, "counts", bool) else own_moves
    return attempt


def read_help(entry: Entry) -> tuple[str, ...]:
    kinds = field(entry, "help", list)
    if any(kind not in HELP for kind in kinds):
        raise damaged("help")
    return tuple(kinds)


def read_level(entry: Entry) -> str:
    return parsed_field(entry, "level", lambda text: text if text in LEVELS else None) or ""


def read_timed(entry: Entry) -> bool:
    """With no "timed" field, a second try is taken as untimed: it may have begun mid-game."""
    timed = optional_field(entry, "timed", bool)
    return "retry" not in read_help(entry) if timed is None else timed


def read_current(entry: Entry) -> Slot:
    if not (game := game_by_id(field(entry, "game", str))):
        raise SaveError(_("it names no known game"))
    return Slot(game, None if game.is_house else parsed_field(entry, "day", parse_date))


def current_entry(slot: Slot) -> Entry:
    return {"game": slot.game.id, "day": str(slot.day) if slot.day else LEFT_OUT}


def checksum_of(history: History) -> str:
    """To know these turns again, without storing them."""
    return f"{crc32(' '.join(history.turns).encode()):08x}"


def moved_key(game: Game) -> str:
    """Its entry tells other tabs where the game's save has gone, in the form of `current`."""
    return f"moved:{game.id}"


def read_save(slot: Slot, entry: Entry) -> Attempt:
    if entry.get("game") != slot.game.id:
        raise SaveError(_("it belongs to another game"))
    attempt = read_attempt(entry)
    if slot.day and attempt.history.deal.number != daily_number(slot.game, slot.day.toordinal()):
        raise SaveError(_("it belongs to another day"))
    if slot.day:
        attempt.day, attempt.is_on_time = slot.day, not optional_field(entry, "late", bool)
    return attempt


def is_under_way(store: Store, slot: Slot) -> bool:
    """Without replaying the save."""
    return _line_under_way(store.text(slot.key)) is not None


def _line_under_way(save_text: str | None) -> tuple[object, ...] | None:
    with suppress(SaveError):
        save = decode(save_text or "")
        if save.get("turns") and not (save.get("over") or save.get("auto")):
            return tuple(map(save.get, ("deal", "deck", "turns", "done")))
    return None


def _unless_played_on(waiting: Entry, last_seen: str | None, theirs: Entry) -> Entry:
    """A save that waits for room gives way only to moves that another tab has made."""
    is_same_deal = all(theirs.get(name, LEFT_OUT) == waiting[name] for name in ("deal", "deck"))
    turns, done = field(theirs, "turns", str).split(), field(theirs, "done", int)
    is_behind = is_same_deal and turns == waiting["turns"].split()[:done]
    is_as_it_was = _line_under_way(encode(theirs)) == _line_under_way(last_seen)
    if not (waiting["turns"] and (is_behind or is_as_it_was)):
        return {}
    their_help = read_help(theirs) if is_same_deal else ()
    return theirs | waiting | {"help": sorted({*waiting["help"], *their_help})}


def clear_old_tables(store: Store, game: Game, today: date) -> None:
    """Those of past days that hold no game under way. Their results are stored apart."""
    for key in store.keys(f"table:{game.id}:"):
        slot = Slot(game, parse_date(key.rpartition(":")[2]))
        is_past = slot.day is not None and slot.day < today
        if is_past and store.read(key, bool) and not is_under_way(store, slot):
            store.remove_once_all_is_stored(key)


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_seen: dict[str, str | None] = {}
        self._held: dict[str, Attempt] = {}  # what each save is a copy of

    def has(self, slot: Slot) -> bool:
        return self._store.text(slot.key) is not None

    def peek(self, slot: Slot) -> Attempt | None:
        return self._store.read(slot.key, lambda entry: read_save(slot, entry))

    def load(self, slot: Slot) -> Attempt | None:
        """Read a save in order to carry on from it."""
        attempt = self.peek(slot)
        self._last_seen[slot.key] = self._store.stored(slot.key)
        return attempt

    def save(self, attempt: Attempt) -> None:
        """Blocked storage still holds what it did, which only the same game may replace."""
        key, entry, store = slot_of(attempt).key, write_attempt(attempt), self._store
        may_replace = self._held.get(key) is attempt or store.is_readable()
        before = self._last_seen.get(key) if may_replace else None
        store.write(key, entry, merge=partial(_unless_played_on, entry, before))
        self._last_seen[key] = store.stored(key) or (None if store.is_readable() else before)
        self._held[key] = attempt

    def overwrite(self, attempt: Attempt) -> None:
        """Store it as another tab would, so that this tab too takes it up with `catch_up`."""
        self._store.write(slot_of(attempt).key, write_attempt(attempt))

    def was_just_saved(self, attempt: Attempt) -> bool:
        """During this command."""
        return self._store.was_written(slot_of(attempt).key)

    def is_waiting_for_room(self, attempt: Attempt) -> bool:
        return self._store.is_waiting(slot_of(attempt).key)

    def catch_up(self, mine: Attempt) -> Attempt:
        """This attempt, or what another tab has saved in its place since this tab last looked."""
        slot = slot_of(mine)
        if self._store.stored(slot.key) in (None, self._last_seen.get(slot.key)):
            return mine
        theirs = self.load(slot)
        if theirs and not theirs.has_same_line(mine):
            self._held[slot.key] = theirs
            return theirs
        if theirs:
            mine.take_in(theirs)
        return mine

    def refresh(self, attempt: Attempt) -> None:
        """Store a change other than a move, unless the save has moved on from this attempt."""
        slot = slot_of(attempt)
        if self._held.get(slot.key) is not attempt or self.was_cleared(slot):
            return
        theirs = attempt if self.is_as_left(slot) else self.peek(slot)
        if theirs and theirs.has_same_line(attempt):
            attempt.take_in(theirs)
            self.save(attempt)

    def is_as_left(self, slot: Slot) -> bool:
        return self._store.stored(slot.key) == self._last_seen.get(slot.key)

    def was_cleared(self, slot: Slot) -> bool:
        is_an_old_table = slot.day is not None and self._store.stored("current") is not None
        return self._has_gone(slot) and not is_an_old_table and not self.moved_to(slot)

    def moved_to(self, slot: Slot) -> Slot | None:
        """The day's table that this save has been moved to, since this tab last looked."""
        if slot.day or not self._has_gone(slot):
            return None
        return self._store.read(moved_key(slot.game), read_current)

    def _has_gone(self, slot: Slot) -> bool:
        """Other than by being set aside."""
        if self._last_seen.get(slot.key) is None or self._store.stored(slot.key) is not None:
            return False
        return self._store.is_readable() and not self._store.keys(f"aside:{slot.key}:")

    def current(self) -> Slot:
        return self._store.read("current", read_current) or Slot(GAMES["puss"])

    def make_current(self, slot: Slot) -> None:
        entry = current_entry(slot)
        if self._store.text("current") == encode(entry):  # as it is at nearly every move
            return
        if self._store.read("current", read_current) != slot:
            self._store.write("current", entry)
