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
MOST_RISK = 9  # piles that a second pass can lack
STRAYING_GAMES = 0.4
BY_BAND, SNUGLY = 0, 1  # habits; any other is to choose at random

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
def piles_short(table: Array, most: int) -> int:
    """How many piles the second pass lacks for a certain win, up to `most`."""
    short = 0
    while short < most and not sure_order(table, 4 + short):
        short += 1
    return short


@njit
def stray_reserve(table: Array, card: int, habit: int) -> int:
    """Where a weaker player would put the card: by its band, snugly, or anywhere."""
    rank = card % 13 + 1
    if habit == BY_BAND:
        return int(rank < 10) + int(rank < 7) + int(rank < 4)
    chosen, lowest_top = np.random.randint(4), 99
    if habit == SNUGLY:
        for pile in range(4):
            size = table[SIZES + pile]
            top = table[pile * ROOM + size - 1] % 13 + 1 if size else 14
            if rank <= top < lowest_top:
                chosen, lowest_top = pile, top
    return int(chosen)


@njit
def play_and_learn(
    games: int, seed: int, lanes: int, rate: float, rows: Array, output: Array
) -> Array:
    """Play games, in batches and singly by turns; return each kind's mean wins or score.

    The review asks Puss's network about anybody's tables. So in some of its games it strays as
    people do, and learns what each table would have been worth with its own best play.
    """
    np.random.seed(seed)
    found = np.zeros(MOST_FEATURES, np.int32)
    hidden = np.zeros(rows.shape[1], np.float32)
    tables = np.zeros((MOST_TABLES, LENGTH), np.int32)
    line = np.zeros((53, LENGTH), np.int32)
    costs = np.zeros(53)  # of the move to each table of the line, against the best move
    totals, counted = np.zeros(2), np.zeros(2)
    deck = np.array([c % (13 * lanes) for c in range(52) if lanes == 1 or c % 13])
    for game in range(games):
        np.random.shuffle(deck)
        line[0] = 0
        line[0, LANES], line[0, HEIGHTS : HEIGHTS + 4] = lanes, lanes - 1
        for card in deck:
            line[0, UNSEEN + card] += 1
        habit, how_often = 0, 0.0
        if lanes == 2 and np.random.random() < STRAYING_GAMES:
            habit, how_often = np.random.randint(3), min(1.0, 1.5 * np.random.random())
        for turn in range(len(deck)):
            stray = -1
            if how_often and np.random.random() < how_often:
                stray = stray_reserve(line[turn], deck[turn], habit)
            best, played, least_risk = -1.0, -1.0, MOST_RISK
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
                    if pile == stray and worth > played:
                        played, line[turn + 1] = worth, table
                    if worth <= best and least_risk == 0:
                        continue
                    risk = piles_short(table, least_risk + 1) if lanes == 2 else 0
                    if risk < least_risk or (risk == least_risk and worth > best):
                        best, least_risk = worth, risk
                        if stray < 0:
                            played, line[turn + 1] = worth, table
            costs[turn + 1] = best - played
        target = reward(line[len(deck)])
        if not how_often:
            totals[game % 2] += target * 48 if lanes == 2 else target > 0.5
            counted[game % 2] += 1
        for turn in range(len(deck) - 1, 0, -1):
            target += costs[turn + 1]
            worth = value(line[turn], rows, output, found, hidden)
            learn(line[turn], rate * (target - worth), rows, output, found, hidden)
            target = TRACE * target + (1 - TRACE) * worth
    return totals / counted
