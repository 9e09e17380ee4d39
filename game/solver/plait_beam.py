"""Beam search for the plait family: one card home a level, and no separate draws.

The stock and waste are one fixed sequence, the *talon*, and the *time* counts passes and cards
turned. Sets of cards are masks. How the sides are used is left to side_beam and automatic_beam,
and plait_line turns the result into real moves.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from heapq import nsmallest
from operator import itemgetter
from typing import Any, NamedTuple

from game.rules.cards import Card, face
from game.rules.catalogue import SIDES
from game.rules.position import Position
from game.solver.proof import Heights, Table, heights_of

PASS = 128  # time is PASS * passes finished + cards turned in this pass


class Step(NamedTuple):
    card: Card
    foundation: int
    fills: tuple[tuple[int, Card], ...]  # (cell, card): talon cards found to have waited in a cell


# cost, time, talon, table, cards held in cells, heights, the subclass's cells, trail
Node = tuple[float, int, int, int, int, Heights, Any, Any]


class PlaitBeam(ABC):
    def __init__(self, position: Position, table: Table) -> None:
        piles = position.piles
        self.table = table
        self.loose = [*piles.get("waste", ()), *reversed(piles["stock"])]
        self.talon_size = len(self.loose)
        self.cell_of: dict[int, int] = {}  # the cards on the sides at the start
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
        cells = self.first_cells(position, time)
        self._root: Node = (
            0,
            time,
            talon,
            table.whole,
            sum(self.cell_of),
            heights_of(position),
            cells,
            None,
        )

    @abstractmethod
    def first_cells(self, position: Position, time: int) -> Any: ...

    @abstractmethod
    def from_table(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]: ...

    @abstractmethod
    def from_cell(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]: ...

    @abstractmethod
    def from_talon(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]: ...

    # Whether a card from the table or a cell, with no twin on the table, is best played at once.
    is_eager = True

    def cards_turned(self, time: int) -> int:
        return time // PASS * self.talon_size + time % PASS

    def search(self, width: int) -> Generator[int, None, list[Step] | None]:
        level = [self._root]
        for _ in range(len(self.loose) + len(self.table.cards)):
            children: dict[tuple[int, int, int, Heights], Node] = {}
            for node in level:
                proof_steps = self.table.steps
                for child in self._children(node):
                    key = child[2:6]
                    if key not in children or child[0] < children[key][0]:
                        children[key] = child
                yield 1 + self.table.steps - proof_steps
            if not children:
                return None
            level = nsmallest(width, children.values(), key=itemgetter(0))
        steps, trail = [], level[0][7]
        while trail:
            trail, *step = trail
            steps.append(Step(*step))
        return steps[::-1]

    def _children(self, node: Node) -> list[Node]:
        _, _, talon, cards, held, heights, _, _ = node
        table, children = self.table, []
        free, routes = table.free(cards), table.routes
        for foundation, height in enumerate(heights):
            twin = foundation - 1
            if height == 13 or (
                foundation & 1 and height == heights[twin] and routes[foundation] == routes[twin]
            ):
                continue
            kind = routes[foundation][height]
            raised = (*heights[:foundation], height + 1, *heights[foundation + 1 :])
            on_table = table.copies[kind] & cards
            for bit in (on_table & -on_table, on_table & on_table - 1):
                if bit & free and (bit == on_table or table.can_clear(cards ^ bit, raised)):
                    played = self.from_table(node, bit, foundation, raised)
                    if bit == on_table and self.is_eager:
                        return played
                    children += played
            loose = self.copies[kind] & (talon | held)
            if not loose or (on_table and not table.can_clear(cards, raised)):
                continue
            if in_cells := loose & held:
                played = self.from_cell(node, in_cells & -in_cells, foundation, raised)
                if not on_table and self.is_eager:
                    return played
                children += played
            loose &= talon
            while loose:
                children += self.from_talon(node, loose & -loose, foundation, raised)
                loose &= loose - 1
        return children
