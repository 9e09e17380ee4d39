"""A player model-written from the words of Puss's lessons."""

RANKS = "A23456789TJQK"
RESERVES = ("r1", "r2", "r3", "r4")


def choices(seen):
    """Return every move that the lessons allow in this position."""
    # "Place four cards, then send home what you can."
    home = [move for move in seen.legal_moves if "-f" in move]
    if home:
        return _free_lowest(home, seen.piles)

    if not seen.piles["stock"]:
        # "Pick up the reserves from 4 to 1."
        return ["redeal:4321"] if "redeal" in seen.legal_moves else []

    rank = _rank(seen.piles["stock"][-1])
    place = _first_pass if seen.redeals_left else _second_pass
    return [f"stock-{name}" for name in place(rank, seen.piles)]


def _free_lowest(moves, piles):
    # "Play first from the reserve with the lowest card in it."
    lowest = {move: min(map(_rank, piles[move.split("-")[0]])) for move in moves}
    return _keys_with(min, lowest)


def _first_pass(rank, piles):
    band = _band(rank)
    if rank >= 10:
        return [band]

    # "Put a card below 10 on its closest fit among reserves 2, 3 and 4,
    # or else on an empty one of them."
    names = RESERVES[1:]
    tops = _tops(names, piles)
    allowed = _closest_fit(rank, tops) or _empty(names, piles)
    if not allowed:
        # "Put it on the highest of them, but put a 9 on reserve 1."
        allowed = ["r1"] if rank == 9 else _keys_with(max, tops)

    # "This rule comes before the bands", so the bands only settle its ties.
    return [band] if band in allowed else allowed


def _second_pass(rank, piles):
    # "Put each card on its closest fit, or else on an empty reserve,
    # or else on the highest top card."
    tops = _tops(RESERVES, piles)
    return _closest_fit(rank, tops) or _empty(RESERVES, piles) or _keys_with(max, tops)


def _band(rank):
    # "Keep reserve 1 for King to 10, reserve 2 for 9 to 7,
    # reserve 3 for 6 to 4, and reserve 4 for the rest."
    if rank >= 10:
        return "r1"
    if rank >= 7:
        return "r2"
    if rank >= 4:
        return "r3"
    return "r4"


def _closest_fit(rank, tops):
    # "A top card of the same rank, or else the nearest higher one."
    return _keys_with(min, {name: top for name, top in tops.items() if top >= rank})


def _tops(names, piles):
    return {name: _rank(piles[name][-1]) for name in names if piles[name]}


def _empty(names, piles):
    return [name for name in names if not piles[name]]


def _keys_with(extreme, values):
    best = extreme(values.values(), default=None)
    return [key for key, value in values.items() if value == best]


def _rank(card):
    return RANKS.index(card[0]) + 1
