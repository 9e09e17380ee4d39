"""The tables that a corner-family move can lead to, and what the networks make of them."""

from collections.abc import Iterator

from game.rules import corner, engine
from game.rules.cards import is_red
from game.rules.catalogue import BATCH, RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.rules.safety import rivals
from game.solver.corner import sketch as layout
from game.solver.corner.network import network_for

MOST_LINES = 48
Line = tuple[tuple[Move, ...], Position]


def sketch_of(position: Position, *, by_colour: bool) -> list[int]:
    """The stock is not read: what it holds follows from the cards on the table."""
    game, piles, lanes = position.game, position.piles, 2 if by_colour else 1
    sketch = [0] * layout.LENGTH
    sketch[layout.UNSEEN : layout.UNSEEN + 13 * lanes] = [4 // lanes] * 13 * lanes
    for index, pile in enumerate(RESERVES):
        sketch[layout.SIZES + index] = len(piles[pile])
        for place, card in enumerate(piles[pile], index * layout.ROOM):
            sketch[place] = card % 13 + (13 if by_colour and is_red(card) else 0)
            sketch[layout.UNSEEN + sketch[place]] -= 1
    for index, pile in enumerate(("f1", "f4", "f2", "f3")):
        sketch[layout.HEIGHTS + index] = len(piles[pile])
        ace = layout.UNSEEN + (13 if by_colour and index > 1 else 0)
        for card in range(ace, ace + len(piles[pile])):
            sketch[card] -= 1
    sketch[layout.PHASE] = position.dealt % BATCH if game.batches else layout.SINGLY
    sketch[layout.LANES] = lanes
    return sketch


def worth(position: Position) -> float:
    """In Puss's first pass it rises with the score to expect, and else with the chance of a win.

    Puss's second pass is judged by rank alone, as if it were Old Patience.
    """
    if not position.piles["stock"]:
        return position.cards_home
    by_colour = bool(position.redeals_left) and position.game.by_colour
    return network_for(by_colour=by_colour).worth(sketch_of(position, by_colour=by_colour))


def home_moves(position: Position) -> list[Move]:
    """One for each reserve that can play."""
    if position.left_in_batch:
        return []
    takers = {
        face: foundation
        for foundation in reversed(position.game.foundations)
        for face in corner.wanted(position, foundation)
    }
    tops = ((pile, position.top(pile)) for pile in RESERVES)
    return [Move(pile, takers[card]) for pile, card in tops if card is not None and card in takers]


def ways_home(position: Position, moves: tuple[Move, ...] = ()) -> Iterator[Line]:
    """The tables that plays home can lead to. A card with no rival is never held back."""
    stack = [(moves, position)]
    seen: set[tuple[int, ...]] = set()
    while stack and len(seen) < MOST_LINES:
        moves, position = stack.pop()
        homes = home_moves(position)
        for move in homes:
            card = position.piles[move.source][-1]
            if all(card in engine.wanted(position, pile) for pile in rivals(position, move)):
                stack.append(((*moves, move), engine.play(position, move)))
                break
        else:
            sizes = tuple(len(position.piles[pile]) for pile in RESERVES)
            if sizes not in seen:
                seen.add(sizes)
                yield moves, position
                stack += [((*moves, move), engine.play(position, move)) for move in homes]


def ways_to_place(position: Position, reserves: tuple[str, ...] = RESERVES) -> Iterator[Line]:
    """The stock's card on each reserve, with the plays home that can follow."""
    for reserve in reserves:
        move = Move("stock", reserve)
        yield from ways_home(engine.play(position, move), (move,))
