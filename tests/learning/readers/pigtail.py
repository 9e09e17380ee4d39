"""A player model-written from the words of Pigtail's lessons."""

RANKS = "A23456789TJQK"
CORNERS = [f"c{number}" for number in range(1, 5)]
SIDES = [f"s{number}" for number in range(1, 9)]
FOUNDATIONS = {"C": ("f1", "f2"), "D": ("f3", "f4"), "H": ("f5", "f6"), "S": ("f7", "f8")}


def source(move):
    return move.partition("-")[0]


def target(move):
    return move.partition("-")[2]


def cards_in(piles, names):
    return [card for name in names for card in piles[name]]


def height(piles, card):
    """How many cards lie under this one on a finished foundation."""
    # "This game's foundations started with a 2, so they go on past the King, to an Ace."
    start = next(piles[name][0] for pair in FOUNDATIONS.values() for name in pair if piles[name])
    return (RANKS.index(card[0]) - RANKS.index(start[0])) % len(RANKS)


def waits(piles, card):
    """How many cards this one waits for on each foundation that could still take it."""
    # "The 5♥ “waits for” one card: the 4♥ has to go home before it can."
    needed = height(piles, card)
    sizes = [len(piles[name]) for name in FOUNDATIONS[card[1]]]
    return [needed - size for size in sizes if size <= needed]


def held_back(piles, card):
    """Whether a card that fits, on a side or in the waste, should wait for its twin."""
    # "Do not hold a card back while two or more of the corners hold its suit."
    if sum(other[1] == card[1] for other in cards_in(piles, CORNERS)) >= 2:
        return False
    # "Before you play a card, look for its twin among the last five of the plait."
    plait = piles["plait"]
    if card not in plait[-5:]:
        return False
    # "If the twin would then wait for a card further up, hold your card back."
    twin_height = height(piles, card)
    other_foundation = min(len(piles[name]) for name in FOUNDATIONS[card[1]])
    return any(
        other[1] == card[1] and other_foundation <= height(piles, other) < twin_height
        for other in plait[: plait.index(card)]
    )


def would_play(piles, card):
    return 0 in waits(piles, card) and not held_back(piles, card)


def worth_digging(piles, places):
    # "If a card that you would play is buried in the waste, dig it out when you have places
    # for the cards on it."
    buried = list(reversed(piles["waste"]))[1 : places + 1]
    return any(card is not None and would_play(piles, card) for card in buried)


def worth_keeping(piles, places):
    card = piles["waste"][-1]
    wait = min(waits(piles, card))
    # "Hold it back: draw, and leave it in the waste for later."
    if wait == 0 and held_back(piles, card):
        return False
    # "Keep a card on a side if it waits for no more cards than there are empty places and its
    # twin is not in the corners or the sides, and otherwise draw."
    return wait <= places and card not in cards_in(piles, CORNERS + SIDES)


def empty_places(piles, keeps):
    """Count the empty sides, and any empty corner that the waste's card may go to."""
    return len({name for name in SIDES if not piles[name]} | {target(move) for move in keeps})


def choices(seen):
    """Every legal move that the lessons' rules allow in this position."""
    piles, moves = seen.piles, list(seen.legal_moves)
    home = [move for move in moves if target(move).startswith("f")]

    # "Play whatever fits, looking first at the plait, then the corners, and then the rest."
    # "Never hold back one in the plait or the corners."
    for names in (["plait"], CORNERS):
        first = [move for move in home if source(move) in names]
        if first:
            return first
    rest = [move for move in home if source(move) in [*SIDES, "waste"]]
    plays = [move for move in rest if not held_back(piles, piles[source(move)][-1])]
    if plays:
        return plays

    # "Tap the empty side to keep it within reach."
    keeps = [move for move in moves if source(move) == "waste" and move not in home]
    if keeps:
        places = empty_places(piles, keeps)
        if worth_digging(piles, places) or worth_keeping(piles, places):
            return keeps

    # "... and otherwise draw."
    # "When the stock runs out, tap its place to “redeal”."
    turns = [move for move in moves if move in ("draw", "redeal")]

    # The lessons do not say what to do with nothing left to draw: play on in the usual order.
    return turns or rest or keeps or moves
