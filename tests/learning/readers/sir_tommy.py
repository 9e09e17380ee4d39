"""A player model-written from the words of Sir Tommy's rules page."""

RANKS = "A23456789TJQK"
RESERVES = ("r1", "r2", "r3", "r4")
FOUNDATIONS = ("f1", "f2", "f3", "f4")
# "An empty reserve counts as one rank above a King."
EMPTY = len(RANKS) + 1


def choices(seen):
    """Return every move that the method's words allow in this position."""
    piles = {
        name: [RANKS.index(card[0]) + 1 for card in cards if card is not None]
        for name, cards in seen.piles.items()
    }
    home = [move for move in seen.legal_moves if _target(move) in FOUNDATIONS]
    waiting = [move for move in seen.legal_moves if _target(move) in RESERVES]

    # "Send home whatever fits", unless rule 4 saves the place.
    allowed = [move for move in home if not _takes_saved_place(piles, move)]
    if allowed:
        return _free_lowest_first(piles, allowed)
    if waiting:
        return _place_on_reserve(piles, waiting)
    # Only saved places are left, and the words do not say what to do then.
    return _free_lowest_first(piles, home)


def _source(move):
    return move.split("-")[0]


def _target(move):
    return move.split("-")[1]


def _lowest(pile):
    return min(pile, default=EMPTY)


def _least(moves, key):
    best = min(map(key, moves), default=None)
    return [move for move in moves if key(move) == best]


def _lies_above_lower(pile, index):
    return _lowest(pile[:index]) < pile[index]


def _takes_saved_place(piles, move):
    # 4. "If only one foundation wants a rank, save it for a card of that rank
    # that lies above a lower card."
    source = _source(move)
    pile = piles[source]
    rank = pile[-1]
    if sum(len(piles[name]) == rank - 1 for name in FOUNDATIONS) != 1:
        return False
    if source in RESERVES and _lies_above_lower(pile, len(pile) - 1):
        return False
    return any(
        other == rank and _lies_above_lower(piles[name], index)
        for name in RESERVES
        for index, other in enumerate(piles[name])
    )


def _free_lowest_first(piles, moves):
    # 2. "Play first from the reserve with the lowest card in it."
    from_reserves = [move for move in moves if _source(move) in RESERVES]
    return _least(from_reserves, lambda move: _lowest(piles[_source(move)])) or moves


def _place_on_reserve(piles, moves):
    rank = piles["stock"][-1]

    def on_two_foundations(other):
        return sum(other in piles[name] for name in FOUNDATIONS) >= 2

    def preference(move):
        pile = piles[_target(move)]
        # 5. "Put a card on one that is exactly one rank higher."
        builds_run = (pile[-1] if pile else EMPTY) == rank + 1
        # 3. "Do not bury a lower card whose rank is already on two foundations."
        buries = any(other < rank and on_two_foundations(other) for other in pile)
        # 1. "The reserve whose lowest card is nearest to it in rank."
        distance = abs(_lowest(pile) - rank)
        # "Where two disagree, the later one holds."
        return not builds_run, buries, distance

    return _least(moves, preference)
