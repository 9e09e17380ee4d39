"""A player model-written from the words of Pigtail's lessons."""

RANKS = "A23456789TJQK"
CORNERS = [f"c{number}" for number in range(1, 5)]
SIDES = [f"s{number}" for number in range(1, 9)]
FOUNDATIONS = {
    "C": ("f1", "f2"),
    "D": ("f3", "f4"),
    "H": ("f5", "f6"),
    "S": ("f7", "f8"),
}


def choices(seen):
    """Return every move that the lessons allow in this position."""
    piles = seen.piles
    legal = list(seen.legal_moves)
    homeward = [move for move in legal if _target(move).startswith("f")]

    # "Play whatever fits, looking first at the plait, then the corners, and
    # then the rest." "Never hold one in the plait or the corners."
    for sources in (["plait"], CORNERS):
        moves = [move for move in homeward if _source(move) in sources]
        if moves:
            return moves
    moves = [
        move
        for move in homeward
        if _source(move) in [*SIDES, "waste"] and not _held_back(piles, piles[_source(move)][-1])
    ]
    if moves:
        return moves

    # One move for each empty place.
    keeps = [move for move in legal if _source(move) == "waste" and move not in homeward]
    if keeps and (_worth_digging(piles, len(keeps)) or _near_home(piles, len(keeps))):
        return keeps

    turns = [move for move in legal if move in ("draw", "redeal")]
    # The lessons do not say what to do once nothing is left to draw.
    return turns or homeward or legal


def _source(move):
    return move.partition("-")[0]


def _target(move):
    return move.partition("-")[2]


def _cards(piles, names):
    return [card for name in names for card in piles[name]]


def _waits(piles, card):
    """List the cards this one waits for, on each foundation that lacks it.

    The nearer foundation comes first.
    """
    rank, suit = card
    base = next(piles[name][0][0] for pair in FOUNDATIONS.values() for name in pair if piles[name])
    start = RANKS.index(base)
    order = RANKS[start:] + RANKS[:start]
    place = order.index(rank)
    heights = sorted((len(piles[name]) for name in FOUNDATIONS[suit]), reverse=True)
    return [
        [lower + suit for lower in order[height:place]] for height in heights if height <= place
    ]


def _held_back(piles, card):
    """Say whether a card that fits, on a side or in the waste, should wait."""
    # "Do not hold a card back while two or more of the corners hold its suit."
    if sum(other[1] == card[1] for other in _cards(piles, CORNERS)) >= 2:
        return False
    # "Hold a card back if its twin is among the last five of the plait and
    # would then wait for a card further up."
    plait = piles["plait"]
    if card not in plait[-5:]:
        return False
    further_up = plait[: plait.index(card)]
    return any(needed in further_up for needed in _waits(piles, card)[-1])


def _would_play(piles, card):
    return not _waits(piles, card)[0] and not _held_back(piles, card)


def _worth_digging(piles, places):
    # "If a card that you would play is buried in the waste, dig it out when
    # you have places for the cards on it."
    within_reach = piles["waste"][-places - 1 : -1]
    return any(card and _would_play(piles, card) for card in within_reach)


def _near_home(piles, places):
    card = piles["waste"][-1]
    waits_for = len(_waits(piles, card)[0])
    if waits_for == 0:
        # "Hold it back: draw, and leave it in the waste for later."
        return False
    # "Keep a card on a side only if it waits for no more cards than there are
    # empty places, and its twin is not in the corners or the sides."
    return waits_for <= places and card not in _cards(piles, CORNERS + SIDES)
