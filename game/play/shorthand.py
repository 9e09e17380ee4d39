"""Moves of Puss and Pigtail at one letter each, so that hundreds of positions take little room.

It is used only for what the project ships. Players' records use the notation of rules/moves.py.
"""

import re
from collections.abc import Iterable, Iterator

from game.play.deal import Deal
from game.play.history import History
from game.rules import engine
from game.rules.catalogue import CORNERS, RESERVES, SIDES
from game.rules.moves import ANY_FOUNDATION, DRAW, REDEAL, Move, redeal_in_order
from game.rules.options import PerFamily
from game.rules.position import Position

KEEP = "k"  # the waste's card, on the first empty side or else corner


def _homes(letters: str, piles: Iterable[str]) -> dict[str, Move]:
    return {letter: Move(pile, ANY_FOUNDATION) for letter, pile in zip(letters, piles, strict=True)}


_MOVES = PerFamily(
    corner={pile[1]: Move("stock", pile) for pile in RESERVES} | _homes("abcd", RESERVES),
    plait=_homes("pABCDabcdefghw", ("plait", *CORNERS, *SIDES, "waste")) | {".": DRAW, "/": REDEAL},
)


def _move_for(position: Position, letter: str) -> Move:
    """Puss's redeal is the one move that takes more than a letter: `(4321)`."""
    if letter.startswith("("):
        return redeal_in_order(letter[1:-1])
    if letter == KEEP:
        return Move("waste", next(cell for cell in (*SIDES, *CORNERS) if not position.piles[cell]))
    return engine.spelled_out(position, _MOVES.of(position.game)[letter])


def read_moves(position: Position, letters: str) -> Iterator[Move]:
    for letter in re.findall(r"\(\d{4}\)|.", letters):
        move = _move_for(position, letter)
        position = engine.play(position, move)
        yield move


def read_history(deal: Deal, letters: str) -> History:
    history = History(deal)
    history.play(list(read_moves(history.position, letters)))
    return history


def letter_for(position: Position, move: Move) -> str | None:
    """None for a legal move that has no letter. A move that has one always does as well."""
    if move.order:
        return f"({move.order})"
    if move.source == "waste" and not move.goes_home:
        return KEEP if move == _move_for(position, KEEP) else None
    moves = _MOVES.of(position.game).items()
    return next((each for each, its in moves if engine.spelled_out(position, its) == move), None)


def write_moves(position: Position, moves: Iterable[Move]) -> str:
    letters = []
    for move in moves:
        if (letter := letter_for(position, move)) is None:
            raise ValueError(f"{move} has no letter")
        letters.append(letter)
        position = engine.play(position, move)
    return "".join(letters)
