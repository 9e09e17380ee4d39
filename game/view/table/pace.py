"""When each card of a turn sets off, so that the eye can follow a run of automatic moves."""

from collections.abc import Sequence

from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.position import Position

AFTER_A_DRAW, AFTER_A_MOVE = 60, 220  # milliseconds
LONGEST_RUN = 3000  # a longer one, such as the finish, is hurried to fit


def departures(positions: Sequence[Position], turn: Sequence[Move]) -> dict[Card, int]:
    """In milliseconds, and in order. `positions` are those before, between and after the moves."""
    times: dict[Card, int] = {}
    now = 0
    for before, move, after in zip(positions, turn, positions[1:], strict=False):
        if move.kind == "redeal":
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
