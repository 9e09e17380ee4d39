"""The words for each ground on which policy.py picks a move."""

from game.coach.choice import joined, naming
from game.coach.plait.waiting import Wait
from game.rules import engine, plait
from game.rules.cards import Card, face, label
from game.rules.catalogue import CORNERS
from game.rules.moves import Move
from game.rules.names import pile_name
from game.rules.position import Position
from game.rules.safety import is_a_choice, rivals, sets_direction


def card_of(position: Position, move: Move) -> str:
    return label(position.piles[move.source][-1])


def advice(position: Position, move: Move) -> str:
    """What to do, before the reason."""
    if move.kind != "card":
        return "Redeal" if move.kind == "redeal" else "Pass" if position.game.no_waste else "Draw"
    noun = position.game.pile_kind(move.target)
    if not position.is_face_up(move.source, len(position.piles[move.source]) - 1):
        return f"Fill the empty {noun} from the stock"
    card = card_of(position, move)
    if not move.goes_home:
        return (
            f"Move the {card} to a {noun}"
            if move.source == "plait"
            else f"Keep the {card} on a {noun}"
        )
    if not is_a_choice(position, move):
        return f"Play the {card} home"
    if position.direction:
        return f"Play the {card} home on the {label(position.piles[move.target][-1])}"
    way = "up" if engine.play(position, move).direction > 0 else "down"
    return f"Play the {card} home, building {way}"


def safe_play(position: Position, move: Move) -> str:
    twin = "has a place too" if rivals(position, move) else "is already home"
    return f"{advice(position, move)}: it is safe, as its twin {twin}"


def sound_play(position: Position, move: Move, *, is_jammed: bool) -> str:
    name = pile_name(position.game, "plait")
    if is_jammed:
        return f"{advice(position, move)}: {name} is jammed anyway, so every card home is a gain"
    card = position.piles[move.source][-1]
    is_at_risk = sets_direction(position, move) or _twin_on_the_table(position, card)
    proof = f", and {name} can still be cleared" if is_at_risk and position.piles["plait"] else ""
    return joined(advice(position, move), ": ", gain(position, move), proof)


def gain(position: Position, move: Move) -> str:
    """The most useful thing that a play home does."""
    game, after = position.game, engine.play(position, move)
    if len(after.piles[move.target]) == 13:
        return "that completes its foundation"
    for pile in plait.sources(game):
        top = position.top(pile)
        if top is not None and face(top) in engine.wanted(after, move.target):
            return joined(f"the {label(top)} from ", naming(game, pile), " can then go on it")
    if move.source in ("plait", "waste"):
        return _uncovers(position, move.source)
    if move.source == "stock":
        return f"its foundation then takes the {label(engine.wanted(after, move.target)[0])}"
    cell = game.pile_kind(move.source)
    if not after.piles[move.source]:
        return f"that empties a {cell}"
    refill = after.piles[move.source][-1]
    if move.source in CORNERS:
        return f"the {label(refill)} then leaves the {game.pile_kind('plait')} for its {cell}"
    is_in_view = game.no_waste or position.piles["waste"]
    return f"its {cell} then takes {f'the {label(refill)}' if is_in_view else 'a new card'}"


def jam_caused(position: Position, move: Move) -> str:
    """Why this play home jams a table that could be cleared."""
    card, plait_name = position.piles[move.source][-1], pile_name(position.game, "plait")
    if sets_direction(position, move):
        way = "up" if engine.play(position, move).direction > 0 else "down"
        return f"{plait_name} cannot be cleared building {way}"
    if pile := _twin_on_the_table(position, card):
        where = "in" if pile == "plait" else "on"
        return joined(f"its twin {where} ", naming(position.game, pile), " needs that place")
    return f"{plait_name} can be cleared only if it goes to its other foundation"


def held_for_twin(position: Position, move: Move) -> str:
    return joined(f"The {card_of(position, move)} must wait: ", jam_caused(position, move))


def held_for_refill(position: Position, move: Move) -> str:
    side = position.game.pile_kind(move.source)
    return f"The {card_of(position, move)} waits for a better card to refill its {side}"


def to_a_corner(position: Position) -> str:
    return f"{advice(position, Move('plait', 'c1'))}: {_uncovers(position, 'plait')}"


def last_chance(position: Position, move: Move) -> str:
    return f"{advice(position, move)}: no pass is left, and {_uncovers(position, 'waste')}"


def short_wait(position: Position, move: Move, wait: Wait) -> str:
    if not wait.faces:
        return f"{advice(position, move)}: a draw would bury it"
    return f"{advice(position, move)}: it {waits(wait, only=True)}"


def turn(position: Position, move: Move, wait: Wait | None, *, has_held: bool) -> str:
    """`wait` is the waste card's, if there was a cell for it."""
    if wait:
        card = label(position.piles["waste"][-1])
        side = position.game.pile_kind("s1")
        return f"{advice(position, move)}: the {card} {waits(wait)}, too long to hold a {side}"
    none = "no other" if has_held else "no"
    return f"{advice(position, move)}: {none} free card fits a foundation"


def last_resort(position: Position, move: Move) -> str:
    return f"{advice(position, move)}: every move that is left leads to a loss"


def waits(wait: Wait, *, only: bool = False) -> str:
    if len(wait.faces) <= 2:
        cards = f"for the {' and the '.join(map(label, wait.faces))}"
        if only:
            cards = f"only {cards}"
    else:
        cards = f"for {len(wait.faces)} cards"
    if wait.after_twin:
        return f"waits {cards} if its twin goes first"
    return f"waits {cards} by the easier way" if wait.is_the_long_way else f"waits {cards}"


def _uncovers(position: Position, pile: str) -> str:
    cards, name = position.piles[pile], pile_name(position.game, pile)
    return f"that frees the {label(cards[-2])} in {name}" if cards[1:] else f"that clears {name}"


def _twin_on_the_table(position: Position, card: Card) -> str | None:
    twin = (card + 52) % 104
    return next((pile for pile in ("plait", *CORNERS) if twin in position.piles[pile]), None)
