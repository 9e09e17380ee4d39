"""The traditional advice for Puss: in the first pass, each reserve keeps one band of ranks."""

from game.rules.cards import Card, rank
from game.rules.catalogue import RESERVES

BANDS = dict(zip(RESERVES, ("K-10", "9-7", "6-4", "3-A"), strict=True))


def band_reserve(card: Card) -> str:
    return RESERVES[sum(rank(card) < least for least in (10, 7, 4))]
