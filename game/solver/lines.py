"""Carrying a win over to a slightly different table.

A line of moves breaks at the first change: one card fewer in the waste, and every count of draws
is wrong. What it *aims* at, which card goes where and in what order, often still holds.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import engine
from game.rules.cards import Card
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import DRAW, REDEAL, IllegalMoveError, Move
from game.rules.position import Position
from game.rules.safety import is_a_choice, is_safe, shifts_the_deal
from game.solver.proof import kind_of, routes_of

STEPS_TO_CARRY = 100  # about what carrying a line over costs
_CELLS = (*SIDES, *CORNERS)


class Aim(NamedTuple):
    move: Move
    card: Card | None = None  # None for Puss's pick-up
    refill: Card | None = None  # what an automatic side then takes


def aims_of(position: Position, line: Sequence[Move]) -> list[Aim]:
    aims = []
    for move in line:
        after = engine.play(position, move)
        if move.kind == "card":
            refill = after.top(move.source) if move.source in SIDES else None
            aims.append(Aim(move, position.top(move.source), refill))
        elif move.order:
            aims.append(Aim(move))
        position = after
    return aims


def carried_over(position: Position, aims: Sequence[Aim]) -> tuple[Move, ...] | None:
    """A win from this table with the same aims, or None if they do not win from here.

    It holds no card back without cause: one that can go home does so at once, unless another
    needs its place first or its timing matters.
    """
    line = _Line(position, aims)
    try:
        while line.aims:
            line.make(line.prompt_play() or line.next_move())
    except IllegalMoveError:
        return None
    return tuple(line.moves) if engine.is_won(line.position) else None


class _Line:
    def __init__(self, position: Position, aims: Sequence[Aim]) -> None:
        self.position, self.moves = position, list[Move]()
        home = {card for pile in position.game.foundations for card in position.piles[pile]}
        self.aims = [aim for aim in aims if aim.card not in home]
        if position.redeals_used:
            self.aims = [aim for aim in self.aims if aim.card is not None]
        self._turns = 0  # since a card last moved

    def make(self, move: Move | None) -> None:
        """With no move, the first aim has been met already."""
        if move is None:
            del self.aims[0]
            return
        card = self.position.top(move.source) if move.source else None
        self.position = engine.play(self.position, move)
        self.moves.append(move)
        self._turns = 0 if move.source else self._turns + 1
        if move.goes_home:
            self.aims = [aim for aim in self.aims if aim.card != card]
        elif move.source or move.order:
            del self.aims[0]
        elif self._turns > 104:
            raise IllegalMoveError("The card that is wanted never comes up")

    def prompt_play(self) -> Move | None:
        homes = engine.home_moves(self.position)
        safe = (move for move in homes if is_safe(self.position, move))
        return next(safe, None) or next(filter(self._is_next_for_its_place, homes), None)

    def _is_next_for_its_place(self, move: Move) -> bool:
        position = self.position
        if shifts_the_deal(position, move) or is_a_choice(position, move):
            return False
        card = position.piles[move.source][-1]
        kind = kind_of(position, card)
        routes = dict(zip(position.game.foundations, routes_of(position), strict=True))
        rivals = (
            aim.card
            for aim in self.aims
            if aim.card is not None
            and kind_of(position, aim.card) == kind
            and routes.get(aim.move.target) == routes[move.target]
        )
        return next(rivals, None) == card

    def next_move(self) -> Move | None:
        """Towards the first aim."""
        position, (move, card, refill) = self.position, self.aims[0]
        if card is None:
            return move
        turned = "waste" if "waste" in position.piles else "stock"
        piles = (pile for pile in position.piles if pile != "stock" or pile == turned)
        source = next((pile for pile in piles if position.top(pile) == card), None)
        if source is None or (refill is not None and refill != self._coming_refill(turned)):
            return DRAW if position.piles["stock"] else REDEAL
        if source in _CELLS and not move.goes_home:
            return None
        like_piles = ["f"] if move.goes_home else _CELLS if move.target in _CELLS else []
        moves = (Move(source, target) for target in (move.target, *like_piles))
        legal = next((each for each in moves if not engine.refusal(position, each)), None)
        if legal is None:
            raise IllegalMoveError("The card has nowhere to go")
        return engine.spelled_out(position, legal)

    def _coming_refill(self, turned: str) -> Card | None:
        return self.position.top(turned if self.position.piles[turned] else "stock")
