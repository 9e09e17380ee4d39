"""The plait beam for games whose sides refill at once.

A side card that fits need not be played until the next card goes on its foundation. Meanwhile
the side is a *window*: it could take any card that comes up on the waste. Which one it took is
decided in retrospect, when one of them is wanted or only one is left.
"""

from itertools import cycle
from operator import mul
from typing import NamedTuple

from game.rules.cards import face
from game.rules.position import Position
from game.solver.plait.beam import PASS, Node, PlaitBeam, Step, among_first
from game.solver.proof import Blockers, Heights
from game.solver.work import Work

# Costs, in cards turned. Tuned on deals 1-700, where different deals wanted different haste to
# clear the table, so successive searches take those costs in turn.
BLOCKER_COST = (0.5, 5, 0.5, 5, 2)
HELD_CARD, NARROW_WINDOW, UNEVEN_FOUNDATIONS = 4, 24, 0.08


class Open(NamedTuple):
    foundation: int  # building on it closes the window
    since: int
    cell: int


class Closed(NamedTuple):
    choices: int  # the cards that it may have taken
    cell: int


class Windows(NamedTuple):
    opened: tuple[Open, ...]
    closed: tuple[Closed, ...]
    cell_of: dict[int, int]  # each held card's, by its bit

    def without(self, cell: int) -> "Windows":
        opened = tuple(each for each in self.opened if each.cell != cell)
        closed = tuple(each for each in self.closed if each.cell != cell)
        return Windows(opened, closed, self.cell_of)


class AutomaticBeam(PlaitBeam[Windows]):
    is_eager = False

    def __init__(self, position: Position, blockers: Blockers) -> None:
        super().__init__(position, blockers)
        self._homes = [blockers.homes[face(card)] for card in self.loose]
        self._blocker_costs = cycle(BLOCKER_COST)

    def search(self, width: int) -> Work[list[Step]]:
        self._blocker_cost = next(self._blocker_costs)
        return super().search(width)

    def first_cells(self, position: Position, time: int) -> Windows:
        return Windows((), (), self.cell_of)

    def from_blockers(
        self, node: Node[Windows], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Windows]]:
        step = Step(self.blockers.cards[bit.bit_length() - 1], foundation, (), node.step)
        return self._settled(node._replace(blockers=node.blockers ^ bit, heights=raised), step)

    def from_cell(
        self, node: Node[Windows], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Windows]]:
        step = Step(self.loose[bit.bit_length() - 1], foundation, (), node.step)
        played = node._replace(held=node.held ^ bit, heights=raised)
        return self._settled(played, step, node.cells.cell_of[bit])

    def from_talon(
        self, node: Node[Windows], bit: int, foundation: int, raised: Heights
    ) -> list[Node[Windows]]:
        """A window took it when it came up, or else it is played when it next comes up."""
        time, windows, card = node.time, node.cells, self.loose[bit.bit_length() - 1]

        def played(now: int, cell: int | None) -> list[Node[Windows]]:
            others = windows if cell is None else windows.without(cell)
            after = Node(0, now, node.talon ^ bit, node.blockers, node.held, raised, others, None)
            step = Step(card, foundation, () if cell is None else ((cell, card),), node.step)
            return self._settled(after, step, cell)

        if takers := [(cards.bit_count(), cell) for cards, cell in windows.closed if cards & bit]:
            _, narrowest = min(takers)
            return played(time, narrowest)
        # Best is a window that is about to close anyway, and then the one opened last.
        best = min(
            (each for each in windows.opened if _came_up(each.since, time) & bit),
            key=lambda each: (each.foundation != foundation, -each.since, each.cell),
            default=None,
        )
        children = played(time, best.cell) if best else []
        turned, place = time % PASS, bit.bit_length()
        now = time - turned + place + (PASS if place < turned else 0)
        is_settled = children and best and (place < turned or best.foundation == foundation)
        if now >= self.deadline or is_settled:
            return children
        # By passing through the window on its foundation, the card keeps that open.
        through = next(
            (each.cell for each in windows.opened if each.foundation == foundation), None
        )
        return children + played(now, through)

    def _settled(
        self, node: Node[Windows], step: Step, opening: int | None = None
    ) -> list[Node[Windows]]:
        """Close the window on the foundation just built on; open one on the cell just played."""
        now, talon, held, fills = node.time, node.talon, node.held, step.fills
        opened, closed, cell_of = node.cells
        for window in opened:
            if window.foundation == step.foundation:
                opened = tuple(each for each in opened if each is not window)
                # The highest bit of the waste, which is its top card; 0 if it is empty.
                top = 1 << among_first(now % PASS, talon).bit_length() >> 1
                # With no waste it takes the stock's card, which is the talon's lowest bit.
                if choices := talon & _came_up(window.since, now) | top or talon & -talon:
                    closed = (*closed, Closed(choices, window.cell))
        index = 0  # a window with one choice left has taken that card, which may narrow others
        while index < len(closed):
            cards, cell = closed[index]
            cards &= talon
            if not cards:
                return []
            index += 1
            if cards.bit_count() == 1:
                closed, index = closed[: index - 1] + closed[index:], 0
                talon, held, cell_of = talon ^ cards, held | cards, {**cell_of, cards: cell}
                fills = (*fills, (cell, self.loose[cards.bit_length() - 1]))
        time = now - now % PASS + among_first(now % PASS, talon).bit_length()
        if opened and opened[-1].since > time:
            opened = tuple(Open(on, min(since, time), cell) for on, since, cell in opened)
        if opening is not None:
            opened = (*opened, Open(step.foundation, time, opening))
        cost = (
            self.cards_turned(time)
            + self._blocker_cost * node.blockers.bit_count()
            + self._side_cost(talon, held, node.heights, closed)
        )
        step = Step(step.card, step.foundation, fills, step.earlier)
        windows = Windows(opened, closed, cell_of)
        return [Node(cost, time, talon, node.blockers, held, node.heights, windows, step)]

    def _side_cost(
        self, talon: int, held: int, heights: Heights, closed: tuple[Closed, ...]
    ) -> float:
        """A side costs more the longer its card must wait, or the fewer cards it could hold."""
        cost = UNEVEN_FOUNDATIONS * sum(map(mul, heights, heights))
        for window in closed:
            cost += NARROW_WINDOW / (4 + (window.choices & talon).bit_count())
        while held:  # each card in turn: take the lowest bit, and then drop it
            (first, place), (second, other) = self._homes[(held & -held).bit_length() - 1]
            # Modulo 32, a foundation that is already past the card seems far away.
            cost += HELD_CARD + min((place - heights[first]) % 32, (other - heights[second]) % 32)
            held &= held - 1
        return cost


def _came_up(since: int, now: int) -> int:
    """The talon's places that have been the top of the waste between two times."""
    if now - since >= PASS:
        return -1  # which has every bit set
    onwards, so_far = -1 << max(0, since % PASS - 1), (1 << now % PASS) - 1
    # Across a redeal, they are the end of one pass and the start of the next.
    return onwards & so_far if since // PASS == now // PASS else onwards | so_far
