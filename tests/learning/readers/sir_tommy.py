"""A player model-written from the words of Sir Tommy's rules page."""

RANKS = "A23456789TJQK"
RESERVES = ("r1", "r2", "r3", "r4")
FOUNDATIONS = ("f1", "f2", "f3", "f4")


def choices(seen):
    """Return every move that the method's words allow in this position."""
    piles = {
        name: [RANKS.index(card[0]) + 1 for card in cards if card is not None]
        for name, cards in seen.piles.items()
    }
    home = [move for move in seen.legal_moves if _target(move) in FOUNDATIONS]
    waiting = [move for move in seen.legal_moves if _target(move) in RESERVES]

    # "Send home whatever fits", unless its place is saved for another card.
    allowed = [move for move in home if not _takes_saved_place(piles, move)]
    if allowed:
        return _first_home(piles, allowed)
    if waiting:
        return _best_reserves(piles, waiting)
    # The words are silent when taking a saved place is the only move left.
    return _first_home(piles, home)


def _source(move):
    return move.split("-")[0]


def _target(move):
    return move.split("-")[1]


def _lowest(pile):
    # "Counting an empty reserve as one higher than a King."
    return min(pile, default=len(RANKS) + 1)


def _least(moves, measure):
    best = min(map(measure, moves), default=None)
    return [move for move in moves if measure(move) == best]


def _takes_saved_place(piles, move):
    # 4. "If only one foundation wants a rank, save that place for a card of
    # that rank with a lower card somewhere under it."
    source = _source(move)
    rank = piles[source][-1]
    if sum(len(piles[name]) + 1 == rank for name in FOUNDATIONS) != 1:
        return False
    if source in RESERVES and _lowest(piles[source]) < rank:
        return False
    return any(
        card == rank and _lowest(piles[name][:depth]) < rank
        for name in RESERVES
        for depth, card in enumerate(piles[name])
    )


def _first_home(piles, moves):
    # "Play from the reserves before the stock."
    from_reserves = [move for move in moves if _source(move) in RESERVES]
    # 2. "Play first from the reserve with the lowest card anywhere in it."
    return _least(from_reserves, lambda move: _lowest(piles[_source(move)])) or moves


def _holds_card_needed_soon(piles, reserve, rank):
    # 3. "A lower card whose rank is already on two foundations."
    return any(
        card < rank and sum(card in piles[name] for name in FOUNDATIONS) >= 2
        for card in piles[reserve]
    )


def _best_reserves(piles, moves):
    # "Where two disagree, the later one holds", so the later rules choose first.
    rank = piles["stock"][-1]
    # 5. "Put it on one that is exactly one rank higher if you can."
    runs = [move for move in moves if piles[_target(move)][-1:] == [rank + 1]]
    moves = runs or moves
    # 3. "Spare a card that is needed soon."
    sparing = [move for move in moves if not _holds_card_needed_soon(piles, _target(move), rank)]
    moves = sparing or moves
    # 1. "The reserve whose lowest card is nearest to it in rank, higher or lower."
    return _least(moves, lambda move: abs(_lowest(piles[_target(move)]) - rank))
