"""The plait beam for games in which the player fills the sides.

They are filled in retrospect: a card that has gone by can be played if some side has stood empty
since then. Cells 0-7 are the sides; corners that the plait no longer needs count down from 11.
"""

from typing import Any

from game.rules.catalogue import SIDES
from game.rules.position import Position
from game.solver.plait_beam import PASS, Node, PlaitBeam
from game.solver.proof import Heights, Table

LAST_CELL = 11
MOST_LIFTED = 2  # waste cards put on the sides to reach one beneath
# Costs, in cards turned. Tuned on deals 1-200.
TABLE_CARD, FORT_TABLE_CARD, HELD_CARD, IDLE_CELL, UNEVEN_FOUNDATIONS = 2, 8, 3, -0.03, 0.16

Empty = tuple[tuple[int, int], ...]  # (empty since, cell), earliest first


class SideBeam(PlaitBeam):
    """A node's cells are the empty ones, and the cell of each card that is held."""

    def __init__(self, position: Position, table: Table) -> None:
        self._reuses_corners = position.game.corners != "refilled"
        self._table_card = (
            FORT_TABLE_CARD if position.game.building == "aces and kings" else TABLE_CARD
        )
        super().__init__(position, table)

    def first_cells(self, position: Position, time: int) -> tuple[Empty, dict[int, int]]:
        cells = [cell for cell, side in enumerate(SIDES) if not position.piles[side]]
        if self._reuses_corners:
            cells += range(len(SIDES) + len(self.table.cards), LAST_CELL + 1)
        return tuple((time, cell) for cell in cells), self.cell_of

    def from_table(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]:
        _, time, talon, table, held, _, (empty, cell_of), trail = node
        if self._reuses_corners and (cell := 7 + table.bit_count()) <= LAST_CELL:
            empty = (*empty, (time, cell))
        trail = trail, self.table.cards[bit.bit_length() - 1], foundation, ()
        return [self._node(time, talon, table ^ bit, held, raised, (empty, cell_of), trail)]

    def from_cell(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]:
        _, time, talon, table, held, _, (empty, cell_of), trail = node
        cells = (*empty, (time, cell_of[bit])), cell_of
        trail = trail, self.loose[bit.bit_length() - 1], foundation, ()
        return [self._node(time, talon, table, held ^ bit, raised, cells, trail)]

    def from_talon(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]:
        _, time, talon, table, held, _, (empty, cell_of), trail = node
        turned, place = time % PASS, bit.bit_length()
        card, talon, children = self.loose[place - 1], talon ^ bit, []
        went_by = time - turned + place - (PASS if place > turned else 0)
        if place != turned and empty and empty[0][0] <= went_by:
            index = len(empty) - 1
            while empty[index][0] > went_by:
                index -= 1
            cell = empty[index][1]
            cells = (*empty[:index], *empty[index + 1 :], (time, cell)), cell_of
            link = trail, card, foundation, ((cell, card),)
            children.append(self._node(time, talon, table, held, raised, cells, link))
            if place < turned:
                return children
        time += (talon & bit - 1).bit_length() - turned  # at the card beneath it
        fills = []
        if place < turned:
            above = (talon & (1 << turned) - 1) >> place << place
            if above.bit_count() > min(len(empty), MOST_LIFTED):
                time, above = time + PASS, 0
                if time >= self.deadline:
                    return children
            held, talon = held | above, talon ^ above
            while above:
                lid = 1 << above.bit_length() - 1
                cell, empty, above = empty[-1][1], empty[:-1], above ^ lid
                cell_of = {**cell_of, lid: cell}
                fills.append((cell, self.loose[lid.bit_length() - 1]))
        if empty and empty[-1][0] > time:
            empty = tuple((min(since, time), cell) for since, cell in empty)
        trail = trail, card, foundation, tuple(fills)
        return [*children, self._node(time, talon, table, held, raised, (empty, cell_of), trail)]

    def _node(
        self, time: int, talon: int, table: int, held: int, heights: Heights, cells: Any, trail: Any
    ) -> Node:
        turned, idle = self.cards_turned(time), 0
        for since, _ in cells[0]:
            idle += min(self.talon_size, turned - self.cards_turned(since))
        cost = (
            turned
            + self._table_card * table.bit_count()
            + HELD_CARD * held.bit_count()
            + IDLE_CELL * idle
            + UNEVEN_FOUNDATIONS * sum([height * height for height in heights])
        )
        return cost, time, talon, table, held, heights, cells, trail
