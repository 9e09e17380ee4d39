"""The guided first game: short lessons that come up when the table calls for them."""

from collections.abc import Collection, Iterator
from itertools import zip_longest
from typing import NamedTuple

from game.play.history import History
from game.rules import corner, engine
from game.rules.bands import BANDS, band_reserve
from game.rules.cards import RANK_NAMES, Card, label
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import DRAW, Move
from game.rules.position import Position
from game.view.table.layout import Hit
from game.view.table.twins import twins_of

# Winnable deals that reach every lesson within a few moves.
DEALS = {"puss": 100_007, "pigtail": 100_064}
LAST_LESSON = {"puss": "home", "pigtail": "side"}
FAREWELL = {
    "puss": "That is the game. When the stock runs out, tap it to deal the reserves once more.",
    "pigtail": "That is the game. Clear the plait first; the stock goes round four times.",
}


class Lesson(NamedTuple):
    name: str
    text: str
    move: Move
    twins: tuple[Card, ...] = ()  # to be marked

    def is_learned_by(self, move: Move) -> bool:
        """Any move of the same kind will do."""
        return (move.kind, move.target[:1]) == (self.move.kind, self.move.target[:1])


def lesson_for(history: History) -> Lesson | None:
    """What to teach after these moves, or None once the last lesson has been learned."""
    learned: set[str] = set()
    for position, move in zip_longest(history.positions, history.moves):
        lesson = _next_lesson(position, engine.legal_moves(position), learned)
        if lesson is None or LAST_LESSON[position.game.id] in learned:
            return None
        if move and lesson.name and lesson.is_learned_by(move):
            learned.add(lesson.name)
    return lesson


def _next_lesson(position: Position, legal: list[Move], learned: Collection[str]) -> Lesson | None:
    lessons = {"puss": _puss, "pigtail": _pigtail}[position.game.id]
    return next((each for each in lessons(position, legal) if each.name not in learned), None)


def _puss(position: Position, legal: list[Move]) -> Iterator[Lesson]:
    for move in legal:
        if move.goes_home:
            card = label(position.piles[move.source][-1])
            rule = "Between batches, cards go up by colour."
            yield Lesson("home", f"{rule} Tap the {card} on reserve {move.source[1]}.", move)
    if (top := position.top("stock")) is not None:
        move, card = Move("stock", band_reserve(top)), label(top)
        band = move.target[1]
        aim = "Build all four Aces up to Kings. Cards wait on the reserves:"
        yield Lesson("place", f"{aim} tap reserve {band} for the {card}.", move)
        advice = f"reserve {band} takes {BANDS[move.target]}"
        yield Lesson("bands", f"Keep high and low cards apart: {advice}. Place the {card}.", move)
        if left := corner.left_in_batch(position):
            rule = "Cards are dealt four at a time before any goes up"
            yield Lesson("batch", f"{rule}: {left} more to place.", move)
        yield Lesson("", f"Carry on: {advice}, so the {card} goes there.", move)


def _pigtail(position: Position, legal: list[Move]) -> Iterator[Lesson]:
    name = position.game.pile_name
    homes = {
        move: f"the {label(position.piles[move.source][-1])} on {name(move.source)}"
        for move in legal
        if move.goes_home
    }
    for move, card in homes.items():
        if move.source in CORNERS:
            aim = f"Foundations start at the base rank, here {RANK_NAMES[position.base - 1]}."
            yield Lesson("corner", f"{aim} Tap {card}; the plait refills it.", move)
    for move, card in homes.items():
        if move.source in SIDES:
            rule = "They go up in suit, Ace on King, two to a suit."
            yield Lesson("home", f"{rule} Tap {card} to free its place.", move)
    if DRAW in legal:
        yield Lesson("draw", "Tap the stock to turn a card onto the waste.", DRAW)
        for free, twin in _twins(position):
            text = (
                f"Each card has a twin, like the {label(free)}: hold or point to see it. "
                "Let a buried twin go home first. Now draw."
            )
            yield Lesson("twin", text, DRAW, (free, twin))
    for move in legal:
        if move.source == "waste" and move.target in SIDES:
            card = label(position.piles["waste"][-1])
            rule = "An empty side holds one card until you need it."
            yield Lesson("side", f"{rule} Tap the side to keep the {card}.", move)
    for move, card in homes.items():
        yield Lesson("", f"Tap {card}: it can go home.", move)
    if DRAW in legal:
        yield Lesson("", "Keep drawing until a card fits.", DRAW)


def _twins(position: Position) -> Iterator[tuple[Card, Card]]:
    """Free cards whose twins are in the plait."""
    for pile in (*CORNERS, *SIDES):
        for twin, place in twins_of(position, Hit(pile)).items():
            if place == "plait":
                yield position.piles[pile][-1], twin
