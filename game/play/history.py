"""A deal and its moves, with undo and redo."""

from bisect import bisect_right
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from game.play.deal import Deal
from game.play.performance import first_pass_score
from game.rules import engine
from game.rules.moves import IllegalMoveError, Move
from game.rules.position import Position
from game.words import _

MOST_MOVES = 50_000


def check_length(move_count: int) -> None:
    if move_count > MOST_MOVES:
        raise IllegalMoveError(_("A game holds at most {most:,} moves.").format(most=MOST_MOVES))


class _Known(NamedTuple):
    position: Position
    legal: list[Move]
    status: engine.Status


class History:
    """Moves are grouped in *turns*: a gesture and the automatic moves that it caused.

    Every position is kept, so undo and redo only move a cursor.
    """

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.turns: list[str] = []  # as saved, undone ones included: "draw", "s1-f1+c2-f1"
        self.turns_done = 0
        self._moves: list[Move] = []
        self._positions = [deal.start()]
        self._turn_ends = [0]
        self._known: _Known | None = None

    @property
    def move_count(self) -> int:
        return self._turn_ends[self.turns_done]

    @property
    def position(self) -> Position:
        return self._positions[self.move_count]

    @property
    def moves(self) -> list[Move]:
        return self._moves[: self.move_count]

    def move_at(self, index: int) -> Move:
        return self._moves[index]

    def moves_before(self, turn: int) -> int:
        return self._turn_ends[turn]

    def start_of_turn(self, move_count: int) -> int:
        """The last place, at or before that one, where the player had the table."""
        return self._turn_ends[bisect_right(self._turn_ends, move_count) - 1]

    def position_at(self, move_count: int) -> Position:
        return self._positions[move_count]

    @property
    def positions(self) -> list[Position]:
        return self._positions[: self.move_count + 1]

    @property
    def legal(self) -> list[Move]:
        return self._known_now().legal

    @property
    def status(self) -> engine.Status:
        return self._known_now().status

    def _known_now(self) -> _Known:
        """The page asks many times for each position."""
        position = self.position
        if self._known is None or self._known.position is not position:
            legal = engine.legal_moves(position)
            self._known = _Known(position, legal, engine.status(position, legal))
        return self._known

    @property
    def can_redo(self) -> bool:
        return self.turns_done < len(self.turns)

    @property
    def is_at_the_start(self) -> bool:
        """No more has been done than auto-play does to a new deal."""
        return self.turns_done <= 1 and all(move.goes_home for move in self.moves)

    @property
    def first_pass_score(self) -> int | None:
        """In Puss, the cards sent home before the redeal."""
        return self.first_pass_score_at(self.move_count)

    def first_pass_score_at(self, move_count: int) -> int | None:
        if not self.deal.game.has_first_pass_score:
            return None
        return first_pass_score(self._positions[: move_count + 1])

    def play(self, turn: Sequence[Move]) -> None:
        """Make all of these moves as one turn, or raise IllegalMoveError and make none."""
        count = self.move_count
        check_length(count + len(turn))
        moves, positions = [], [self.position]
        for move in turn:
            moves.append(engine.spelled_out(positions[-1], move))
            positions.append(engine.play(positions[-1], moves[-1]))
        self._moves[count:] = moves
        self._positions[count:] = positions
        self.turns[self.turns_done :] = ["+".join(map(str, moves))]
        self.turns_done += 1
        self._turn_ends[self.turns_done :] = [count + len(moves)]

    def branch(self, move_count: int, moves: Sequence[Move]) -> "History":
        """A copy that leaves this line there for other moves, each a turn of its own."""
        other = copy(self)
        other.turns, other._turn_ends = self.turns[:], self._turn_ends[:]
        other._moves, other._positions = self._moves[:], self._positions[:]
        other.rewind(move_count)
        for move in moves:
            other.play([move])
        return other

    def undo(self) -> bool:
        if not self.turns_done:
            return False
        self.turns_done -= 1
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self.turns_done += 1
        return True

    def rewind(self, move_count: int) -> None:
        """Go back to an earlier move, splitting its turn if need be. The rest can be redone."""
        while self.move_count > move_count:
            self.turns_done -= 1
        if inside := move_count - self.move_count:
            index = self.turns_done
            moves = self.turns[index].split("+")
            self.turns[index : index + 1] = ["+".join(moves[:inside]), "+".join(moves[inside:])]
            self._turn_ends.insert(index + 1, move_count)
            self.turns_done += 1
