"""The words for each ground on which policy.py picks a move."""

from game.coach.corner import odds, prospects
from game.coach.corner.prospects import Prospect, best
from game.rules import engine
from game.rules.bands import band_reserve
from game.rules.cards import label, rank
from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import is_safe
from game.solver.corner.sorting import can_be_sorted, snuggest_reserve
from game.solver.corner.tables import ways_to_place


def advice(position: Position, move: Move) -> str:
    """What to do, before the reason."""
    if move.kind == "redeal":
        return f"Pick up the reserves in the order {', '.join(move.order or '1234')}"
    card = label(position.piles[move.source][-1])
    return (
        f"Play the {card} home" if move.goes_home else f"Put the {card} on reserve {move.target[1]}"
    )


def pick_up(position: Position, move: Move, *, is_a_win: bool) -> str:
    if can_be_sorted(engine.play(position, move)):
        why = "then no card need ever cover a lower one, so the win is certain"
    elif is_a_win:
        why = "you have seen every card, and this order can be won"
    elif position.game.fixed_pick_up:
        why = "nothing more can go home, and the order is fixed"
    else:
        why = "no order is sure to win, and this one has the shortest run of rising cards"
    return f"{advice(position, move)}: {why}"


def play(position: Position, move: Move) -> str:
    if is_safe(position, move):
        return f"{advice(position, move)}: it is safe, as no other card is left without a place"
    return f"{advice(position, move)}: {_gain(position, move)}"


def _gain(position: Position, move: Move) -> str:
    pile, after = position.piles[move.source], engine.play(position, move)
    if move.source == "stock":
        return "on a reserve it would only be in the way"
    if len(pile) == 1:
        return f"that empties reserve {move.source[1]}"
    if not engine.refusal(after, Move(move.source, "f")):
        return f"the {label(pile[-2])} under it then fits"
    for reserve in RESERVES:
        if not engine.refusal(after, Move(reserve, move.target)):
            return f"the {label(after.piles[reserve][-1])} then fits on it"
    return f"that uncovers the {label(pile[-2])}"


def lie(position: Position, reserve: str) -> str:
    """How the stock's card would lie there."""
    card, top = position.piles["stock"][-1], position.top(reserve)
    if top is None:
        return "it covers nothing"
    if rank(card) == rank(top):
        return f"it joins the {label(top)}"
    if rank(card) < rank(top):
        step = "just below" if rank(card) == rank(top) - 1 else "lower than"
        return f"it is {step} the {label(top)}"
    if snuggest_reserve(position) is None:
        return f"it must cover a lower card, and the {label(top)} costs least"
    return f"it covers the {label(top)}"


def placing(position: Position, chosen: Prospect) -> str:
    """The network decided, so its figures are given, against the move that looks natural."""
    move, *then = chosen.moves
    # The solver takes over at the last card, and may then see better.
    goes_up = any(each.source == move.target for each in then) and position.piles["stock"][2:]
    reason = f"{advice(position, move)}: "
    reason += "it goes home from there" if goes_up else lie(position, move.target)
    if homes := [each for each in engine.home_moves(position) if each.source != "stock"]:
        kept = label(position.piles[homes[0].source][-1])
        rival = _against(chosen, prospects.after(position, homes[0]))
        return f"{reason}. Keep the {kept} back, as a card of its rank may need that place{rival}"
    card = position.piles["stock"][-1]
    natural = band_reserve(card) if position.redeals_left else snuggest_reserve(position)
    if natural and position.piles[natural] != position.piles[move.target]:
        other = best(position, ways_to_place(position, (natural,)))
        return f"{reason}. {_why_not(natural, chosen, other)}"
    return reason


def _why_not(reserve: str, chosen: Prospect, other: Prospect) -> str:
    name = f"Reserve {reserve[1]}"
    if other.risk > chosen.risk:
        if not chosen.table.redeals_left:
            return f"{name} would jam the table"
        return (
            f"{name} would {'tangle the second pass' if chosen.risk else 'give up the certain win'}"
        )
    against = _against(chosen, other)
    return f"{name} is worse{against}" if against else f"{name} is nearly as good"


def _against(chosen: Prospect, other: Prospect) -> str:
    mine, theirs = odds.in_words(chosen), odds.in_words(other)
    is_known = chosen.table.redeals_left or not chosen.table.game.redeals
    if not is_known or mine == theirs or odds.outlook(chosen) < odds.outlook(other):
        return ""
    if chosen.table.game.redeals:
        return f" (expect a score of {theirs}, not {mine})"
    return f" ({theirs} to win, not {mine})"
