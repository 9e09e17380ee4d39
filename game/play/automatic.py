"""Moves that the table makes for the player."""

from typing import Literal

from game.play.history import History
from game.rules import engine, plait
from game.rules.cards import Card, face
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


def draw_until_a_choice(position: Position, setting: AutoPlay) -> list[Move]:
    """Draws, each with what auto-play makes of it, until there is something new to decide.

    It never redeals, and goes at most once round a stock that has no waste.
    """
    if engine.refusal(position, DRAW):
        return []
    passed_over, moves = _plays(position), list[Move]()
    for _ in position.piles["stock"]:
        position = engine.play(position, DRAW)
        following = follow_up(position, setting)
        position = engine.play_all(position, following)
        moves += [DRAW, *following]
        has_a_choice = _plays(position) - passed_over or _is_worth_a_place(position)
        if has_a_choice or engine.refusal(position, DRAW):
            break
    return moves


def _plays(position: Position) -> set[tuple[Card, str]]:
    """The cards that can go home, or from the plait to a free corner, and where to."""
    fills = (Move("plait", corner) for corner in CORNERS if not position.piles[corner])
    moves = engine.home_moves(position) + [m for m in fills if not engine.refusal(position, m)]
    return {(position.piles[move.source][-1], move.target) for move in moves}


def _is_worth_a_place(position: Position) -> bool:
    """Whether the card just turned could be kept, and is near home or hides one that fits."""
    piles, turned = position.piles, "stock" if position.game.no_waste else "waste"
    empty = (cell for cell in (*SIDES, *CORNERS) if not piles[cell])
    room = sum(not engine.refusal(position, Move(turned, cell)) for cell in empty)
    if not room:
        return False
    if plait.ranks_from_home(position, piles[turned][-1]) <= max(room, WORTH_KEEPING):
        return True
    within_reach = piles.get("waste", ())[-1 - room : -1]
    return any(plait.ranks_from_home(position, card) == 0 for card in within_reach)


def is_automatic(history: History, turn: int, setting: AutoPlay) -> bool:
    """Whether auto-play would make just that turn by itself, so that it was nobody's decision."""
    if setting == "off" or turn >= len(history.turns):
        return False
    moves = follow_up(history.position_at(history.moves_before(turn)), setting)
    return history.turns[turn] == "+".join(map(str, moves))


def last_decision(history: History, setting: AutoPlay) -> int | None:
    """How many moves came before the player's own last turn, which is what Undo takes back."""
    turns = reversed(range(history.turns_done))
    turn = next((each for each in turns if not is_automatic(history, each, setting)), None)
    return None if turn is None else history.moves_before(turn)
