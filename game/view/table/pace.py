"""When each card of a turn or a deal sets off, so that the eye can follow."""

from collections.abc import Sequence

from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.position import Position

AFTER_A_DRAW, AFTER_A_MOVE = 60, 220  # milliseconds
LONGEST_RUN = 3000  # a longer one, such as the finish, is hurried to fit
DEAL, GATHERING = 800, 400  # until the last card sets off


def departures(positions: Sequence[Position], turn: Sequence[Move]) -> dict[Card, int]:
    """In milliseconds, and in order. `positions` are those before, between and after the moves."""
    times: dict[Card, int] = {}
    now = 0
    for before, move, after in zip(positions, turn, positions[1:], strict=False):
        if move.kind == "redeal":
            times |= {card: now + time for card, time in gathering(before, after).items()}
            now += GATHERING
            continue
        source = move.source or "stock"
        card, refill = before.piles[source][-1], after.top(source)
        times.pop(card, None)  # one that moves twice flies once, to where it ends
        times[card] = now
        if refill is not None and refill not in before.piles[source]:
            times[refill] = now
        now += AFTER_A_DRAW if move.kind == "draw" else AFTER_A_MOVE
    haste = max(1, now / LONGEST_RUN)
    return {card: round(time / haste) for card, time in times.items()}


def gathering(before: Position, after: Position) -> dict[Card, int]:
    """The cards that have gone to the stock, from the bottom of it up."""
    there = set(before.piles["stock"])
    return _one_by_one([card for card in after.piles["stock"] if card not in there], GATHERING)


def dealing(position: Position) -> dict[Card, int]:
    """Pile by pile, so that the plait is woven from side to side. The stock's own card is last."""
    laid_out = [card for pile, cards in position.piles.items() if pile != "stock" for card in cards]
    return _one_by_one([*laid_out, *position.piles["stock"][-1:]], DEAL)


def _one_by_one(cards: Sequence[Card], within: int) -> dict[Card, int]:
    return {card: within * index // max(1, len(cards) - 1) for index, card in enumerate(cards)}
