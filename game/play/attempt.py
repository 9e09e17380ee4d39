"""One attempt at a deal: its moves, its clock and the help taken. This is what a save holds."""

from collections.abc import Sequence

from game.play.history import History
from game.rules.moves import Move

HELP = ("undo", "hint", "retry")


class Attempt:
    def __init__(self, history: History, *, winnable: bool = False) -> None:
        self.history = history
        self.winnable = winnable  # a win from the deal is known
        self.daily = ""  # the date on which this was played as the deal of the day
        self.seconds = 0.0
        self.timed = not history.turns  # the clock has run from the first move
        self.help: set[str] = set()
        # Where the line stops being the player's own: it was imported, or the coach played on.
        self.borrowed_from: int | None = 0 if history.turns else None

    @property
    def in_progress(self) -> bool:
        return bool(self.history.turns) and self.history.status == "playing"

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
        if counted:  # so any borrowed moves were undone, and this turn has dropped them
            self.borrowed_from = before if borrowed else None
        if borrowed:
            self.help.add("hint")

    def has_same_line(self, other: "Attempt") -> bool:
        mine, theirs = self.history, other.history
        same_turns = (mine.turns, mine.turns_done) == (theirs.turns, theirs.turns_done)
        return same_turns and mine.deal == theirs.deal

    def take_in(self, other: "Attempt") -> None:
        """The same line as another tab has it. Help taken in either has been taken."""
        self.help |= other.help
        self.seconds = max(self.seconds, other.seconds)
        self.borrowed_from, self.timed, self.daily = other.borrowed_from, other.timed, other.daily
