"""Shapes on the table, measured in card widths from its top left corner."""

from collections.abc import Callable
from math import cos, radians, sin
from typing import Literal, NamedTuple

CARD_HEIGHT = 1.4
FULL_FACE_FROM = 78  # pixels: narrower cards trade their pips for a large index
TOUCH = 44  # pixels: the least size of a control


class Face(NamedTuple):
    """How a card is printed, so that its index lies in the part left uncovered."""

    arrangement: Literal["corners", "row", "column"] = "corners"
    right: bool = False
    size: int = 32  # of the rank, in hundredths of a card width


class Box(NamedTuple):
    """By its centre."""

    x: float
    y: float
    width: float = 1
    height: float = CARD_HEIGHT

    def overlap(self, other: "Box") -> float:
        across = (self.width + other.width) / 2 - abs(self.x - other.x)
        down = (self.height + other.height) / 2 - abs(self.y - other.y)
        across, down = min(across, self.width, other.width), min(down, self.height, other.height)
        return max(0, across) * max(0, down)


class Spot(NamedTuple):
    """Where one card lies, by its centre."""

    x: float
    y: float
    face: Face
    angle: float = 0  # degrees, clockwise

    def covers(self, x: float, y: float) -> bool:
        turn, dx, dy = radians(self.angle), x - self.x, y - self.y
        across, down = dx * cos(turn) + dy * sin(turn), dy * cos(turn) - dx * sin(turn)
        return abs(across) <= 0.5 and abs(down) <= CARD_HEIGHT / 2


Spread = Callable[[int], list[Spot]]


class Layout:
    """One game on one size of table."""

    def __init__(
        self, width: float, height: float, least: tuple[float, float], stack: tuple[float, int]
    ) -> None:
        """`least` is the width and height that the arrangement needs, in card widths.

        Buttons do not shrink with the cards. `stack` is the height of the cards that lie in a
        column with buttons, and the number of those buttons.
        """
        beside_buttons = (height - stack[1] * (TOUCH + 0.5)) / stack[0]
        self.card_width = min(width / least[0], height / least[1], beside_buttons)  # pixels
        self.width, self.height = width / self.card_width, height / self.card_width
        self.compact = self.card_width < FULL_FACE_FROM
        self.face = Face("row") if self.compact else Face()
        self.touch = (TOUCH + 0.5) / self.card_width
        self.slots: dict[str, Box] = {}
        self.spreads: dict[str, Spread] = {}  # for the piles that are not squared up
        self.pads: dict[str, Box] = {}  # buttons that lie on the table
        self.captions: dict[str, Box] = {}

    def spots(self, pile: str, count: int) -> list[Spot]:
        if pile in self.spreads:
            return self.spreads[pile](count)
        return [Spot(self.slots[pile].x, self.slots[pile].y, self.face)] * count

    def area(self, pile: str, count: int) -> Box:
        """A box round the pile's place and its cards."""
        slot = self.slots[pile]
        if pile not in self.spreads or pile == "plait":
            return slot
        points = [(spot.x, spot.y) for spot in self.spots(pile, count)] + [(slot.x, slot.y)]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        across, down = max(xs) - min(xs), max(ys) - min(ys)
        return Box(min(xs) + across / 2, min(ys) + down / 2, across + 1, down + CARD_HEIGHT)
