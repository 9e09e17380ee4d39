"""Why the first move of a win is made, read off the moves that follow it."""

from collections.abc import Iterator, Sequence

from game.coach.choice import joined, naming
from game.coach.plait import reasons
from game.rules import engine
from game.rules.cards import Card, face, label
from game.rules.catalogue import SIDES
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import is_safe, sets_direction, shifts_the_deal


def explain(position: Position, plan: Sequence[Move]) -> str:
    move = plan[0]
    if move.goes_home:
        if is_safe(position, move):
            return reasons.safe_play(position, move)
        gain = reasons.gain(position, move)
        return joined(reasons.advice(position, move), ": ", gain, ", on the way to a win")
    if move.source == "plait":
        reason = reasons.to_a_corner(position)
    else:
        why = _keeping if move.kind == "card" else _turning
        reason = joined(reasons.advice(position, move), ": ", why(position, plan))
    if homes := engine.home_moves(position):
        held = reasons.card_of(position, homes[0])
        return joined(reason, f". The {held} ", holding(position, homes[0], plan))
    return reason


def _card_moves(position: Position, plan: Sequence[Move]) -> Iterator[tuple[Card, Move, Position]]:
    """Each with its card, and the table after it."""
    for move in plan:
        before, position = position, engine.play(position, move)
        if move.kind == "card":
            yield before.piles[move.source][-1], move, position


def _keeping(position: Position, plan: Sequence[Move]) -> str:
    (kept, _, _), *later = _card_moves(position, plan)
    if plan[0].source == "waste" and plan[1].source == "waste":
        return f"that frees the {label(later[0][0])}, which is wanted next"
    homes = [card for card, move, _ in later if move.goes_home]
    if not (count := homes.index(kept)):
        return "it is the next card home"
    first = f"the {label(homes[0])}" if count == 1 else f"{count} other cards"
    return f"the win needs it at hand after {first}"


def _turning(position: Position, plan: Sequence[Move]) -> str:
    turns = next(index for index, move in enumerate(plan) if move.kind == "card")
    card, move, after = next(_card_moves(position, plan))
    draws = sum(each.kind == "draw" for each in plan[:turns])
    if move.source == "stock" and not position.game.no_waste:
        draws += 1
    when = "next" if draws <= 1 else f"in {draws} cards"
    if plan[0].kind == "draw" and len(plan[:turns]) > draws:
        when = "in the next pass"
    if move.source in ("waste", "stock"):
        use = "goes home" if move.goes_home else "is worth keeping at hand"
        return f"the {label(card)} comes up {when}, and {use}"
    if move.source in SIDES and after.piles[move.source]:
        refill = label(after.piles[move.source][-1])
        side = naming(position.game, move.source)
        return joined(f"the {refill} comes up {when}, to refill ", side)
    return "the win needs nothing from the table just yet"


def holding(position: Position, fitting: Move, plan: Sequence[Move]) -> str:
    """What a card that fits is waiting for."""
    held = position.piles[fitting.source][-1]
    for card, move, after in _card_moves(position, plan):
        if sets_direction(position, fitting) and after.direction:
            if after.direction != engine.play(position, fitting).direction:
                return f"must wait: the win builds {'up' if after.direction > 0 else 'down'}"
        elif move.goes_home and card != held and face(card) == face(held):
            pile = next(pile for pile, cards in position.piles.items() if card in cards)
            return joined("waits: its twin from ", naming(position.game, pile), " goes first")
        if card == held and move.goes_home:
            if move.source in SIDES and after.piles[move.source]:
                refill, side = (
                    label(after.piles[move.source][-1]),
                    position.game.pile_kind(move.source),
                )
                return f"waits for the {refill} to refill its {side}"
            if move.target != fitting.target and position.game.building == "aces and kings":
                return "is needed on its other foundation"
            break
    if shifts_the_deal(position, fitting):
        sides = f"{position.game.pile_kind('s1')}s"
        return f"waits, as playing it now would change which cards refill the {sides}"
    first = next(card for card, move, _ in _card_moves(position, plan) if move.goes_home)
    return f"waits for the {label(first)} to go home first"
