"""The plait beam for games in which the player fills the sides.

They are filled in retrospect: a card that has gone by can be played if some side has stood empty
since then. Cells 0-7 are the sides; corners that the plait no longer needs count down from 11.
"""

from typing import NamedTuple

from game.rules.catalogue import SIDES
from game.rules.position import Position
from game.solver.plait.beam import PASS, Node, PlaitBeam, Step, among_first
from game.solver.proof import Blockers, Heights

LAST_CELL = 11
MOST_LIFTED = 2  # waste cards put on the sides to reach one beneath
# Costs, in cards turned. Tuned on deals 1-200.
BLOCKER_COST, FORT_BLOCKER_COST, HELD_CARD, IDLE_CELL, UNEVEN_FOUNDATIONS = 2, 8, 3, -0.03, 0.16


class Empty(NamedTuple):
    since: int
    cell: int


class Cells(NamedTuple):
    empty: tuple[Empty, ...]  # the longest empty first
    cell_of: dict[int, int]  # each held card's, by its bit


class SideBeam(PlaitBeam[Cells]):
    def __init__(self, position: Position, blockers: Blockers) -> None:
        self._reuses_corners = position.game.corners != "refilled"
        self._blocker_cost = (
            FORT_BLOCKER_COST if position.game.building == "aces and kings" else BLOCKER_COST
        )
        super().__init__(position, blockers)

    def first_cells(self, position: Position, time: int) -> Cells:
        cells = [cell for cell, side in enumerate(SIDES) if not position.piles[side]]
        if self._reuses_corners:
            cells += range(len(SIDES) + len(self.blockers.cards), LAST_CELL + 1)
        return Cells(tuple(Empty(time, cell) for cell in cells), self.cell_of)

    def from_blockers(
        self, node: Node[Cells], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Cells]]:
        cells = node.cells
        # With four cards or fewer on the table, each one played leaves a corner spare.
        if self._reuses_corners and (cell := 7 + node.blockers.bit_count()) <= LAST_CELL:
            cells = Cells((*cells.empty, Empty(node.time, cell)), cells.cell_of)
        step = Step(self.blockers.cards[bit.bit_length() - 1], foundation, (), node.step)
        return [
            self._node(node.time, node.talon, node.blockers ^ bit, node.held, raised, cells, step)
        ]

    def from_cell(
        self, node: Node[Cells], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Cells]]:
        empty, cell_of = node.cells
        cells = Cells((*empty, Empty(node.time, cell_of[bit])), cell_of)
        step = Step(self.loose[bit.bit_length() - 1], foundation, (), node.step)
        return [
            self._node(node.time, node.talon, node.blockers, node.held ^ bit, raised, cells, step)
        ]

    def from_talon(
        self, node: Node[Cells], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Cells]]:
        """It was put in a cell when it last went by, or else it is reached in the talon."""
        time, held, (empty, cell_of) = node.time, node.held, node.cells
        turned, place = time % PASS, bit.bit_length()
        card, talon, children = self.loose[place - 1], node.talon ^ bit, []
        went_by = time - turned + place - (PASS if place > turned else 0)
        if place != turned and empty and empty[0].since <= went_by:
            index = len(empty) - 1  # the latest that will do, to spare those that reach further
            while empty[index].since > went_by:
                index -= 1
            cell = empty[index].cell
            cells = Cells((*empty[:index], *empty[index + 1 :], Empty(time, cell)), cell_of)
            step = Step(card, foundation, ((cell, card),), node.step)
            children.append(self._node(time, talon, node.blockers, held, raised, cells, step))
            if place < turned:
                return children
        time += among_first(place, talon).bit_length() - turned  # at the card beneath it
        fills = []
        if place < turned:  # it is buried in the waste
            above = among_first(turned, talon) >> place << place  # the shifts clear those below it
            if above.bit_count() > min(len(empty), MOST_LIFTED):
                time, above = time + PASS, 0
                if time >= self.deadline:
                    return children
            held, talon = held | above, talon ^ above
            while above:
                lid = 1 << above.bit_length() - 1  # the highest bit: the waste's top card
                cell, empty, above = empty[-1].cell, empty[:-1], above ^ lid
                cell_of = {**cell_of, lid: cell}
                fills.append((cell, self.loose[lid.bit_length() - 1]))
        if empty and empty[-1].since > time:
            empty = tuple(Empty(min(since, time), cell) for since, cell in empty)
        step, cells = Step(card, foundation, tuple(fills), node.step), Cells(empty, cell_of)
        return [*children, self._node(time, talon, node.blockers, held, raised, cells, step)]

    def _node(
        self,
        time: int,
        talon: int,
        blockers: int,
        held: int,
        heights: Heights,
        cells: Cells,
        step: Step,
    ) -> Node[Cells]:
        turned, idle = self.cards_turned(time), 0
        for each in cells.empty:
            idle += min(self.talon_size, turned - self.cards_turned(each.since))
        cost = (
            turned
            + self._blocker_cost * blockers.bit_count()
            + HELD_CARD * held.bit_count()
            + IDLE_CELL * idle
            + UNEVEN_FOUNDATIONS * sum([height * height for height in heights])
        )
        return Node(cost, time, talon, blockers, held, heights, cells, step)
