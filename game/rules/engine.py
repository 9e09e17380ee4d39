"""The one source of legality: `refusal` decides, and everything else here asks it."""

from collections.abc import Iterable
from typing import Literal

from game.rules.cards import Card, Pile, face
from game.rules.catalogue import Game
from game.rules.family import family_of
from game.rules.moves import ANY_FOUNDATION, IllegalMoveError, Move
from game.rules.position import Position
from game.rules.refusals import Refusal, explain
from game.words import _

Status = Literal["playing", "won", "lost"]


def deal(game: Game, deck: Pile) -> Position:
    return family_of(game).deal(game, deck)


def wanted(position: Position, foundation: str) -> tuple[int, ...]:
    """The faces that this foundation takes next."""
    return family_of(position.game).wanted(position, foundation)


def foundations_for(position: Position, card: Card) -> list[str]:
    return family_of(position.game).foundations_for(position, card)


def spelled_out(position: Position, move: Move) -> Move:
    """Name the foundation of a bare `f`: the first that takes the card, else the first in line."""
    if move.target != ANY_FOUNDATION:
        return move
    cards = position.piles.get(move.source)
    if not cards:
        return Move(move.source, "f1")
    homes = foundations_for(position, cards[-1])
    takers = [pile for pile in homes if face(cards[-1]) in wanted(position, pile)]
    unfinished = [pile for pile in homes if wanted(position, pile)]
    return Move(move.source, (takers or unfinished or homes)[0])


def refusal(position: Position, move: Move) -> Refusal | None:
    """Why the move is illegal, or None if it is legal."""
    game = position.game
    if move.kind == "card":
        move = spelled_out(position, move)
        if move.source not in position.piles or move.target not in position.piles:
            return Refusal.NO_SUCH_PILE
        if move.source in game.foundations:
            return Refusal.FROM_A_FOUNDATION
        if not position.piles[move.source]:
            return Refusal.EMPTY_SOURCE
    elif move.kind == "redeal":
        if game.redeals == 0 or game.no_waste:
            return Refusal.GAME_HAS_NO_REDEAL
        if position.redeals_left == 0:
            return Refusal.NO_REDEAL_LEFT
        if position.piles["stock"]:
            return Refusal.STOCK_NOT_EMPTY
    return family_of(game).refusal(position, move)


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, with each foundation spelled out and the redeal once."""
    others = family_of(position.game).other_moves(position)
    return home_moves(position) + [move for move in others if refusal(position, move) is None]


def every_move(position: Position) -> list[Move]:
    """The legal moves, with each different order of a redeal."""
    moves = legal_moves(position)
    if moves and moves[-1].kind == "redeal":
        moves[-1:] = family_of(position.game).redeal_orders(position)
    return moves


def home_moves(position: Position) -> list[Move]:
    """The legal moves to a foundation."""
    game, piles, family = position.game, position.piles, family_of(position.game)
    takers: dict[int, list[str]] = {}
    for foundation in game.foundations:
        for each in family.wanted(position, foundation):
            takers.setdefault(each, []).append(foundation)
    fitting = (
        Move(source, foundation)
        for source in family.sources(game)
        if piles[source]
        for foundation in takers.get(face(piles[source][-1]), ())
    )
    return [move for move in fitting if refusal(position, move) is None]


def play(position: Position, move: Move) -> Position:
    move = spelled_out(position, move)
    if reason := refusal(position, move):
        faces = wanted(position, move.target) if move.target in position.game.foundations else ()
        raise IllegalMoveError(explain(reason, position, move, faces))
    return family_of(position.game).apply(position, move)


def play_all(position: Position, moves: Iterable[Move]) -> Position:
    for move in moves:
        position = play(position, move)
    return position


def is_won(position: Position) -> bool:
    return position.cards_home == 52 * position.game.packs


def why_lost(position: Position, legal: list[Move]) -> str | None:
    """Why the game is lost, given its legal moves, or None if it is not."""
    game, piles = position.game, position.piles
    if is_won(position) or any(move.kind == "card" for move in legal):
        return None
    if legal:
        talon = {face(card) for card in piles["stock"] + piles.get("waste", ())}
        fits = any(talon.intersection(wanted(position, pile)) for pile in game.foundations)
        if game.redeals is not None or fits:
            return None
        return _("No card can go home, however often you go through the stock.")
    return family_of(game).why_stuck(position)


def status(position: Position, legal: list[Move] | None = None) -> Status:
    if is_won(position):
        return "won"
    lost = why_lost(position, legal_moves(position) if legal is None else legal)
    return "lost" if lost else "playing"
