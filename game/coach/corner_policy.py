"""Choosing a corner-family move without knowing the order of the stock."""

from game.rules import engine
from game.rules.bands import band_reserve
from game.rules.catalogue import RESERVES
from game.rules.moves import Move, redeal_in_order
from game.rules.position import Position
from game.solver.corner_tables import Line, home_moves, sketch_of, ways_home, ways_to_place, worth
from game.solver.sketch import sure_order

SURE = 4  # piles that a second pass may need and still be certain


def piles_needed(position: Position, most: int = 13) -> int:
    """The piles that would make Puss's second pass certain: four or fewer is a sure win."""
    sketch = sketch_of(position, by_colour=True)
    return next((count for count in range(SURE, most) if sure_order(sketch, count)), most)


def choose(position: Position) -> Move:
    """Play home if the best table comes of that; otherwise place the card where it does."""
    if plays := _best(list(ways_home(position))):
        return plays[0]
    if not position.piles["stock"]:
        return next(iter(home_moves(position)), None) or _best_redeal(position)
    # Between equals, the nearest to the card's traditional reserve wins.
    band = int(band_reserve(position.piles["stock"][-1])[1])
    reserves = tuple(sorted(RESERVES, key=lambda pile: abs(int(pile[1]) - band)))
    first, *then = _best(list(ways_to_place(position, reserves)))
    direct = engine.spelled_out(position, Move("stock", "f"))
    goes_on_home = any(move.source == first.target for move in then)
    return direct if goes_on_home and not engine.refusal(position, direct) else first


def _best_redeal(position: Position) -> Move:
    sketch = sketch_of(position, by_colour=True)
    return redeal_in_order(str(sure_order(sketch, piles_needed(position))))


def _best(lines: list[Line]) -> tuple[Move, ...]:
    if len(lines) == 1:
        return lines[0][0]
    lines.sort(key=lambda line: worth(line[1]), reverse=True)
    if not lines[0][1].redeals_left:
        return lines[0][0]
    # In Puss's first pass the certain win comes first, and the score second.
    best, fewest = lines[0][0], 13
    for moves, position in lines:
        if (needed := piles_needed(position, fewest)) < fewest:
            best, fewest = moves, needed
        if fewest == SURE:
            break
    return best
