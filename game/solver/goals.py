"""What each kind of puzzle asks for. Puzzles are small, so every line can be searched."""

from collections.abc import Hashable

from game.rules import engine
from game.rules.catalogue import BATCH
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import safe_move
from game.solver.exhaustive import essence_of
from game.solver.proof import Jam, find_jam

_A_GLANCE = 30  # steps, where a jam would only cut the search short


class Goal:
    """It remembers what it has searched, so one is made for each puzzle."""

    def __init__(self) -> None:
        self._known: dict[Hashable, bool] = {}

    def allowed(self, position: Position) -> list[Move]:
        """The legal moves that are part of the puzzle."""
        return engine.legal_moves(position)

    def is_met(self, position: Position) -> bool:
        raise NotImplementedError

    def worth_trying(self, position: Position) -> list[Move]:
        """If the goal can still be met, one of these leads to it."""
        return self.allowed(position)

    def can_be_met(self, position: Position) -> bool:
        key = essence_of(position)
        if key not in self._known:
            self._known[key] = self.is_met(position) or self.next_move(position) is not None
        return self._known[key]

    def next_move(self, position: Position) -> Move | None:
        moves = self.worth_trying(position)
        return next((each for each in moves if self.can_be_met(engine.play(position, each))), None)

    def solution(self, position: Position) -> list[Move]:
        """Empty if there is none."""
        moves = []
        while not self.is_met(position) and (move := self.next_move(position)):
            moves.append(move)
            position = engine.play(position, move)
        return moves


class SendHome(Goal):
    """Place Puss's next batch, and then send this many cards home."""

    def __init__(self, start: Position, count: int) -> None:
        super().__init__()
        self.start, self.count = start, count

    def left_to_place(self, position: Position) -> int:
        return self.start.dealt + BATCH - position.dealt

    def sent_home(self, position: Position) -> int:
        return position.cards_home - self.start.cards_home

    def allowed(self, position: Position) -> list[Move]:
        if self.left_to_place(position):
            return engine.legal_moves(position)
        return engine.home_moves(position)

    def is_met(self, position: Position) -> bool:
        return self.sent_home(position) >= self.count


def most_sent_home(start: Position, position: Position) -> int:
    """With the batch that began at `start`, by the best play from `position`."""
    count = position.cards_home - start.cards_home
    while SendHome(start, count + 1).can_be_met(position):
        count += 1
    return count


class Win(Goal):
    """Only for a last pass, where no position can come round again."""

    def is_met(self, position: Position) -> bool:
        return engine.is_won(position)

    def worth_trying(self, position: Position) -> list[Move]:
        if find_jam(position, _A_GLANCE):
            return []
        safe = safe_move(position)
        return [safe] if safe else self.allowed(position)


class PlayWithoutAJam(Goal):
    """With no draw, send home every card that can go without jamming the plait."""

    def __init__(self) -> None:
        super().__init__()
        self._jams: dict[Hashable, Jam | None] = {}

    def jam(self, position: Position) -> Jam | None:
        key = essence_of(position)
        if key not in self._jams:
            self._jams[key] = find_jam(position)
        return self._jams[key]

    def allowed(self, position: Position) -> list[Move]:
        return engine.home_moves(position)

    def is_met(self, position: Position) -> bool:
        afterwards = (engine.play(position, move) for move in self.allowed(position))
        return not self.jam(position) and all(map(self.jam, afterwards))

    def worth_trying(self, position: Position) -> list[Move]:
        return [] if self.jam(position) else self.allowed(position)


def goal_of(kind: str, start: Position, target: int | None) -> Goal:
    if target is not None:
        return SendHome(start, target)
    return PlayWithoutAJam() if kind == "twin" else Win()
