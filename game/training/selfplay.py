"""Temporal-difference learning of what a corner-family table is worth, compiled by Numba."""

from typing import Any

import numpy as np
from numba import njit

from game.solver.corner import sketch as layout
from game.solver.corner.sketch import (
    HEIGHTS,
    LANES,
    MOST_FEATURES,
    PHASE,
    ROOM,
    SINGLY,
    SIZES,
    UNSEEN,
)

Array = Any
LENGTH = layout.LENGTH
TRACE = 0.7  # the lambda of TD(lambda)
MOST_TABLES = 48  # looked at for one placement

features = njit(layout.features)
sure_order = njit(layout.sure_order)


@njit(fastmath=True)
def value(sketch: Array, rows: Array, output: Array, found: Array, hidden: Array) -> float:
    hidden[:] = 0
    for index in range(features(sketch, found)):
        row = rows[found[index]]
        for unit in range(len(hidden)):
            hidden[unit] += row[unit]
    total = output[-1]
    for unit in range(len(hidden)):
        total += max(hidden[unit], np.float32(0)) * output[unit]
    return float(1 / (1 + np.exp(-total)))


@njit(fastmath=True)
def learn(
    sketch: Array, error: float, rows: Array, output: Array, found: Array, hidden: Array
) -> None:
    """One gradient step; `hidden` holds what `value` left there for this sketch."""
    output[-1] += error
    for unit in range(len(hidden)):
        activation = max(hidden[unit], 0)
        hidden[unit] = error * output[unit] if activation else 0
        output[unit] += 0.1 * error * activation
    for index in range(features(sketch, found)):
        row = rows[found[index]]
        for unit in range(len(hidden)):
            row[unit] += hidden[unit]


@njit
def reward(sketch: Array) -> float:
    home = sketch[HEIGHTS : HEIGHTS + 4].sum()
    if sketch[LANES] == 2:
        return float(home - 4) / 48
    return (0.9 if home == 52 else 0.0) + 0.1 * float(home) / 52


@njit
def ways_to_play_home(tables: Array) -> int:
    """Fill `tables` with what plays home can make of the first, safe plays being made at once."""
    count, index, per_lane = 1, 0, 4 // tables[0, LANES]
    while index < count:
        table, first_new, pile = tables[index], count, 0
        while pile < 4:
            size = table[SIZES + pile]
            card = table[pile * ROOM + size - 1] if size else -1
            lane = HEIGHTS + card // 13 * per_lane
            taker, safe = -1, True
            for foundation in range(lane, lane + per_lane if size else lane):
                taker = foundation if table[foundation] == card % 13 else taker
                safe = safe and table[foundation] >= card % 13
            if taker >= 0 and safe:
                table[SIZES + pile] -= 1
                table[taker] += 1
                count, pile = first_new, 0
                continue
            if taker >= 0 and count < len(tables):
                tables[count] = table
                tables[count, SIZES + pile] -= 1
                tables[count, taker] += 1
                is_new = True
                for other in range(count):
                    is_new = (
                        is_new
                        and (tables[other, SIZES:HEIGHTS] != tables[count, SIZES:HEIGHTS]).any()
                    )
                if is_new:
                    count += 1
            pile += 1
        index += 1
    return count


@njit
def play_and_learn(
    games: int, seed: int, lanes: int, rate: float, rows: Array, output: Array
) -> Array:
    """Play games, in batches and singly by turns; return each kind's mean wins or score."""
    np.random.seed(seed)
    found = np.zeros(MOST_FEATURES, np.int32)
    hidden = np.zeros(rows.shape[1], np.float32)
    tables = np.zeros((MOST_TABLES, LENGTH), np.int32)
    line = np.zeros((53, LENGTH), np.int32)
    totals = np.zeros(2)
    deck = np.array([c % (13 * lanes) for c in range(52) if lanes == 1 or c % 13])
    for game in range(games):
        np.random.shuffle(deck)
        line[0] = 0
        line[0, LANES], line[0, HEIGHTS : HEIGHTS + 4] = lanes, lanes - 1
        for card in deck:
            line[0, UNSEEN + card] += 1
        for turn in range(len(deck)):
            best = -1.0
            for pile in range(4):
                tables[0] = line[turn]
                tables[0, pile * ROOM + tables[0, SIZES + pile]] = deck[turn]
                tables[0, SIZES + pile] += 1
                tables[0, UNSEEN + deck[turn]] -= 1
                tables[0, PHASE] = SINGLY if game % 2 else (turn + 1) % 4
                may_play = tables[0, PHASE] % 4 == 0
                for table in tables[: ways_to_play_home(tables) if may_play else 1]:
                    last = turn == len(deck) - 1
                    worth = reward(table) if last else value(table, rows, output, found, hidden)
                    if worth > best and (lanes == 1 or sure_order(table, 4)):
                        best, line[turn + 1] = worth, table
        target = reward(line[len(deck)])
        totals[game % 2] += target * 48 if lanes == 2 else target > 0.5
        for turn in range(len(deck) - 1, 0, -1):
            worth = value(line[turn], rows, output, found, hidden)
            learn(line[turn], rate * (target - worth), rows, output, found, hidden)
            target = TRACE * target + (1 - TRACE) * worth
    return totals * 2 / games
