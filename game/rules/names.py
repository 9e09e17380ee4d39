"""What cards, piles and games are called. These are for people: no logic depends on them."""

from game.rules.cards import Card, rank, suit, with_forms
from game.rules.catalogue import Game, PileKind
from game.words import N_, _
from game.words.language import form_of

_PICTURE_RANKS = {1: N_("Ace"), 11: N_("Jack"), 12: N_("Queen"), 13: N_("King")}
_SUITS = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))

# Each kind of pile in a sentence, and then as a heading.
_NAMES: dict[PileKind, tuple[str, str]] = {
    "stock": (N_("the stock"), N_("Stock")),
    "waste": (N_("the waste"), N_("Waste")),
    "plait": (N_("the plait"), N_("Plait")),
    "gathering": (N_("the gathering"), N_("Gathering")),
    "garrison": (N_("the garrison"), N_("Garrison")),
    "reserve": (N_("reserve {number}"), N_("Reserve {number}")),
    "foundation": (N_("foundation {number}"), N_("Foundation {number}")),
    "corner": (N_("corner {number}"), N_("Corner {number}")),
    "gate": (N_("gate {number}"), N_("Gate {number}")),
    "side": (N_("side {number}"), N_("Side {number}")),
    "wall": (N_("wall {number}"), N_("Wall {number}")),
}
# Any one pile of a kind, and then all of them.
_GENERAL_NAMES: dict[PileKind, tuple[str, str]] = {
    "reserve": (N_("a reserve"), N_("the reserves")),
    "foundation": (N_("a foundation"), N_("the foundations")),
    "corner": (N_("a corner"), N_("the corners")),
    "gate": (N_("a gate"), N_("the gates")),
    "side": (N_("a side"), N_("the sides")),
    "wall": (N_("a wall"), N_("the walls")),
}


def rank_name(card_rank: int, after: str = "") -> str:
    """`after` is the word before it, which can change its ending: German has "den Buben"."""
    name = _(_PICTURE_RANKS[card_rank]) if card_rank in _PICTURE_RANKS else str(card_rank)
    return with_forms(card_rank, form_of(name, after.lower()))


def suit_name(card_suit: int) -> str:
    return _(_SUITS[card_suit])


def spoken(card: Card, after: str = "") -> str:
    """`10 of hearts`, for screen readers."""
    words = {"rank": rank_name(rank(card), after), "suit": suit_name(suit(card))}
    name = _("{rank} of {suit}").format(**words)
    return with_forms(rank(card), name)


def pile_name(game: Game, pile: str) -> str:
    """`reserve 2`, `the waste`."""
    return _(_NAMES[game.pile_kind(pile)][0]).format(number=pile[1])


def pile_heading(game: Game, pile: str) -> str:
    """`Reserve 2`, `Waste`."""
    return _(_NAMES[game.pile_kind(pile)][1]).format(number=pile[1])


def any_pile_like(game: Game, pile: str) -> str:
    """`a side`. Only for the numbered piles."""
    return _(_GENERAL_NAMES[game.pile_kind(pile)][0])


def all_piles_like(game: Game, pile: str) -> str:
    """`the sides`. Only for the numbered piles."""
    return _(_GENERAL_NAMES[game.pile_kind(pile)][1])


def game_name(game: Game) -> str:
    """`game.name` is always English, because a record may name its game by it."""
    return _(game.name)
