"""Which foundation moves can never cost the game."""

from game.rules import engine
from game.rules.cards import face
from game.rules.catalogue import CORNERS
from game.rules.moves import Move
from game.rules.position import Position


def sets_direction(position: Position, move: Move) -> bool:
    return not position.direction and move.goes_home and bool(position.piles[move.target])


def rivals(position: Position, move: Move) -> list[str]:
    """The other foundations that still need a card of this rank, now or later."""
    card = position.piles[move.source][-1]
    return [
        pile
        for pile in engine.foundations_for(position, card)
        if pile != move.target and all((card - home) % 13 for home in position.piles[pile])
    ]


def is_a_choice(position: Position, move: Move) -> bool:
    """Whether this legal move home commits the player to one of two different courses."""
    if position.game.building == "aces and kings":
        card = face(position.piles[move.source][-1])
        return any(card in engine.wanted(position, pile) for pile in rivals(position, move))
    return sets_direction(position, move)


def shifts_the_deal(position: Position, move: Move) -> bool:
    """Whether it matters when this card goes home, as that changes what is dealt where."""
    game, piles = position.game, position.piles
    if game.batches and position.redeals_left:
        return True
    if game.redeals is None:  # every card of the pack comes round again
        return False
    refills = game.automatic_sides and bool(piles["stock"] or piles["waste"])
    return refills and move.source != "plait" and move.source not in CORNERS


def is_safe(position: Position, move: Move) -> bool:
    """Whether this legal move home leaves a winnable game winnable.

    It does unless the card's twin could need that place, or it shifts what is dealt later.
    """
    if is_a_choice(position, move) or shifts_the_deal(position, move):
        return False
    card = face(position.piles[move.source][-1])
    return all(card in engine.wanted(position, pile) for pile in rivals(position, move))


def safe_move(position: Position) -> Move | None:
    return next((move for move in engine.home_moves(position) if is_safe(position, move)), None)
