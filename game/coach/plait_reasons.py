"""Why a plait-family move is advised, from facts that the player has seen."""

from collections.abc import Sequence

from game.coach.waiting import wait_for
from game.rules import engine
from game.rules.cards import Card, face, label
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import is_a_choice
from game.solver.proof import find_jam


def explain(position: Position, move: Move, plan: Sequence[Move]) -> str:
    if move.kind != "card":
        verb = "Redeal" if move.kind == "redeal" else "Pass" if position.game.no_waste else "Draw"
        return f"{verb}: {_turning(position, plan)}"
    game = position.game
    if not position.is_face_up(move.source, len(position.piles[move.source]) - 1):
        return f"Fill the empty {game.noun(move.target)} from the stock: it holds a card for free"
    card = position.piles[move.source][-1]
    if move.goes_home:
        return f"Play the {label(card)} home{_course(position, move)}: {_play(position, move)}"
    if move.source == "plait":
        return f"Move the {label(card)} to a corner: {_uncovers(position, 'plait')}"
    return f"Keep the {label(card)} on a {game.noun(move.target)}: {_parking(position, move, card)}"


def _course(position: Position, move: Move) -> str:
    if not is_a_choice(position, move):
        return ""
    if position.direction:
        return f" on the {label(position.piles[move.target][-1])}"
    return f", building {'up' if engine.play(position, move).direction > 0 else 'down'}"


def _uncovers(position: Position, pile: str) -> str:
    cards, name = position.piles[pile], position.game.pile_name(pile)
    return (
        f"that frees the {label(cards[-2])} in {name}" if len(cards) > 1 else f"that clears {name}"
    )


def _play(position: Position, move: Move) -> str:
    game, after = position.game, engine.play(position, move)
    if len(after.piles[move.target]) == 13:
        return "that completes its foundation"
    for pile in ("plait", *CORNERS, *SIDES):
        top = position.top(pile)
        if top is not None and face(top) in engine.wanted(after, move.target):
            return f"the {label(top)} from {game.pile_name(pile)} can then go on it"
    if move.source in ("plait", "waste"):
        return _uncovers(position, move.source)
    if move.source in CORNERS and after.piles[move.source]:
        refill = label(after.piles[move.source][-1])
        return f"the {refill} then leaves the {game.noun('plait')} for its {game.noun(move.source)}"
    if move.source == "stock":
        return f"its foundation then takes the {label(engine.wanted(after, move.target)[0])}"
    if move.source in SIDES and after.piles[move.source]:
        refill = (
            f"the {label(position.piles['waste'][-1])}" if position.piles["waste"] else "a new card"
        )
        return f"its side then takes {refill}"
    return f"that empties a {game.noun(move.source)}"


def _parking(position: Position, move: Move, card: Card) -> str:
    piles, faces = position.piles, wait_for(position, card).faces
    beneath = piles[move.source][-2:-1] if move.source == "waste" else ()
    after = engine.play(position, move)
    if beneath and not engine.refusal(after, Move("waste", "f")):
        return f"that frees the {label(beneath[0])}, which fits a foundation"
    if not faces:
        return "it will be at hand when it is safe to play"
    for pile in ("plait", *CORNERS, *SIDES):
        if piles[pile] and face(piles[pile][-1]) == faces[-1]:
            where = "next in" if pile == "plait" else "already on"
            return f"the {label(faces[-1])} is {where} {position.game.pile_name(pile)}"
    if len(faces) <= 3:
        return f"it waits only for the {' and the '.join(map(label, faces))}"
    return f"it goes up after {len(faces)} more cards, and there it stays within reach"


def _turning(position: Position, plan: Sequence[Move]) -> str:
    homes = [move for move in engine.legal_moves(position) if move.goes_home]
    for move in homes:
        if find_jam(engine.play(position, move)) and not find_jam(position):
            card = label(position.piles[move.source][-1])
            return (
                f"the {card} fits, but playing it now would jam the {position.game.noun('plait')}"
            )
    if plan:
        turns = next(index for index, move in enumerate(plan) if move.kind == "card")
        card = label(engine.play_all(position, plan[:turns]).piles[plan[turns].source][-1])
        draws = sum(move.kind == "draw" for move in plan[:turns])
        when = "next" if draws <= 1 else f"in {draws} cards"
        if plan[turns].source in ("waste", "stock"):
            use = "fits a foundation" if plan[turns].goes_home else "is worth keeping at hand"
            return f"the {card} comes up {when}, and {use}"
        return _holding_back(position, plan[turns])
    if homes:
        return _holding_back(position, homes[0])
    top = position.top("stock" if position.game.no_waste else "waste")
    if top is not None and (faces := wait_for(position, top).faces):
        count = f"the {label(faces[0])}" if len(faces) == 1 else f"{len(faces)} other cards"
        return f"nothing fits, and the {label(top)} still waits for {count}"
    return "no free card fits a foundation"


def _holding_back(position: Position, move: Move) -> str:
    card = label(position.piles[move.source][-1])
    if position.game.automatic_sides and move.source in SIDES:
        return f"keep the {card} until a better card is on the waste to take its side"
    return f"the {card} can wait, as nothing will cover it"
