"""Cards as small integers.

A *face* is 0-51, in the order AC..KC, AD..KD, AH..KH, AS..KS. A *card* is a face, plus 52 for
the second copy in a two-pack deck, so that every card on the table has an identity.
"""

from collections.abc import Iterable

from game.words import pgettext

Card = int
Pile = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
AS_TEXT, AS_EMOJI = "\ufe0e", "\ufe0f"  # after a sign, these say how it is to be drawn
ACE, KING = 1, 13


def face(card: Card) -> int:
    return card % 52


def twin_of(card: Card) -> Card:
    """The same card from the other pack."""
    return (card + 52) % 104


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
    """As it is printed in a card's corner."""
    match card_rank:
        case 1:
            return pgettext("Ace", "A")
        case 11:
            return pgettext("Jack", "J")
        case 12:
            return pgettext("Queen", "Q")
        case 13:
            return pgettext("King", "K")
    return str(card_rank)


def label(card: Card) -> str:
    """`10♥`, as in messages."""
    return with_forms(rank(card), rank_label(rank(card)) + SUIT_SIGNS[suit(card)])


def label_to_type(card: Card) -> str:
    """`Q♥` in every language, as `parse_face` takes only the English letters."""
    return with_forms(rank(card), RANKS[card % 13].replace("T", "10") + SUIT_SIGNS[suit(card)])


def with_forms(card_rank: int, name: str) -> str:
    """In a translation, a card's articles and endings go by its rank."""
    forms = {
        1: pgettext("forms of an Ace", "{name}"),
        11: pgettext("forms of a Jack", "{name}"),
        12: pgettext("forms of a Queen", "{name}"),
        13: pgettext("forms of a King", "{name}"),
    }
    return forms.get(card_rank, pgettext("forms of a number card", "{name}")).format(name=name)


def parse_face(text: str) -> int | None:
    """Read `TH`, `10h` or `10♥`, whose sign may be marked as text or as an emoji."""
    letters = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, AS_TEXT + AS_EMOJI)
    plain = text.upper().replace("10", "T").translate(letters)
    if len(plain) != 2 or plain[0] not in RANKS or plain[1] not in SUITS:
        return None
    return SUITS.index(plain[1]) * 13 + RANKS.index(plain[0])


def identify(faces: Iterable[int]) -> Pile:
    """Turn faces into cards, numbering the copies in order of appearance."""
    cards: list[Card] = []
    for each in faces:
        cards.append(each + 52 if each in cards else each)
    return tuple(cards)
