"""Shapes on the table, measured in card widths from its top left corner."""

from collections.abc import Callable
from math import cos, radians, sin
from typing import Literal, NamedTuple

CARD_HEIGHT = 1.4
FULL_FACE_FROM = 78  # pixels: narrower cards trade their pips for a large index
BUTTON = 44.5  # pixels: the least size of a control, with a little to spare for rounding
LABEL = 16  # pixels: the height of a foundation's label
CAPTION = 28  # pixels: the least height of two lines of words


class Looks(NamedTuple):
    """The settings that a layout depends on."""

    left_handed: bool = False
    labels: bool = False  # each foundation has one, which says what it needs next
    large_index: bool = False

    @property
    def hand(self) -> int:
        return -1 if self.left_handed else 1

    @property
    def label_height(self) -> int:
        return LABEL if self.labels else 0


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
        self,
        size: tuple[float, float],
        looks: Looks,
        least: tuple[float, float],
        *columns: tuple[float, float],
    ) -> None:
        """`size` is in pixels. `least` is what the arrangement needs, in card widths.

        Buttons and words do not shrink with the cards. So each of the `columns` that has some is
        given as two heights: that of its cards, in card widths, and that of the rest, in pixels.
        """
        width, height = size
        beside_words = min(max(1, height - pixels) / cards for cards, pixels in columns)
        self.card_width = min(width / least[0], height / least[1], beside_words)  # pixels
        self.width, self.height = width / self.card_width, height / self.card_width
        self.compact = looks.large_index or self.card_width < FULL_FACE_FROM
        self.face = Face("row") if self.compact else Face()
        self.touch = BUTTON / self.card_width
        self.label = looks.label_height / self.card_width
        self.caption = CAPTION / self.card_width
        self.slots: dict[str, Box] = {}
        self.spreads: dict[str, Spread] = {}  # for the piles that are not squared up
        self.pads: dict[str, Box] = {}  # buttons that lie on the table
        self.tags: dict[str, Box] = {}  # by reserve, for its number, its band and its rating
        self.captions: dict[str, Box] = {}
        self.labels: dict[str, Box] = {}  # by foundation, if the player wants them
        self.mats: dict[str, Box] = {}  # by reserve: the corner of the table that is its own
        self.cat: Box | None = None  # where no card ever lies

    def add_label(self, foundation: str, half: int) -> None:
        """Above the foundation if `half` is -1, and below it if 1."""
        if self.label:
            slot = self.slots[foundation]
            y = slot.y + half * (CARD_HEIGHT + self.label) / 2
            self.labels[foundation] = Box(slot.x, y, 1, self.label)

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
