"""The shower of suits that greets a win."""

from game.rules.cards import SUITS
from game.view.faces import suit_icon

PIECES = 56


def confetti_markup() -> str:
    """Steps by irrational fractions scatter the pieces evenly, with no chance involved."""
    return "".join(
        f'<i class="suit-{SUITS[piece % 4]}" style="--x:{piece * 0.618034 % 1:.3f};'
        f'--lag:{piece * 0.754878 % 1:.3f};--spin:{piece * 0.569840 % 1:.3f}">'
        f"{suit_icon(piece % 4)}</i>"
        for piece in range(PIECES)
    )
