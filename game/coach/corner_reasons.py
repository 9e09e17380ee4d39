"""Why a corner-family move is advised, from facts that the player can check on the table."""

from collections.abc import Sequence

from game.coach.corner_policy import SURE, piles_needed
from game.rules import corner, engine
from game.rules.bands import BANDS, band_reserve
from game.rules.cards import Card, label, rank, rank_label
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.sorting import can_be_sorted


def explain(position: Position, move: Move, plan: Sequence[Move]) -> str:
    if move.kind == "redeal":
        return (
            f"Pick up the reserves in the order {', '.join(move.order)}: "
            f"{_order(position, move, plan)}"
        )
    card = position.piles[move.source][-1]
    if move.goes_home:
        return f"Play the {label(card)} home: {_play(position, move)}"
    reason = (
        f"Put the {label(card)} on reserve {move.target[1]}: {_placing(position, move, card, plan)}"
    )
    held = [each for each in engine.legal_moves(position) if each.goes_home]
    if held and held[0].source != "stock":
        reason += f". The {label(position.piles[held[0].source][-1])} is better kept back for now"
    return reason


def _order(position: Position, move: Move, plan: Sequence[Move]) -> str:
    if can_be_sorted(engine.play(position, move)):
        return "then no card need ever cover a lower one, so the win is certain"
    if plan:
        return "you have seen every card, and this order can be won"
    return "no order is sure to win, and this one has the shortest run of rising cards"


def _play(position: Position, move: Move) -> str:
    pile = position.piles[move.source]
    if move.source == "stock":
        return "it need not take up a place on the reserves"
    after = engine.play(position, move)
    if len(pile) == 1:
        return f"that empties reserve {move.source[1]}"
    if not engine.refusal(after, Move(move.source, "f")):
        return f"the {label(pile[-2])} under it can follow"
    for reserve in RESERVES:
        if not engine.refusal(after, Move(reserve, move.target)):
            return f"the {label(after.piles[reserve][-1])} can then go on it"
    return f"that uncovers the {label(pile[-2])}"


def _placing(position: Position, move: Move, card: Card, plan: Sequence[Move]) -> str:
    after, pile = engine.play(position, move), position.piles[move.target]
    if any(card in engine.wanted(after, each) for each in after.game.foundations):
        if not corner.left_in_batch(after):
            return "it can go up from there straight away"
        if not pile or rank(card) <= rank(pile[-1]):
            return "if it stays free, it can go up at the end of this batch"
    ranks = [rank(each) for each in pile]
    if position.redeals_left and (banding := _banding(position, move, card, ranks)):
        return banding
    if not pile:
        return "it is empty, so nothing is covered"
    under = label(pile[-1])
    if rank(card) == ranks[-1]:
        return f"it has the same rank as the {under}, so that pile loses nothing"
    if rank(card) < ranks[-1]:
        step = "one rank below" if rank(card) == ranks[-1] - 1 else "lower than"
        return f"it is {step} the {under}, so it can come off first"
    if plan:
        return f"it covers the {under}, but with the cards you have seen that still wins"
    if rank(card) <= max(ranks):
        return f"it covers the {under}, but the {label(max(pile, key=rank))} there is no lower"
    tops = [position.top(each) for each in RESERVES]
    if all(top is not None and rank(top) < rank(card) for top in tops):
        return f"it must cover a lower card somewhere, and the {under} looks easiest to spare"
    return f"it covers the {under}, but saves a better pile for the cards to come"


def _banding(position: Position, move: Move, card: Card, ranks: list[int]) -> str | None:
    """In Puss's first pass, the move in terms of the traditional bands."""
    if all(band_reserve(each) == move.target for each in (*position.piles[move.target], card)):
        return f"that is the traditional pile for {BANDS[move.target]}"
    after = engine.play(position, move)
    if piles_needed(after, SURE + 1) > SURE:
        return None
    if not ranks:
        return "an empty reserve may start a new band, and the win stays certain"
    low, high = min(*ranks, rank(card)), max(*ranks, rank(card))
    band = rank_label(high) + (f"-{rank_label(low)}" if low < high else "")
    if min(ranks) <= rank(card) <= max(ranks):
        return f"it falls within that pile's band, {band}"
    return f"that widens the pile's band to {band}, and the win stays certain"
