"""How long a plait-family card must wait before it can go home."""

from typing import NamedTuple

from game.rules.cards import Card, face
from game.rules.catalogue import SIDES
from game.rules.plait import ranks_from_home
from game.rules.position import Position
from game.solver.proof import Blockers, each_direction, find_jam, heights_of

BURIED = 2  # a card buried in the plait delays as much as two in the pack


class Wait(NamedTuple):
    cost: int
    faces: tuple[int, ...]  # that must go home first
    after_twin: bool = False  # its twin is at hand, and is taken to have the nearer place
    is_the_long_way: bool = False  # another foundation or direction needs fewer cards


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
            waits.append(Wait(sum(map(delay, faces)), faces))
    if is_at_hand(face(card)) and max(waits) != min(waits):
        return max(waits)._replace(after_twin=True)
    return min(waits)
