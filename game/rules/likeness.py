"""Moves that come to the same thing."""

from game.rules import engine
from game.rules.moves import Move
from game.rules.position import Position


def are_alike(position: Position, one: Move, other: Move) -> bool:
    """Whether these legal moves differ only in which of two like piles takes the card."""
    if one.kind != "card" or other.kind != "card":
        return one.kind == other.kind and engine.play(position, one) == engine.play(position, other)
    if one.source != other.source or one.target[0] != other.target[0]:
        return False
    if one.goes_home:
        return one == other or position.game.building != "aces and kings"
    if position.has_fixed_pick_up_ahead:
        return one == other
    return position.piles[one.target] == position.piles[other.target]
