"""Puss's first pass by the traditional bands and tips."""

from game.coach.choice import Choice
from game.coach.corner import policy, prospects, reasons
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import because, fact
from game.rules import corner, engine
from game.rules.bands import band_reserve
from game.rules.cards import rank
from game.rules.catalogue import RESERVES
from game.rules.moves import Move, redeal_in_order
from game.rules.position import Position
from game.solver.corner.sorting import can_be_sorted
from game.solver.corner.tables import home_moves


def choose(position: Position) -> Choice | None:
    """None where the tradition has nothing to say, or the win needs the solver.

    On a table that has strayed so far that the bands would risk the win, the win comes first.
    """
    if not position.game.has_first_pass_score or position.redeals_used:
        return None
    if len(position.piles["stock"]) <= 1 and not prospects.order_for(position, prospects.SURE):
        return None
    if homes := engine.home_moves(position):
        return Choice(homes[0], lambda: reasons.play(position, homes[0]))
    if not position.piles["stock"]:
        high_first = redeal_in_order("1234")
        if can_be_sorted(engine.play(position, high_first)):
            return Choice(high_first, lambda: reasons.pick_up(position, high_first, is_a_win=True))
        return policy.choose(position)
    card = position.piles["stock"][-1]
    move = Move("stock", band_reserve(card))
    if detour := _to_keep_a_card_free(position, move.target):
        return detour
    if prospects.after(position, move).risk:
        careful = policy.choose(position).move
        if not prospects.after(position, careful).risk:
            return Choice.stated(careful, because(Idea.CERTAIN_WIN, fact(Claim.BAND_IS_RISKY)))
    return Choice.stated(move, reasons.in_its_band(card))


def allows(position: Position, move: Move) -> bool:
    """Whether the move keeps to the bands, or is the traditional hint."""
    if (choice := choose(position)) is None:
        return False
    if choice.move.goes_home:
        return move.goes_home
    top = position.top("stock")
    return move == choice.move or (top is not None and move.target == band_reserve(top))


def _to_keep_a_card_free(position: Position, band: str) -> Choice | None:
    """Leave the plan when that lets a card go up at the end of this batch."""
    card, top = position.piles["stock"][-1], position.top(band)
    batch_over = position._replace(dealt=0)
    waiting = [move.source for move in home_moves(batch_over)]
    fits = any(card in corner.wanted(position, pile) for pile in position.game.foundations)
    is_last = position.left_in_batch == 1
    if top is None or band not in waiting or (fits and is_last):
        return None
    for reserve in sorted(RESERVES, key=lambda pile: abs(int(pile[1]) - int(band[1]))):
        move = Move("stock", reserve)
        if reserve not in waiting and _bands_still_win(engine.play(position, move)):
            return Choice.stated(move, because(Idea.KEEP_FREE, fact(Claim.LEAVES_THE_BANDS, top)))
    return None


def _bands_still_win(position: Position) -> bool:
    """Whether the second pass can be sorted if every card to come goes to its band."""
    piles = position.piles
    seen = {card for pile, cards in piles.items() if pile != "stock" for card in cards}
    # At worst they come lowest first.
    to_come = sorted(set(range(52)) - seen, key=rank)
    second_pass = [
        card
        for pile in RESERVES
        for card in (*piles[pile], *(each for each in to_come if band_reserve(each) == pile))
    ]
    return can_be_sorted(position._replace(piles={"stock": tuple(reversed(second_pass))}))
