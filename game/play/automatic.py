"""Moves that the table makes for the player."""

from typing import Literal

from game.rules import engine, plait
from game.rules.cards import face
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import DRAW, Move
from game.rules.position import Position
from game.rules.safety import is_a_choice, is_safe

AutoPlay = Literal["off", "safe", "all"]
WORTH_KEEPING = 3  # ranks from home


def follow_up(position: Position, setting: AutoPlay) -> list[Move]:
    """What happens by itself after a gesture: auto-play, then the finish."""
    moves: list[Move] = []
    while not (finish := finishing_moves(position)):
        move = None if setting == "off" else _auto_move(position, setting)
        if move is None:
            break
        moves.append(move)
        position = engine.play(position, move)
    return moves + finish


def _auto_move(position: Position, setting: AutoPlay) -> Move | None:
    moves = [move for move in engine.home_moves(position) if not is_a_choice(position, move)]
    safe = [move for move in moves if is_safe(position, move)]
    return next(iter(safe or (moves if setting == "all" else [])), None)


def finishing_moves(position: Position) -> list[Move]:
    """The rest of the game, if the stock is spent and no decision stands before the win."""
    if position.piles["stock"]:
        return []
    # Puss has no safe move before its redeal, but a win now means that no redeal will come.
    position = position._replace(redeals_used=position.game.redeals or 0)
    finish: list[Move] = []
    while moves := engine.home_moves(position):
        safe = [move for move in moves if is_safe(position, move)]
        if not safe and len({face(position.piles[move.source][-1]) for move in moves}) > 1:
            return []
        finish.append((safe or moves)[0])
        position = engine.play(position, finish[-1])
    return finish if engine.is_won(position) else []


def draws_until_something_fits(position: Position) -> list[Move]:
    """Draw at least once; stop at a card that fits, or is worth an empty side. Never redeals."""
    turned = "stock" if position.game.no_waste else "waste"
    draws: list[Move] = []
    for _ in position.piles["stock"]:
        if engine.refusal(position, DRAW):
            break
        position = engine.play(position, DRAW)
        draws.append(DRAW)
        has_room = any(not engine.refusal(position, Move(turned, c)) for c in (*SIDES, *CORNERS))
        wait = plait.ranks_from_home(position, position.piles[turned][-1])
        if wait <= (WORTH_KEEPING if has_room else 0):
            break
    return draws
