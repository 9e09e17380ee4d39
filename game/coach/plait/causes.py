"""What a late move blocked, read off the win that it threw away."""

from collections.abc import Sequence
from itertools import takewhile

from game.coach.plait.plan_reasons import card_moves, holding
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Reason, because, fact
from game.rules import engine
from game.rules.cards import Card, twin_of
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import Move
from game.rules.position import Position


def what_it_blocked(position: Position, move: Move, win: Sequence[Move]) -> Reason:
    if move.kind != "card":
        return _by_turning(position, move, win)
    if move.goes_home:
        held = holding(position, move, win)
        if held.claim != Claim.WAITS_FOR_ITS_TWIN:
            return because(Idea.KNOWN_ORDER, held)
        return because(Idea.TWIN_FIRST, held._replace(claim=Claim.TOOK_THE_PLACE_OF_ITS_TWIN))
    card = position.piles[move.source][-1]
    crowded_out = _crowded_out(position, card, win)
    if crowded_out is None:
        return _the_win_s_first_card(position, win)
    if crowded_out == twin_of(card):
        pile = position.pile_of(crowded_out)
        return because(Idea.KNOWN_ORDER, fact(Claim.TOOK_THE_PLACE_OF_ITS_TWIN, card, pile=pile))
    return because(Idea.KNOWN_ORDER, fact(Claim.TOOK_THE_PLACE_OF, card, crowded_out))


def _by_turning(position: Position, move: Move, win: Sequence[Move]) -> Reason:
    before_it_turns = takewhile(lambda each: each.kind == "card", win)
    top = position.top("stock" if position.game.no_waste else "waste")
    table = engine.play_all(position, before_it_turns)
    if top is None or table.pile_of(top) == position.pile_of(top):
        return _the_win_s_first_card(position, win)
    if move.kind == "redeal":
        return because(Idea.KNOWN_ORDER, fact(Claim.REDEAL_TOOK_THE_NEXT, top))
    reason = because(Idea.KNOWN_ORDER, fact(Claim.COVERED_THE_NEXT, top))
    return reason.adding(fact(Claim.NO_REDEAL_IS_LEFT)) if position.redeals_left == 0 else reason


def _crowded_out(position: Position, kept: Card, win: Sequence[Move]) -> Card | None:
    """The first card that the win keeps in its last empty cell, before it moves `kept`."""
    for card, move, after in card_moves(position, win):
        if card == kept:
            return None
        if move.target in (*SIDES, *CORNERS):
            alike = SIDES if move.target in SIDES else CORNERS
            if all(after.piles[cell] for cell in alike):
                return card
    return None


def _the_win_s_first_card(position: Position, win: Sequence[Move]) -> Reason:
    card, _, _ = next(card_moves(position, win))
    return because(Idea.KNOWN_ORDER, fact(Claim.WIN_MOVES_FIRST, card))
