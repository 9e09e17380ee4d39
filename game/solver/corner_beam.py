"""Beam search for the last pass of a corner game, played backwards from the win.

Cards come off the foundations onto the reserves, and go back to the stock as soon as they are
the latest dealt. Each card is one bit, the later dealt the higher, so a reserve is a mask and
takes any card whose bit is greater than that mask.
"""

from collections.abc import Generator
from heapq import nsmallest
from operator import itemgetter
from typing import Any

from game.rules import corner, engine
from game.rules.catalogue import BATCH, RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.proof import Heights, heights_of, kind_of, routes_of

# cost, cards still on the foundations, their heights, the reserves, trail
Node = tuple[int, int, Heights, tuple[int, ...], Any]


class CornerBeam:
    def __init__(self, position: Position) -> None:
        self._position = position
        cards: list[int] = []
        self._seats: list[tuple[int, int]] = []  # of the cards already placed: pile, cards beneath
        for pile, name in enumerate(RESERVES):
            first = len(cards)
            for card in position.piles[name]:
                self._seats.append((pile, (1 << len(cards)) - (1 << first)))
                cards.append(card)
        cards += reversed(position.piles["stock"])
        self._count = len(cards)
        self._floors, self._routes = heights_of(position), routes_of(position)
        # Lowest first: that foundation can go on down after its equals have had to stop.
        self._foundations = sorted(range(4), key=self._floors.__getitem__)
        self._copies = [0] * 26
        for index, card in enumerate(cards):
            self._copies[kind_of(position, card)] |= 1 << index
        batch = BATCH if position.game.batches else 1
        settled = len(self._seats) + corner.left_in_batch(position)
        # By the bit length of the cards on the foundations: the cards not yet back in the stock.
        self._dealt = [
            (1 << settled + max(0, -((settled - length) // batch)) * batch) - 1
            for length in range(len(cards) + 1)
        ]
        self._earlier = [0, *((1 << index) - 1 for index in range(len(cards)))]
        self._high = sum(1 << index for index, card in enumerate(cards) if card % 13 >= 6)
        self._low = sum(1 << index for index, card in enumerate(cards) if card % 13 <= 2)
        self.ran_dry = False  # the last search dropped nothing: a proof of loss, if it was thorough
        self.depth = 0  # cards that the last search took off the foundations

    def search(
        self, width: int, *, thorough: bool = False
    ) -> Generator[int, None, list[Move] | None]:
        """A thorough search tries every reserve for a card, and not just the tightest."""
        level: list[Node] = [(0, (1 << self._count) - 1, (13,) * 4, (0,) * 4, None)]
        self.ran_dry = True
        for depth in range(self._count):
            self.depth = depth
            children: dict[tuple[int, ...], Node] = {}
            for node in level:
                self._expand(node, children, 4 if thorough else 1)
                yield 1
            if not children:
                return None
            self.ran_dry = self.ran_dry and len(children) <= width
            level = nsmallest(width, children.values(), key=itemgetter(0))
        return self._forwards(level[0][4])

    def _expand(self, node: Node, children: dict[tuple[int, ...], Node], choices: int) -> None:
        _, home, heights, piles, trail = node
        tightest_first = sorted(range(4), key=piles.__getitem__, reverse=True)
        placed, tried = len(self._seats), set()
        for foundation in self._foundations:
            height = heights[foundation]
            kind = self._routes[foundation][height - 1]
            if height == self._floors[foundation] or kind in tried:
                continue
            tried.add(kind)
            lowered = (*heights[:foundation], height - 1, *heights[foundation + 1 :])
            unevenness = 2 * sum([each * each for each in lowered])
            cards = self._copies[kind] & home
            while cards:
                bit = cards & -cards
                cards ^= bit
                index, left = bit.bit_length() - 1, home ^ bit
                dealt = self._dealt[left.bit_length()]
                if index < placed:
                    pile, beneath = self._seats[index]
                    targets = [pile] if piles[pile] == beneath else []
                else:
                    targets = [pile for pile in tightest_first if piles[pile] < bit][:choices]
                for pile in targets:
                    after = [piles[0] & dealt, piles[1] & dealt, piles[2] & dealt, piles[3] & dealt]
                    after[pile] |= bit & dealt
                    in_order = sorted(after)
                    key = (left, *(after if placed else in_order))
                    if key not in children:
                        cost = self._crowding(left, in_order) + unevenness
                        children[key] = cost, left, lowered, tuple(after), (trail, index, pile)

    def _crowding(self, home: int, piles: list[int]) -> int:
        """Cards that one reserve after another is closed to. Weights tuned on deals 1-400."""
        earlier = self._earlier
        all_closed = home & earlier[piles[0].bit_length()]
        one_open = home & earlier[piles[1].bit_length()]
        return (
            115 * all_closed.bit_count()
            + 5 * (all_closed & self._high).bit_count()
            + 13 * one_open.bit_count()
            + 18 * (one_open & self._high).bit_count()
            - 5 * (one_open & self._low).bit_count()
            + 10 * (home & earlier[piles[2].bit_length()]).bit_count()
            + 3 * (home & earlier[piles[3].bit_length()]).bit_count()
            + 3 * home.bit_length()
        )

    def _forwards(self, trail: Any) -> list[Move]:
        pile_of = {}  # in the order that the cards go home
        while trail:
            trail, index, pile = trail
            pile_of[index] = RESERVES[pile]
        position, moves, dealt = self._position, [], len(self._seats)
        for index, reserve in pile_of.items():
            source = reserve
            while dealt <= index or corner.left_in_batch(position):
                if dealt == index and not position.game.batches:
                    source, dealt = "stock", dealt + 1
                    break
                moves.append(Move("stock", pile_of[dealt]))
                position, dealt = engine.play(position, moves[-1]), dealt + 1
            moves.append(engine.spelled_out(position, Move(source, "f")))
            position = engine.play(position, moves[-1])
        return moves
