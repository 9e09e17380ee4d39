"""Real moves for the order of play that a plait beam chose."""

from collections import deque

from game.rules import engine
from game.rules.cards import Card
from game.rules.catalogue import CORNERS, FOUNDATIONS, SIDES
from game.rules.moves import DRAW, REDEAL, IllegalMoveError, Move
from game.rules.position import Position
from game.solver.plait.beam import Step
from game.solver.plait.side_beam import LAST_CELL

MOST_MOVES_A_STEP = 1_000  # with endless passes, no rule would stop a plan that had gone wrong


def moves_for(position: Position, steps: list[Step]) -> list[Move]:
    """Raises IllegalMoveError if the beam's model has drifted from the rules."""
    line = _Line(position, steps)
    for step in steps:
        line.take(step)
    line.finish()
    return line.moves


class _Line:
    def __init__(self, position: Position, steps: list[Step]) -> None:
        self.position = position
        self.moves: list[Move] = []
        self._turned = "stock" if position.game.no_waste else "waste"
        self._names = dict(enumerate(SIDES))
        self._fills: dict[int, deque[Card]] = {cell: deque() for cell in range(LAST_CELL + 1)}
        for step in steps:
            for cell, card in step.fills:
                self._fills[cell].append(card)
        self._waiting: dict[str, Move] = {}  # automatic sides, to be played when their refill shows

    def take(self, step: Step) -> None:
        """Fill cells and turn cards until this card can go home, and play it."""
        target = FOUNDATIONS[step.foundation]
        for _ in range(MOST_MOVES_A_STEP):
            if move := self._corner_fill(step.card) or self._side_play(target):
                self._make(move)
            elif (source := self._source(step.card)) and not self._is_held_up(target):
                break
            else:
                self._make(self._cell_fill() or (DRAW if self.position.piles["stock"] else REDEAL))
        else:
            raise IllegalMoveError("The card that is wanted never comes up")
        for fills in self._fills.values():
            if step.card in fills:
                fills.remove(step.card)
        if self.position.game.automatic_sides and source in SIDES:
            self._waiting[source] = Move(source, target)
        else:
            self._make(Move(source, target))

    def finish(self) -> None:
        for move in self._waiting.values():
            self._make(move)

    def _make(self, move: Move) -> None:
        self.position = engine.play(self.position, move)
        self.moves.append(move)

    def _source(self, card: Card) -> str | None:
        piles = (self._turned, "plait", *CORNERS, *SIDES)
        return next((pile for pile in piles if self.position.top(pile) == card), None)

    def _is_held_up(self, foundation: str) -> bool:
        return any(move.target == foundation for move in self._waiting.values())

    def _corner_fill(self, wanted: Card) -> Move | None:
        """Free corners are kept full from the plait; once it is gone, they become cells."""
        piles = self.position.piles
        for corner in CORNERS:
            if piles[corner]:
                continue
            if piles["plait"]:
                return None if piles["plait"][-1] == wanted else Move("plait", corner)
            if corner not in self._names.values():
                self._names[LAST_CELL + len(SIDES) - len(self._names)] = corner
        return None

    def _side_play(self, foundation: str) -> Move | None:
        for side, move in self._waiting.items():
            fills = self._fills[SIDES.index(side)]
            if fills and fills[0] == self.position.top(self._turned):
                fills.popleft()
                return self._waiting.pop(side)
            if not fills and move.target == foundation:
                return self._waiting.pop(side)
        return None

    def _cell_fill(self) -> Move | None:
        top = self.position.top(self._turned)
        for cell, pile in self._names.items():
            fills = self._fills[cell]
            if fills and fills[0] == top and not self.position.piles[pile]:
                fills.popleft()
                return Move(self._turned, pile)
        return None
