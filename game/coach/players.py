"""Simple fair players, for grading deals and for measuring the review. None knows the stock."""

from collections.abc import Callable, Iterator
from functools import partial

from game.coach.corner import policy
from game.coach.corner.prospects import best
from game.coach.sight import as_seen
from game.rules import engine, plait
from game.rules.bands import band_reserve
from game.rules.cards import rank
from game.rules.catalogue import RESERVES
from game.rules.dice import splitmix64
from game.rules.moves import DRAW, REDEAL, Move
from game.rules.options import PerFamily
from game.rules.position import Position
from game.rules.safety import is_safe
from game.solver.corner.sorting import snuggest_reserve
from game.solver.corner.tables import ways_to_place
from game.solver.proof import find_jam
from game.solver.work import Work

Dice = Iterator[int]
Player = Callable[[Position, Dice], Move]
MOST_IDLE_MOVES = 110  # more than a pass: a player who only goes round and round has lost


def plait_player(position: Position, dice: Dice, *, care: int, near: int) -> Move:
    """Sees a jam coming `care` times in 100, and parks a card within `near` ranks of home."""
    legal = engine.legal_moves(position)
    for move in legal:
        if move.goes_home:
            looks = not is_safe(position, move) and next(dice) % 100 < care
            if not (looks and find_jam(engine.play(position, move), 200)):
                return move
        elif move.source == "plait" or (
            move.source == "waste"
            and plait.ranks_from_home(position, position.piles["waste"][-1]) <= near
        ):
            return move
    return next((move for move in (DRAW, REDEAL) if move in legal), legal[0])


def snug_player(position: Position, dice: Dice) -> Move:
    """Plays whatever fits, and puts a card on the lowest that it does not outrank."""
    if homes := engine.home_moves(position):
        return homes[0]
    if not position.piles["stock"]:
        return REDEAL
    highest = max(RESERVES, key=lambda pile: max(map(rank, position.piles[pile]), default=0))
    return Move("stock", snuggest_reserve(position) or highest)


def band_player(position: Position, dice: Dice) -> Move:
    """Plays whatever fits, and keeps to the traditional bands for the first pass."""
    move = snug_player(position, dice)
    if move.target in RESERVES and not position.redeals_used:
        return Move("stock", band_reserve(position.piles["stock"][-1]))
    return move


def careless_player(position: Position, dice: Dice) -> Move:
    """Plays whatever fits, and puts every other card on a reserve at random."""
    move = snug_player(position, dice)
    return Move("stock", RESERVES[next(dice) % 4]) if move.target in RESERVES else move


def slipping_coach(position: Position, dice: Dice, *, slips: int) -> Move:
    """The coach, but that `slips` cards in 100 go to a reserve at random."""
    move = policy.choose(position).move
    if move.target in RESERVES and next(dice) % 100 < slips:
        return Move("stock", RESERVES[next(dice) % 4])
    return move


def hazy_coach(position: Position, dice: Dice, *, haze: int) -> Move:
    """The coach, but that `haze` cards in 100 go to the second-best reserve."""
    move = policy.choose(position).move
    if move.target not in RESERVES or next(dice) % 100 >= haze:
        return move
    others = tuple(pile for pile in RESERVES if pile != move.target)
    return best(position, ways_to_place(position, others)).moves[0]


# Plays whatever fits.
PLAIN = PerFamily[Player](snug_player, partial(plait_player, care=0, near=13))


def play_as(player: Player, start: Position, seed: int) -> Work[tuple[list[Position], list[Move]]]:
    positions, moves, dice = [start], list[Move](), splitmix64(seed)
    idle, is_endless = 0, start.game.redeals is None
    while idle < MOST_IDLE_MOVES and engine.status(positions[-1]) == "playing":
        moves.append(player(as_seen(positions[-1]), dice))
        idle = idle + 1 if is_endless and moves[-1].kind != "card" else 0
        positions.append(engine.play(positions[-1], moves[-1]))
        yield 2
    return positions, moves
