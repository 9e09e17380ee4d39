"""A win: the cards leave their foundations, make three figures, and come back.

In Puss they fan out in the corners and change places, as in the children's game. In the plait games
they weave a braid. A win that beats par ends with a star. static/motion.css has the timing.
"""

from cmath import phase, rect
from collections.abc import Iterator
from math import cos, degrees, pi, sin, tau
from typing import NamedTuple

from game.rules.cards import Card
from game.rules.options import PerFamily
from game.rules.position import Position
from game.view.table.geometry import Layout

_FIGURES = ("first", "second", "third", "star")
_FANS_OUT = PerFamily(corner=True, plait=False)


class Pose(NamedTuple):
    place: complex  # from the middle of the table, in card widths
    angle: float  # degrees
    scale: float = 1


def dance(layout: Layout, position: Position) -> Iterator[tuple[Card, str]]:
    """Each card with its CSS variables."""
    count = position.cards_home
    for turn, pile in enumerate(position.game.foundations):
        slot = layout.slots[pile]
        home = complex(slot.x - layout.width / 2, slot.y - layout.height / 2)
        for height, card in enumerate(position.piles[pile]):
            share = (13 * turn + height) / count
            if _FANS_OUT.of(position.game):
                poses = [_in_a_fan(layout, turn, step, height / 12) for step in range(3)]
            else:
                poses = [_in_a_braid(layout, share, step) for step in range(3)]
            named = zip(_FIGURES, [*poses, _on_a_star(layout, share)], strict=True)
            variables = [f"--{name}:{_transform(pose, home, layout)}" for name, pose in named]
            yield card, ";".join([*variables, f"--lag:{25 * (12 - height) + 20 * turn}ms"])


def _transform(pose: Pose, home: complex, layout: Layout) -> str:
    shift = (pose.place - home) * layout.card_width
    place = f"translate({shift.real:.0f}px,{shift.imag:.0f}px)"
    return f"{place}rotate({pose.angle:.0f}deg)scale({pose.scale:.2f})"


def _in_a_fan(layout: Layout, foundation: int, step: int, share: float) -> Pose:
    """Each fan opens towards the middle, and moves on one corner clockwise at every step."""
    corner = (0, 1, 3, 2)[foundation] + step
    across, down = ((-1, -1), (1, -1), (1, 1), (-1, 1))[corner % 4]
    pivot = complex(across * (layout.width / 2 - 0.6), down * (layout.height / 2 - 0.6))
    direction = (corner + share) * pi / 2
    reach = min(layout.width, layout.height) / 3.4
    return Pose(pivot + rect(reach, direction), degrees(direction) + 90)


def _in_a_braid(layout: Layout, share: float, step: int) -> Pose:
    """Three strands along the longer side of the table. Each step weaves them a little further."""
    length, breadth = sorted((layout.width, layout.height), reverse=True)
    strand, along = divmod(3 * share, 1)
    wave, swing = tau * (1.25 * along + strand / 3 + step / 4), breadth / 5
    place = complex((along - 0.5) * (length - 1.6), swing * sin(wave))
    heading = complex(length - 1.6, 1.25 * tau * swing * cos(wave))
    turned = 1j if layout.height > layout.width else 1
    return Pose(place * turned, degrees(phase(heading * turned)) + 90, 0.6)


def _on_a_star(layout: Layout, share: float) -> Pose:
    radius = min(layout.width, layout.height) / 2 - 0.3
    edge, along = divmod(10 * share, 1)
    start, end = (
        rect(radius * (0.42 if point % 2 else 1), tau * point / 10 - pi / 2)
        for point in (edge, edge + 1)
    )
    place = start + (end - start) * along + 0.09j * radius  # a star's middle is below its centre
    return Pose(place, 360 + degrees(phase(end - start)) + 90, min(0.8, radius / 5.5))
