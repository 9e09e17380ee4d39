"""Moves and their notation."""

from typing import Literal, NamedTuple

from game.rules.catalogue import CORNERS, FOUNDATIONS, RESERVES, SIDES
from game.words import _

ANY_FOUNDATION = "f"
_PILES = {"stock", "waste", "plait", *RESERVES, *CORNERS, *SIDES, *FOUNDATIONS}


class MalformedMoveError(ValueError):
    """The text is not a move in any game."""


class IllegalMoveError(ValueError):
    """The rules refuse this move here; the message tells the player why."""


class Move(NamedTuple):
    source: str = ""
    target: str = ""
    kind: Literal["card", "draw", "redeal"] = "card"
    order: str = ""  # of the reserves in a redeal, such as "3142"

    def __str__(self) -> str:
        if self.kind == "card":
            return f"{self.source}-{self.target}"
        return f"{self.kind}:{self.order}" if self.order else self.kind

    @property
    def goes_home(self) -> bool:
        return self.target.startswith("f")


DRAW = Move(kind="draw")
REDEAL = Move(kind="redeal")


def redeal_in_order(order: str) -> Move:
    return Move(kind="redeal", order=order)


def parse_move(text: str) -> Move:
    text = text.lower()
    if text == "draw":
        return DRAW
    if text == "redeal":
        return REDEAL
    if text.startswith("redeal:"):
        order = text.removeprefix("redeal:")
        if sorted(order) != list("1234"):
            raise MalformedMoveError(
                _("a redeal names each of the four reserves once: redeal:3142")
            )
        return redeal_in_order(order)
    source, _dash, target = text.partition("-")
    if source not in _PILES or (target not in _PILES and target != ANY_FOUNDATION):
        raise MalformedMoveError(_("this is not a move; moves look like stock-r1, s2-f3 or draw"))
    return Move(source, target)
