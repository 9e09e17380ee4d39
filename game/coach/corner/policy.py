"""Choosing a corner-family move without knowing the order of the stock."""

from functools import partial

from game.coach.choice import Choice
from game.coach.corner import reasons
from game.coach.corner.method import PICK_UP
from game.coach.corner.prospects import best, order_for, piles_needed
from game.rules import engine
from game.rules.bands import band_reserve
from game.rules.catalogue import RESERVES
from game.rules.moves import Move, redeal_in_order
from game.rules.position import Position
from game.solver.corner.sorting import can_be_sorted
from game.solver.corner.tables import home_moves, ways_home, ways_to_place


def _pick_up(position: Position) -> Move:
    """The method's order, if that is sure to win."""
    if not position.game.fixed_pick_up and can_be_sorted(engine.play(position, PICK_UP)):
        return PICK_UP
    return redeal_in_order(str(order_for(position, piles_needed(position))))


def choose(position: Position) -> Choice:
    """Play home if the best table comes of that; otherwise place the card where it does."""
    if homes := home_moves(position):
        lines = list(ways_home(position))
        plays = best(position, lines).moves if len(lines) > 1 else lines[0][0]
        if plays or not position.piles["stock"]:
            move = (plays or homes)[0]
            return Choice(move, partial(reasons.play, position, move))
    if not position.piles["stock"]:
        move = _pick_up(position)
        return Choice(move, partial(reasons.pick_up, position, move, is_a_win=False))
    # Between equals, the nearest to the card's traditional reserve wins.
    band = int(band_reserve(position.piles["stock"][-1])[1])
    reserves = tuple(sorted(RESERVES, key=lambda pile: abs(int(pile[1]) - band)))
    prospect = best(position, ways_to_place(position, reserves))
    first, *then = prospect.moves
    direct = engine.spelled_out(position, Move("stock", "f"))
    if any(move.source == first.target for move in then) and not engine.refusal(position, direct):
        return Choice(direct, partial(reasons.play, position, direct))
    return Choice(first, partial(reasons.placing, position, prospect))
