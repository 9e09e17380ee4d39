"""Puss's redeal while it is half made: the reserves go onto the stock one at a time."""

from typing import NamedTuple

from game.rules.moves import Move, redeal_in_order
from game.rules.position import Position


class PickUp(NamedTuple):
    before: Position
    shown: Position  # with the reserves that have been taken lying on the stock
    taken: str  # their numbers, in order
    usual_order: str  # in which any others follow

    def with_taken(self, taken: str) -> "PickUp":
        shown = self.before.after_redeal([f"r{digit}" for digit in taken])
        return self._replace(
            shown=shown._replace(redeals_used=self.before.redeals_used), taken=taken
        )

    def toggled(self, digit: str) -> "PickUp":
        """Takes that reserve, or puts it back with any that were taken after it."""
        earlier, is_taken, _later = self.taken.partition(digit)
        return self.with_taken(earlier if is_taken else earlier + digit)

    @property
    def left(self) -> list[str]:
        """The numbers of the reserves that still have cards."""
        return [digit for digit in self.usual_order if self.shown.piles[f"r{digit}"]]

    @property
    def move(self) -> Move:
        return redeal_in_order("".join(dict.fromkeys(self.taken + self.usual_order)))
