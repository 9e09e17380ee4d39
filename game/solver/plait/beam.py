"""Beam search for the plait family: one card home a level, and no separate draws.

Drawing never reorders the stock and waste, so they are one fixed sequence, the *talon*. A moment
in the game is a *time*: passes finished, and cards turned in this pass. Playing a talon card just
moves the time on to when it comes up. A *cell* is a side, or a corner that the plait has done with.

A set of cards is a mask. Bit N of `talon` and `held` is the Nth card of `PlaitBeam.loose`;
`blockers` is in the bits of proof.Blockers. How cells are used is left to side_beam and
automatic_beam, and line.py turns the result into real moves.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

from game.rules.cards import Card, face
from game.rules.catalogue import SIDES
from game.rules.position import Position
from game.solver.beam import beam_search
from game.solver.proof import Blockers, Heights, heights_of
from game.solver.work import Work

PASS = 128  # time is PASS * passes finished + cards turned in this pass
Cells = TypeVar("Cells")  # what a subclass knows of them


class Step(NamedTuple):
    card: Card
    foundation: int
    fills: tuple[tuple[int, Card], ...]  # (cell, card): talon cards found to have waited in a cell
    earlier: "Step | None"


class Node(NamedTuple, Generic[Cells]):
    cost: float
    time: int
    talon: int
    blockers: int  # the cards left in the plait and corners
    held: int  # the cards in cells
    heights: Heights
    cells: Cells
    step: Step | None


class PlaitBeam(ABC, Generic[Cells]):
    # Whether a card from the table or a cell, with no twin on the table, is best played at once.
    is_eager = True

    def __init__(self, position: Position, blockers: Blockers) -> None:
        piles = position.piles
        self.blockers = blockers
        self.loose = [*piles.get("waste", ()), *reversed(piles["stock"])]
        self.talon_size = len(self.loose)
        self.cell_of: dict[int, int] = {}  # the cards on the sides at the start, by their bits
        for cell, side in enumerate(SIDES):
            if piles[side]:
                self.cell_of[1 << len(self.loose)] = cell
                self.loose += piles[side]
        self.copies = [0] * 52
        for index, card in enumerate(self.loose):
            self.copies[face(card)] |= 1 << index
        redeals = position.redeals_left
        self.deadline = PASS * (1 + (len(self.loose) if redeals is None else redeals))
        time, talon = len(piles.get("waste", ())), (1 << self.talon_size) - 1
        cells, held = self.first_cells(position, time), sum(self.cell_of)
        self._root = Node(0, time, talon, blockers.whole, held, heights_of(position), cells, None)

    @abstractmethod
    def first_cells(self, position: Position, time: int) -> Cells: ...

    # Each gives the ways to play the card `bit` to `foundation`, which leaves the heights `raised`.

    @abstractmethod
    def from_blockers(
        self, node: Node[Cells], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Cells]]: ...

    @abstractmethod
    def from_cell(
        self, node: Node[Cells], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Cells]]: ...

    @abstractmethod
    def from_talon(
        self, node: Node[Cells], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Cells]]: ...

    def cards_turned(self, time: int) -> int:
        return time // PASS * self.talon_size + time % PASS

    def search(self, width: int) -> Work[list[Step]]:
        """The cards in the order of a win, or none."""
        depth = len(self.loose) + len(self.blockers.cards)
        reached = yield from beam_search([self._root], self._expand, depth=depth, width=width)
        steps, step = [], reached.nodes[0].step if reached.nodes else None
        while step:
            steps.append(step)
            step = step.earlier
        return steps[::-1]

    def _expand(self, node: Node[Cells], children: dict[Hashable, Node[Cells]]) -> int:
        proof_steps = self.blockers.steps
        for child in self._children(node):
            key = child.talon, child.blockers, child.held, child.heights
            if key not in children or child.cost < children[key].cost:
                children[key] = child
        return 1 + self.blockers.steps - proof_steps

    def _children(self, node: Node[Cells]) -> list[Node[Cells]]:
        """Each foundation's next card, from wherever a copy lies, unless that jams the table."""
        blockers, cards, heights, children = self.blockers, node.blockers, node.heights, []
        free, routes = blockers.free(cards), blockers.routes
        for foundation, height in enumerate(heights):
            twin = foundation - 1  # the odd foundations are the second of their suits
            if height == 13 or (
                foundation % 2 and height == heights[twin] and routes[foundation] == routes[twin]
            ):
                continue
            kind = routes[foundation][height]
            raised = (*heights[:foundation], height + 1, *heights[foundation + 1 :])
            blocking = blockers.copies[kind] & cards
            # At most two copies: the lowest bit, and what is left without it.
            for bit in (blocking & -blocking, blocking & blocking - 1):
                if bit & free and (bit == blocking or blockers.can_clear(cards ^ bit, raised)):
                    played = self.from_blockers(node, bit, foundation, raised)
                    if bit == blocking and self.is_eager:
                        return played
                    children += played
            loose = self.copies[kind] & (node.talon | node.held)
            if not loose or (blocking and not blockers.can_clear(cards, raised)):
                continue
            if in_cells := loose & node.held:
                either = in_cells & -in_cells  # the lowest bit, as two held copies are alike
                played = self.from_cell(node, either, foundation, raised)
                if not blocking and self.is_eager:
                    return played
                children += played
            loose &= node.talon
            while loose:
                children += self.from_talon(node, loose & -loose, foundation, raised)
                loose &= loose - 1  # drops the lowest bit, which has just been tried
        return children


def among_first(count: int, cards: int) -> int:
    """Those of the cards that have one of the first `count` places in the talon."""
    return cards & (1 << count) - 1
