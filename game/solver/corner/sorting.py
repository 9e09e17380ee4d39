"""Winning a corner game with no search, by keeping every reserve from rising in rank."""

from game.rules import engine
from game.rules.cards import KING, rank
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position


def snuggest_reserve(position: Position) -> str | None:
    """The reserve with the lowest top card that the stock's card does not outrank."""
    card_rank = rank(position.piles["stock"][-1])
    tops = {
        pile: rank(cards[-1]) if (cards := position.piles[pile]) else KING + 1 for pile in RESERVES
    }
    fits = [pile for pile in RESERVES if tops[pile] >= card_rank]
    return min(fits, key=tops.__getitem__, default=None)


def sorted_finish(position: Position) -> list[Move] | None:
    """Play home whenever possible and never cover a lower card; None if that does not win."""
    moves = []
    while not engine.is_won(position):
        homes = (engine.spelled_out(position, Move(pile, "f")) for pile in (*RESERVES, "stock"))
        move = next((move for move in homes if not engine.refusal(position, move)), None)
        if move is None:
            reserve = snuggest_reserve(position) if position.piles["stock"] else None
            if reserve is None:
                return None
            move = Move("stock", reserve)
        moves.append(move)
        position = engine.play(position, move)
    return moves


def can_be_sorted(position: Position) -> bool:
    """Whether the stock can be dealt onto four empty reserves, never covering a lower card."""
    tops = [KING] * 4
    for card in reversed(position.piles["stock"]):
        pile = next((pile for pile, top in enumerate(tops) if top >= rank(card)), None)
        if pile is None:
            return False
        tops[pile] = rank(card)
    return True
