"""A corner-family table as one flat list of integers, and two things read from it.

The trainer compiles `features` and `sure_order` with Numba, so they use plain integers and
call no helpers. A card here is 13 * lane + rank - 1; the lane is 1 for red in games built by
colour, and otherwise 0.
"""

from collections.abc import MutableSequence, Sequence

ROOM = 52  # reserve N's cards start at N * ROOM, bottom first
SIZES = 4 * ROOM
HEIGHTS = SIZES + 4  # of the foundations; with two lanes, two black and then two red
UNSEEN = HEIGHTS + 4  # copies of each card still to come
PHASE = UNSEEN + 26  # cards placed in this batch, or SINGLY
LANES = PHASE + 1
LENGTH = LANES + 1
SINGLY = 4
MOST_FEATURES = 2 * 52 + 4 + 2 * 26 + 1

_NEIGHBOURS = 5
_PILES = _NEIGHBOURS + 13 * 13
_CARDS = _PILES + 13 * 13
_PER_CARD = 14 + 5 + 5


def feature_count(lanes: int) -> int:
    return _CARDS + 13 * lanes * _PER_CARD


def features(sketch: Sequence[int], found: MutableSequence[int]) -> int:
    """Write the indices of the table's features into `found`, and return how many there are."""
    found[0] = sketch[PHASE]
    count = 1
    for pile in range(4):
        highest_above = above = 0
        top = pile * ROOM + sketch[SIZES + pile] - 1
        for place in range(top, pile * ROOM - 1, -1):
            rank = sketch[place] % 13 + 1
            found[count] = _CARDS + sketch[place] * _PER_CARD + highest_above
            count += 1
            if above:
                found[count] = _NEIGHBOURS + (rank - 1) * 13 + above - 1
                count += 1
            above, highest_above = rank, max(rank, highest_above)
        if above:
            found[count] = _PILES + sketch[top] % 13 * 13 + highest_above - 1
            count += 1
    per_lane = 4 // sketch[LANES]
    for card in range(13 * sketch[LANES]):
        home = 0
        for foundation in range(card // 13 * per_lane, (card // 13 + 1) * per_lane):
            if sketch[HEIGHTS + foundation] > card % 13:
                home += 1
        found[count] = _CARDS + card * _PER_CARD + 14 + home
        found[count + 1] = _CARDS + card * _PER_CARD + 19 + sketch[UNSEEN + card]
        count += 2
    return count


def sure_order(sketch: Sequence[int], piles_allowed: int, is_fixed: bool = False) -> int:
    """A pick-up order, such as 3142, that wins however the unseen cards come; 0 if none is found.

    Cards can be dealt onto N piles that never rise exactly when no N + 1 of them rise in rank
    as they come, and four such piles always win. Each reserve is promised a band of the unseen
    ranks, which at worst arrive in rising order. `tails` has a bit for the top of each pile.
    If the pick-up `is_fixed`, only 1234 is tried.
    """
    unseen = 0
    for card in range(26):
        if sketch[UNSEEN + card]:
            unseen |= 1 << card % 13
    stack = [(0, 0, 0, 0, unseen)]
    while stack:
        # `picked` has a bit for each reserve in the order so far, and `unpromised` for each rank.
        order, picked, tails_before, used_before, unpromised = stack.pop()
        if picked == 15 and not unpromised:
            return order
        for pile in range(3, -1, -1):
            if picked >> pile & 1 or (is_fixed and picked + 1 != 1 << pile):
                continue
            tails, used = tails_before, used_before
            for place in range(pile * ROOM, pile * ROOM + sketch[SIZES + pile]):
                bit = 1 << sketch[place] % 13
                fits = tails & -bit  # -bit has every bit from this rank up: the tops no lower
                tails = tails ^ (fits & -fits) | bit  # the card replaces the lowest of them
                if fits == 0:
                    used += 1
            for lowest in range(13, -1, -1):
                if lowest < 13 and not unpromised >> lowest & 1:
                    continue
                # Its band is the unpromised ranks from `lowest` up.
                band, band_tails, band_used = unpromised & -(1 << lowest), tails, used
                rest = unpromised ^ band
                while band:
                    bit = band & -band  # lowest first, which is the worst order
                    fits = band_tails & -bit
                    band_tails = band_tails ^ (fits & -fits) | bit
                    if fits == 0:
                        band_used += 1
                    band ^= bit
                if band_used > piles_allowed:
                    break
                stack.append(
                    (order * 10 + pile + 1, picked | 1 << pile, band_tails, band_used, rest)
                )
    return 0
