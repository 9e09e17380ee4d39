"""The traditional advice for Puss: in the first pass, each reserve keeps one band of ranks."""

from game.rules.cards import Card, rank, rank_label
from game.rules.catalogue import RESERVES

_BANDS = dict(zip(RESERVES, ((13, 10), (9, 7), (6, 4), (3, 1)), strict=True))


def band_label(reserve: str) -> str:
    """`K-10`."""
    return "-".join(map(rank_label, _BANDS[reserve]))


def band_ranks(reserve: str) -> range:
    """From the highest down."""
    highest, lowest = _BANDS[reserve]
    return range(highest, lowest - 1, -1)


def band_reserve(card: Card) -> str:
    return RESERVES[sum(rank(card) < least for least in (10, 7, 4))]
