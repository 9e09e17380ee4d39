"""How long a plait-family card must wait before it can go home."""

from typing import NamedTuple

from game.rules.cards import Card, face
from game.rules.catalogue import SIDES
from game.rules.plait import ranks_from_home
from game.rules.position import Position
from game.solver.proof import Blockers, each_direction, find_jam, heights_of

BURIED = 2  # a card buried in the plait delays as much as two in the pack
WAIT_WORTH_PARKING, PER_EMPTY_CELL = 0.8, 0.9  # in cards; tuned on deals 1-200
FULL_STOCK = 70  # about as many cards as a first pass begins with


class Wait(NamedTuple):
    cost: int
    faces: tuple[int, ...]  # that must go home first
    after_twin: bool = False  # its twin is at hand, and is taken to have the nearer place
    is_the_long_way: bool = False  # another foundation or direction needs fewer cards
    free: tuple[int, ...] = ()  # those of `faces` that are at hand, and so cost nothing
    buried: tuple[int, ...] = ()  # those that can only come from the plait


def longest_wait(empty_cells: int, cards_to_come: int) -> float:
    """That is worth a cell. The more are empty, and the later in the pass, the longer."""
    return WAIT_WORTH_PARKING + PER_EMPTY_CELL * empty_cells - cards_to_come / FULL_STOCK


def wait_for(position: Position, card: Card) -> Wait:
    """The order of the stock is not read: only the face-up cards are."""
    directions = each_direction(position)
    if len(directions) > 1:
        directions = [each for each in directions if not find_jam(each)] or directions
    wait = min(_wait_going_one_way(directed, card) for directed in directions)
    return wait._replace(is_the_long_way=len(wait.faces) > ranks_from_home(position, card))


def _wait_going_one_way(position: Position, card: Card) -> Wait:
    piles, blockers, heights = position.piles, Blockers(position), heights_of(position)
    free = blockers.free(blockers.whole)
    on_sides = [face(each) for side in SIDES for each in piles[side]]
    gone_by = [face(each) for each in piles.get("waste", ())]

    def is_at_hand(wanted: int) -> bool:
        return bool(blockers.copies[wanted] & free) or wanted in on_sides

    def delay(wanted: int) -> int:
        if is_at_hand(wanted):
            return 0
        not_home = sum(heights[other] <= place for other, place in blockers.homes[wanted])
        still_to_come = not_home - blockers.copies[wanted].bit_count() - gone_by.count(wanted)
        return BURIED if blockers.copies[wanted] and not still_to_come else 1

    waits = []
    for foundation, place in blockers.homes[face(card)]:
        if heights[foundation] <= place:
            faces = blockers.routes[foundation][heights[foundation] : place]
            delays = {each: delay(each) for each in faces}
            at_hand = tuple(each for each in faces if delays[each] == 0)
            buried = tuple(each for each in faces if delays[each] == BURIED)
            waits.append(Wait(sum(delays.values()), faces, free=at_hand, buried=buried))
    if is_at_hand(face(card)) and max(waits) != min(waits):
        return max(waits)._replace(after_twin=True)
    return min(waits)
