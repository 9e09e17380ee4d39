"""The plait beam for games whose sides refill at once.

A side card that fits need not be played until the next card goes on its foundation. Meanwhile
the side is a *window*: it could take any card that comes up on the waste. Which one it took is
decided in retrospect, when one of them is wanted or only one is left.
"""

from collections.abc import Generator
from itertools import cycle
from operator import mul

from game.rules.cards import face
from game.rules.position import Position
from game.solver.plait_beam import PASS, Node, PlaitBeam, Step
from game.solver.proof import Heights, Table

# Costs, in cards turned. Tuned on deals 1-700, where different deals wanted different haste to
# clear the table, so successive searches take those costs in turn.
TABLE_CARD = (0.5, 5, 0.5, 5, 2)
HELD_CARD, NARROW_WINDOW, UNEVEN_FOUNDATIONS = 4, 24, 0.08

Open = tuple[tuple[int, int, int], ...]  # (foundation, open since, cell)
Closed = tuple[tuple[int, int], ...]  # (the cards it may have taken, cell)


class AutomaticBeam(PlaitBeam):
    """A node's cells are its open windows, its closed ones, and the cell of each held card."""

    is_eager = False

    def __init__(self, position: Position, table: Table) -> None:
        super().__init__(position, table)
        self._homes = [table.homes[face(card)] for card in self.loose]
        self._table_costs = cycle(TABLE_CARD)

    def search(self, width: int) -> Generator[int, None, list[Step] | None]:
        self._table_card = next(self._table_costs)
        return super().search(width)

    def first_cells(self, position: Position, time: int) -> tuple[Open, Closed, dict[int, int]]:
        return (), (), self.cell_of

    def from_table(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]:
        _, time, talon, table, held, _, cells, trail = node
        step = trail, self.table.cards[bit.bit_length() - 1], foundation, ()
        return self._settled((0, time, talon, table ^ bit, held, raised, cells, step), time)

    def from_cell(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]:
        _, time, talon, table, held, _, cells, trail = node
        step = trail, self.loose[bit.bit_length() - 1], foundation, ()
        return self._settled(
            (0, time, talon, table, held ^ bit, raised, cells, step), time, cells[2][bit]
        )

    def from_talon(self, node: Node, bit: int, foundation: int, raised: Heights) -> list[Node]:
        _, time, talon, table, held, _, (opened, closed, cell_of), trail = node
        card, rest = self.loose[bit.bit_length() - 1], talon ^ bit

        def taken_by(cell: int, now: int) -> list[Node]:
            others = (
                tuple(each for each in opened if each[2] != cell),
                tuple(each for each in closed if each[1] != cell),
            )
            step = trail, card, foundation, ((cell, card),)
            return self._settled(
                (0, now, rest, table, held, raised, (*others, cell_of), step), now, cell
            )

        if narrowest := [(cards.bit_count(), cell) for cards, cell in closed if cards & bit]:
            return taken_by(min(narrowest)[1], time)
        windows = [
            (on != foundation, -since, cell)
            for on, since, cell in opened
            if _came_up(since, time) & bit
        ]
        children = taken_by(min(windows)[2], time) if windows else []
        turned, place = time % PASS, bit.bit_length()
        now = time - turned + place + (PASS if place < turned else 0)
        if now >= self.deadline or (children and (place < turned or not min(windows)[0])):
            return children
        for on, _, cell in opened:
            if on == foundation:  # the card passing through keeps this window open
                return children + taken_by(cell, now)
        step = trail, card, foundation, ()
        return children + self._settled((0, now, rest, table, held, raised, node[6], step), now)

    def _settled(self, node: Node, now: int, opening: int | None = None) -> list[Node]:
        """Close the window on the foundation just built on; open one on the cell just played."""
        _, _, talon, table, held, heights, (opened, closed, cell_of), step = node
        trail, card, foundation, fills = step
        for on, since, cell in opened:
            if on == foundation:
                opened = tuple(each for each in opened if each[0] != on)
                top = 1 << (talon & (1 << now % PASS) - 1).bit_length() >> 1
                if choices := talon & _came_up(since, now) | top or talon & -talon:
                    closed = (*closed, (choices, cell))
        index = 0  # a window with one choice left has taken that card, which may narrow others
        while index < len(closed):
            cards, cell = closed[index]
            cards &= talon
            if not cards:
                return []
            index += 1
            if not cards & cards - 1:
                closed, index = closed[: index - 1] + closed[index:], 0
                talon, held, cell_of = talon ^ cards, held | cards, {**cell_of, cards: cell}
                fills = (*fills, (cell, self.loose[cards.bit_length() - 1]))
        time = now - now % PASS + (talon & (1 << now % PASS) - 1).bit_length()
        if opened and opened[-1][1] > time:
            opened = tuple((on, min(since, time), cell) for on, since, cell in opened)
        if opening is not None:
            opened = (*opened, (foundation, time, opening))
        cost = (
            self.cards_turned(time)
            + self._table_card * table.bit_count()
            + self._side_cost(talon, held, heights, closed)
        )
        step = trail, card, foundation, fills
        return [(cost, time, talon, table, held, heights, (opened, closed, cell_of), step)]

    def _side_cost(self, talon: int, held: int, heights: Heights, closed: Closed) -> float:
        """A side costs more the longer its card must wait, or the fewer cards it could hold."""
        cost = UNEVEN_FOUNDATIONS * sum(map(mul, heights, heights))
        for cards, _ in closed:
            cost += NARROW_WINDOW / (4 + (cards & talon).bit_count())
        while held:
            (first, place), (second, other) = self._homes[(held & -held).bit_length() - 1]
            cost += HELD_CARD + min((place - heights[first]) % 32, (other - heights[second]) % 32)
            held &= held - 1
        return cost


def _came_up(since: int, now: int) -> int:
    """The talon's places that have been the top of the waste between two times."""
    if now - since >= PASS:
        return -1
    onwards, so_far = -1 << max(0, since % PASS - 1), (1 << now % PASS) - 1
    return onwards & so_far if since // PASS == now // PASS else onwards | so_far
