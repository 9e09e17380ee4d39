"""The game in progress for each game id, shared safely between tabs."""

import re

from game.play.attempt import HELP, Attempt
from game.play.errors import RecordError
from game.play.performance import parse_challenge, parse_performance
from game.play.record import read_deal, replay
from game.play.winnable import LEVELS
from game.rules.catalogue import GAMES, Game
from game.rules.ids import game_by_id
from game.store.entries import (
    Entry,
    SaveError,
    Store,
    damaged,
    encode,
    field,
    optional_field,
    parsed_field,
)
from game.words import _


def write_attempt(attempt: Attempt) -> Entry:
    history, borrowed_from = attempt.history, attempt.borrowed_from
    optional = {
        "own": borrowed_from,
        "late": attempt.late,
        "level": attempt.level,
        "par": attempt.par and str(attempt.par),
        "expert": attempt.expert and str(attempt.expert),
        "beat": attempt.to_beat and str(attempt.to_beat),
    }
    return {
        **history.deal.fields(),
        "turns": " ".join(history.turns),
        "done": history.turns_done,
        "seconds": int(attempt.seconds),
        "help": sorted(attempt.help),
        "counts": borrowed_from is None,
        "winnable": attempt.winnable,
        "daily": attempt.daily,
        "timed": attempt.timed,
        **{name: value for name, value in optional.items() if value},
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
    attempt.level, attempt.late = read_level(entry), bool(optional_field(entry, "late", bool))
    attempt.par = parsed_field(entry, "par", parse_performance)
    attempt.expert = parsed_field(entry, "expert", parse_performance)
    attempt.to_beat = parsed_field(entry, "beat", parse_challenge)
    attempt.daily = field(entry, "daily", str)
    if not re.fullmatch(r"([0-9]{4}-(0[1-9]|1[0-2])-[0-9]{2})?", attempt.daily):
        raise SaveError(_('its "daily" is not a date'))
    attempt.seconds, attempt.timed = field(entry, "seconds", int), read_timed(entry)
    attempt.help = set(read_help(entry))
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


def read_current(entry: Entry) -> Game:
    if game := game_by_id(field(entry, "game", str)):
        return game
    raise SaveError(_("it names no known game"))


def read_save(game: Game, entry: Entry) -> Attempt:
    if entry.get("game") != game.id:
        raise SaveError(_("it belongs to another game"))
    return read_attempt(entry)


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_seen: dict[str, str | None] = {}
        self._held: dict[str, Attempt] = {}  # what each save is a copy of

    def peek(self, game: Game) -> Attempt | None:
        return self._store.read(f"game:{game.id}", lambda entry: read_save(game, entry))

    def load(self, game: Game) -> Attempt | None:
        """Read a save in order to carry on from it."""
        attempt = self.peek(game)
        self._last_seen[game.id] = self._stored(game)
        return attempt

    def save(self, attempt: Attempt) -> None:
        game = attempt.history.deal.game
        self._store.write(f"game:{game.id}", write_attempt(attempt))
        self._last_seen[game.id], self._held[game.id] = self._stored(game), attempt

    def catch_up(self, mine: Attempt) -> Attempt:
        """This attempt, or what another tab has saved in its place since this tab last looked."""
        game = mine.history.deal.game
        if self._stored(game) in (None, self._last_seen.get(game.id)):
            return mine
        theirs = self.load(game)
        if theirs and not theirs.has_same_line(mine):
            self._held[game.id] = theirs
            return theirs
        if theirs:
            mine.take_in(theirs)
        return mine

    def refresh(self, attempt: Attempt) -> None:
        """Store a change other than a move, unless the save has moved on from this attempt."""
        game = attempt.history.deal.game
        if self._held.get(game.id) is not attempt or self.was_cleared(game):
            return
        theirs = attempt if self.is_as_left(game) else self.peek(game)
        if theirs and theirs.has_same_line(attempt):
            attempt.take_in(theirs)
            self.save(attempt)

    def is_as_left(self, game: Game) -> bool:
        return self._stored(game) == self._last_seen.get(game.id)

    def was_cleared(self, game: Game) -> bool:
        is_gone = self._last_seen.get(game.id) is not None and self._stored(game) is None
        return is_gone and not self._store.texts(f"aside:game:{game.id}:")

    def current_game(self) -> Game:
        return self._store.read("current", read_current) or GAMES["puss"]

    def make_current(self, game: Game) -> None:
        entry = {"game": game.id}
        if self._store.text("current") == encode(entry):  # as it is at nearly every move
            return
        if self._store.read("current", read_current) != game:
            self._store.write("current", entry)

    def _stored(self, game: Game) -> str | None:
        return self._store.stored(f"game:{game.id}")
