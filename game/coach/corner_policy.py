"""Choosing a corner-family move without search of the stock."""

from collections.abc import Iterator

from game.coach import sketch as layout
from game.coach.network import network_for
from game.rules import corner, engine
from game.rules.bands import band_reserve
from game.rules.catalogue import BATCH, RESERVES
from game.rules.moves import Move, redeal_in_order
from game.rules.position import Position
from game.rules.safety import rivals
from game.solver.proof import kind_of

MOST_LINES = 48
SURE = 4  # piles that a second pass may need and still be certain
Line = tuple[tuple[Move, ...], Position]


def sketch_of(position: Position) -> list[int]:
    """The stock is not read: what it holds follows from the cards on the table."""
    game, piles = position.game, position.piles
    lanes = 2 if game.by_colour else 1
    sketch = [0] * layout.LENGTH
    sketch[layout.UNSEEN : layout.UNSEEN + 13 * lanes] = [4 // lanes] * 13 * lanes
    for index, pile in enumerate(RESERVES):
        sketch[layout.SIZES + index] = len(piles[pile])
        for place, card in enumerate(piles[pile], index * layout.ROOM):
            sketch[place] = kind_of(position, card)
            sketch[layout.UNSEEN + sketch[place]] -= 1
    for index, pile in enumerate(("f1", "f4", "f2", "f3")):
        sketch[layout.HEIGHTS + index] = len(piles[pile])
        for card in piles[pile]:
            sketch[layout.UNSEEN + kind_of(position, card)] -= 1
    sketch[layout.PHASE] = position.dealt % BATCH if game.batches else layout.SINGLY
    sketch[layout.LANES] = lanes
    return sketch


def piles_needed(position: Position, most: int = 13) -> int:
    """The piles that would make Puss's second pass certain: four or fewer is a sure win."""
    sketch = sketch_of(position)
    return next((count for count in range(SURE, most) if layout.sure_order(sketch, count)), most)


def best_redeal(position: Position) -> Move:
    return redeal_in_order(str(layout.sure_order(sketch_of(position), piles_needed(position))))


def choose(position: Position) -> Move:
    """Play home if the best table comes of that; otherwise place the card where it does."""
    plays = _best(list(_ways_home((), position)))
    if plays:
        return plays[0]
    if not position.piles["stock"]:
        homes = _home_moves(position)
        return homes[0] if homes else best_redeal(position)
    # Between equals, the nearest to the card's traditional reserve wins.
    band = int(band_reserve(position.piles["stock"][-1])[1])
    placings = [
        Move("stock", pile) for pile in sorted(RESERVES, key=lambda pile: abs(int(pile[1]) - band))
    ]
    first, *then = _best(
        [line for move in placings for line in _ways_home((move,), engine.play(position, move))]
    )
    if not position.game.batches:
        direct = engine.spelled_out(position, Move("stock", "f"))
        goes_on_home = any(move.source == first.target for move in then)
        if goes_on_home and not engine.refusal(position, direct):
            return direct
    return first


def _home_moves(position: Position) -> list[Move]:
    if corner.left_in_batch(position):
        return []
    moves = (engine.spelled_out(position, Move(pile, "f")) for pile in RESERVES)
    return [move for move in moves if not engine.refusal(position, move)]


def _ways_home(moves: tuple[Move, ...], position: Position) -> Iterator[Line]:
    """The tables that plays home can lead to. A card with no rival is never held back."""
    stack = [(moves, position)]
    seen: set[tuple[int, ...]] = set()
    while stack and len(seen) < MOST_LINES:
        moves, position = stack.pop()
        homes = _home_moves(position)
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


def _best(lines: list[Line]) -> tuple[Move, ...]:
    if len(lines) == 1:
        return lines[0][0]
    lines.sort(key=lambda line: _worth(line[1]), reverse=True)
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


def _worth(position: Position) -> float:
    if not position.piles["stock"]:
        return position.cards_home
    if position.redeals_used:
        # The network for colours was trained for score, not to win: count rises in rank instead.
        piles = [position.piles[pile] for pile in RESERVES]
        rises = sum(
            max(0, upper % 13 - lower % 13)
            for cards in piles
            for index, lower in enumerate(cards)
            for upper in cards[index + 1 :]
        )
        room = sum(cards[-1] % 13 if cards else 13 for cards in piles)
        return 8 * position.cards_home + room - 2 * rises
    return network_for(by_colour=position.game.by_colour).worth(sketch_of(position))
