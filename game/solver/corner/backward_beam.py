"""Beam search for the last pass of a corner game, played backwards from the win.

In a win, every card goes from the stock to a reserve and from there home. Run in reverse, a card
comes off a foundation onto a reserve, and returns to the stock once no later card is out. It may
only land on cards that were dealt before it.

Each card is one bit, the later dealt the higher. A reserve is the mask of its cards, so it takes
a card exactly when that card's bit is greater than the mask.
"""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from game.rules import engine
from game.rules.catalogue import BATCH, RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.beam import Reached, beam_search
from game.solver.proof import Heights, heights_of, kind_of, routes_of
from game.solver.work import Work


class Step(NamedTuple):
    card: int  # its bit's index
    reserve: int
    later: "Step | None"  # the card that goes home after it


class Node(NamedTuple):
    cost: int
    home: int  # the cards still on the foundations
    heights: Heights
    reserves: tuple[int, ...]
    step: Step | None


class BackwardBeam:
    def __init__(self, position: Position) -> None:
        self._position = position
        cards: list[int] = []
        self._seats: list[tuple[int, int]] = []  # of the cards already placed: pile, cards beneath
        for pile, name in enumerate(RESERVES):
            first = len(cards)
            for card in position.piles[name]:
                beneath = (1 << len(cards)) - (1 << first)  # the bits from `first` up to this one
                self._seats.append((pile, beneath))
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
        settled = len(self._seats) + position.left_in_batch
        # By the bit length of the cards on the foundations: the cards not yet back in the stock.
        # They go back in whole batches, so the count is rounded up.
        self._dealt = [
            (1 << settled + max(0, -((settled - length) // batch)) * batch) - 1
            for length in range(len(cards) + 1)
        ]
        # By a reserve's bit length: the cards dealt before its top card, which it cannot take.
        self._earlier = [0, *((1 << index) - 1 for index in range(len(cards)))]
        self._high = sum(1 << index for index, card in enumerate(cards) if card % 13 >= 6)
        self._low = sum(1 << index for index, card in enumerate(cards) if card % 13 <= 2)
        self.reached = Reached[Node]([], 0, dropped_any=True)  # by the last search

    def search(self, width: int, *, thorough: bool = False) -> Work[list[Move] | None]:
        """A thorough search tries every reserve for a card, and not just the tightest.

        If it finds nothing and drops nothing, that is a proof of loss.
        """
        won = Node(0, (1 << self._count) - 1, (13,) * 4, (0,) * 4, None)
        expand = partial(self._take_a_card_back, 4 if thorough else 1)
        self.reached = yield from beam_search([won], expand, depth=self._count, width=width)
        return self._forwards(self.reached.nodes[0].step) if self.reached.nodes else None

    def _take_a_card_back(self, choices: int, node: Node, children: dict[Hashable, Node]) -> int:
        home, heights, piles = node.home, node.heights, node.reserves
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
                bit = cards & -cards  # the lowest bit: each copy in turn
                cards ^= bit
                index, left = bit.bit_length() - 1, home ^ bit
                dealt = self._dealt[left.bit_length()]
                if index < placed:  # it can only go back to where it lies on the real table
                    pile, beneath = self._seats[index]
                    targets = [pile] if piles[pile] == beneath else []
                else:
                    targets = [pile for pile in tightest_first if piles[pile] < bit][:choices]
                for pile in targets:
                    # Masking with `dealt` returns the latest cards to the stock.
                    after = [piles[0] & dealt, piles[1] & dealt, piles[2] & dealt, piles[3] & dealt]
                    after[pile] |= bit & dealt
                    in_order = sorted(after)
                    key = (left, *(after if placed else in_order))
                    if key not in children:
                        cost = self._crowding(left, in_order) + unevenness
                        step = Step(index, pile, node.step)
                        children[key] = Node(cost, left, lowered, tuple(after), step)
        return 1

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

    def _forwards(self, step: Step | None) -> list[Move]:
        """The real moves: deal until the next card to go home is out, and play it."""
        pile_of = {}  # in the order that the cards go home
        while step:
            pile_of[step.card], step = RESERVES[step.reserve], step.later
        position, moves, dealt = self._position, [], len(self._seats)
        for index, reserve in pile_of.items():
            source = reserve
            while dealt <= index or position.left_in_batch:
                if dealt == index and not position.game.batches:
                    source, dealt = "stock", dealt + 1
                    break
                moves.append(Move("stock", pile_of[dealt]))
                position, dealt = engine.play(position, moves[-1]), dealt + 1
            moves.append(engine.spelled_out(position, Move(source, "f")))
            position = engine.play(position, moves[-1])
        return moves
