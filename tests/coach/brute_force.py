"""Whether a one-pass corner game is lost from what was seen, by none of the coach's code."""

from collections import Counter
from functools import cache

from game.rules import engine
from game.rules.cards import is_red, rank
from game.rules.catalogue import RESERVES


def is_lost(position):
    """The stock's card is tried everywhere. Each card under it comes just when it is wanted."""
    if len(position.piles["stock"]) <= 1:
        return not _can_win(position, set())
    return not _has_a_way_on(position, set())


def _key(position):
    return len(position.piles["stock"]), *(position.piles[pile] for pile in RESERVES)


def _can_win(position, tried):
    if engine.is_won(position):
        return True
    if _key(position) in tried:
        return False
    tried.add(_key(position))
    return any(
        _can_win(engine.play(position, each), tried) for each in engine.legal_moves(position)
    )


def _has_a_way_on(position, tried):
    if _key(position) in tried:
        return False
    tried.add(_key(position))
    for move in engine.legal_moves(position):
        after = engine.play(position, move)
        if can_clear(after) if move.source == "stock" else _has_a_way_on(after, tried):
            return True
    return False


def can_clear(position):
    """Whether the reserves can be emptied, with every card of the stock in hand."""

    def colour(card):
        return position.game.by_colour and is_red(card)

    piles = [[(colour(card), rank(card)) for card in position.piles[pile]] for pile in RESERVES]
    foundations = [position.piles[pile] for pile in position.game.foundations]
    start = tuple(sorted((bool(cards) and colour(cards[0]), len(cards)) for cards in foundations))

    @cache
    def clears(sizes, heights):
        if not any(sizes):
            return True
        on_table = Counter(
            card for pile, size in zip(piles, sizes, strict=True) for card in pile[:size]
        )

        @cache
        def reach(red, height):
            """The highest rank that a foundation can take, once cards in hand have built it up."""
            wanted = height + 1
            not_home = sum(each == red and other < wanted for each, other in heights)
            return (
                reach(red, wanted) if wanted < 13 and not_home > on_table[red, wanted] else wanted
            )

        for which, size in enumerate(sizes):
            red, top = piles[which][size - 1] if size else (None, 0)
            for place, (its_colour, height) in reversed(list(enumerate(heights))):
                if its_colour == red and height < top <= reach(red, height):
                    raised = tuple(sorted((*heights[:place], (red, top), *heights[place + 1 :])))
                    if clears((*sizes[:which], size - 1, *sizes[which + 1 :]), raised):
                        return True
        return False

    return clears(tuple(map(len, piles)), start)
