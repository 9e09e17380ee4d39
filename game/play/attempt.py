"""One attempt at a deal: its moves, its clock and the help taken. This is what a save holds."""

from collections.abc import Sequence
from copy import copy
from datetime import date

from game.play.history import History
from game.play.performance import Challenge, Performance, performance_of
from game.play.winnable import is_daily_deal
from game.rules.moves import Move

HELP = ("undo", "hint", "retry")


class Attempt:
    def __init__(self, history: History, *, winnable: bool = False, level: str = "") -> None:
        self.history = history
        self.winnable = winnable  # a win from the deal is known
        self.is_dealt_by_chance = False  # the page chose the deal, and not the player or a link
        self.day: date | None = None  # whose table it is on; None for the ordinary game
        self.is_on_time = False  # it was begun by the end of that day, and not left too long
        self.level = level
        self.par: Performance | None = None  # until it has been worked out
        self.to_beat: Challenge | None = None
        self.seconds = 0.0
        self.timed = not history.turns  # the clock has run from the first move
        self.help: set[str] = set()
        # Where the line stops being the player's own: it was imported, or the coach played on.
        self.borrowed_from: int | None = 0 if history.turns else None
        self.is_only_auto_played = False  # its one turn is what auto-play sent home at the deal

    @property
    def is_begun(self) -> bool:
        """Whether giving it up would be a loss. Auto-play alone does not begin a game."""
        return bool(self.history.turns) and not self.is_only_auto_played

    @property
    def in_progress(self) -> bool:
        return self.is_begun and self.history.status == "playing"

    @property
    def counts(self) -> bool:
        """Whether every move that stands is the player's own."""
        return self.counts_at(self.history.move_count)

    def counts_at(self, move_count: int) -> bool:
        return self.borrowed_from is None or move_count <= self.borrowed_from

    def play(self, turn: Sequence[Move], *, borrowed: bool = False) -> None:
        before, counted = self.history.move_count, self.counts
        self.history.play(turn)
        self.timed |= before == 0
        self.is_only_auto_played = False
        if counted:  # so any borrowed moves were undone, and this turn has dropped them
            self.borrowed_from = before if borrowed else None
        if borrowed:
            self.help.add("hint")

    def auto_play(self, turn: Sequence[Move]) -> None:
        """A turn that follows no move of the player's."""
        was_begun = self.is_begun
        self.play(turn)
        self.is_only_auto_played = not was_begun and self.history.status == "playing"
        if not was_begun and self.history.status == "won":
            self.timed = False  # a deck that wins itself sets no best time

    @property
    def as_challenge(self) -> Challenge:
        performance = performance_of(self.history.positions)
        return Challenge(
            performance, int(self.seconds) if self.timed and performance.is_a_win else None
        )

    @property
    def own_line(self) -> History:
        """The moves that stand or, after a restart, those that the player had made."""
        if not self.history.is_at_the_start:
            return self.history
        line = copy(self.history)
        while line.redo():
            if not self.counts_at(line.move_count):
                line.undo()
                break
        return line

    @property
    def late(self) -> bool:
        return self.day is not None and not self.is_on_time

    @property
    def is_apart(self) -> bool:
        """It is on some day's deal, but not at that day's table."""
        deal = self.history.deal
        return self.day is None and is_daily_deal(deal.game, deal.number)

    def is_on_time_if_played(self, today: date) -> bool:
        """A deal that was begun by its day may be finished on the next."""
        if self.day is None:
            return False
        return today <= self.day or (self.is_on_time and (today - self.day).days == 1)

    def note_played(self, today: date) -> None:
        self.is_on_time = self.is_on_time_if_played(today)

    def has_same_line(self, other: "Attempt") -> bool:
        mine, theirs = self.history, other.history
        same_turns = (mine.turns, mine.turns_done) == (theirs.turns, theirs.turns_done)
        return same_turns and mine.deal == theirs.deal

    def carries_on(self, earlier: "Attempt") -> bool:
        """Whether this is the same game, as it was then or further on."""
        turns = earlier.history.turns
        return (
            self.history.deal == earlier.history.deal and self.history.turns[: len(turns)] == turns
        )

    def take_in(self, other: "Attempt") -> None:
        """Merge in another tab's copy of these moves. Help taken in either tab counts."""
        self.help |= other.help
        self.seconds = max(self.seconds, other.seconds)
        self.borrowed_from, self.timed = other.borrowed_from, other.timed
        self.is_only_auto_played = other.is_only_auto_played
        self.is_on_time, self.to_beat = other.is_on_time, other.to_beat or self.to_beat
        self.par = self.par or other.par
