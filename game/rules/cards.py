"""Cards as small integers.

A *face* is 0-51, in the order AC..KC, AD..KD, AH..KH, AS..KS. A *card* is a face, plus 52 for
the second copy in a two-pack deck, so that every card on the table has an identity.
"""

from collections.abc import Iterable

Card = int
Pile = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
RANK_NAMES = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
ACE, KING = 1, 13


def face(card: Card) -> int:
    return card % 52


def rank(card: Card) -> int:
    return card % 13 + 1


def suit(card: Card) -> int:
    return card % 52 // 13


def is_red(card: Card) -> bool:
    return 13 <= card % 52 < 39


def face_of(card_rank: int, card_suit: int) -> int:
    """Ranks wrap round, so 14 is the Ace and 0 the King."""
    return card_suit * 13 + (card_rank - 1) % 13


def code(card: Card) -> str:
    """`TH`, as in records."""
    return RANKS[card % 13] + SUITS[suit(card)]


def rank_label(card_rank: int) -> str:
    return "10" if card_rank == 10 else RANKS[card_rank - 1]


def label(card: Card) -> str:
    """`10♥`, as in messages."""
    return rank_label(rank(card)) + SUIT_SIGNS[suit(card)]


def spoken(card: Card) -> str:
    """`10 of hearts`, for screen readers."""
    return f"{RANK_NAMES[card % 13]} of {SUIT_NAMES[suit(card)]}"


def a_rank(card_rank: int, adjective: str = "") -> str:
    """`an Ace`, `a red 8`."""
    words = f"{adjective} {RANK_NAMES[card_rank - 1]}".strip()
    return f"{'an' if words[0] in 'A8' else 'a'} {words}"


def parse_face(text: str) -> int | None:
    """Read `TH`, `10h` or `10♥`."""
    plain = text.upper().replace("10", "T").translate(str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2))
    if len(plain) != 2 or plain[0] not in RANKS or plain[1] not in SUITS:
        return None
    return SUITS.index(plain[1]) * 13 + RANKS.index(plain[0])


def identify(faces: Iterable[int]) -> Pile:
    """Turn faces into cards, numbering the copies in order of appearance."""
    cards: list[Card] = []
    for each in faces:
        cards.append(each + 52 if each in cards else each)
    return tuple(cards)
