"""Grading a deal by how a ladder of fair players does on it."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from game.coach.advice import play_out
from game.coach.players import Player, hazy_coach, plait_player, play_as, slipping_coach
from game.rules import engine
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position
from game.solver.proof import find_jam
from game.solver.work import Work


class Panel(NamedTuple):
    ladder: list[Player]
    outsider: Player  # never used for grading, so that `bench` can test the levels with it
    coach_first: bool  # only for speed: whether the coach costs less than the ladder


PANELS = PerFamily(
    corner=Panel(
        [partial(slipping_coach, slips=slips) for slips in (9, 7, 5, 4, 3, 2)],
        partial(hazy_coach, haze=10),
        coach_first=True,
    ),
    plait=Panel(
        [
            partial(plait_player, care=care, near=near)
            for care, near in ((0, 13), (35, 3), (70, 6), (100, 2))
        ],
        partial(plait_player, care=40, near=4),
        coach_first=False,
    ),
)


def wins(player: Player, start: Position, seed: int) -> Work[bool]:
    positions, _ = yield from play_as(player, start, seed)
    return engine.is_won(positions[-1])


def level_of(start: Position, seed: int, wanted: Collection[str]) -> Work[str | None]:
    """Easy if the whole ladder wins, and hard if one at most does.

    None if it is no `wanted` level, or if the coach loses: every graded deal can be won fairly.
    """
    ladder, _, coach_first = PANELS.of(start.game)
    if find_jam(start) or (coach_first and not (yield from _coach_wins(start))):
        return None
    levels = ["hard", "hard", *["medium"] * (len(ladder) - 2), "easy"]  # by the number of winners
    winners = 0
    for rung, player in enumerate(ladder, 1):
        winners += yield from wins(player, start, 8 * seed + rung)
        if not any(each in wanted for each in levels[winners : winners + len(ladder) - rung + 1]):
            return None
    return levels[winners] if coach_first or (yield from _coach_wins(start)) else None


def _coach_wins(start: Position) -> Work[bool]:
    positions = [start]
    yield from play_out(positions, list[Move]())
    return engine.is_won(positions[-1])
