"""The first lesson of Puss and of Pigtail: short steps, shown when the cards call for them."""

from collections.abc import Collection, Iterator
from itertools import zip_longest
from typing import NamedTuple

from game.play.history import History
from game.rules import engine, plait
from game.rules.bands import BANDS, band_reserve
from game.rules.cards import Card, label
from game.rules.catalogue import CORNERS, SIDES
from game.rules.moves import DRAW, Move
from game.rules.names import pile_name, rank_name
from game.rules.position import Position
from game.view.table.layout import Hit
from game.view.table.twins import twins_of
from game.words import N_, _, ngettext
from game.words.sentences import paragraph

# Winnable deals that reach every step within a few moves.
DEALS = {"puss": 100_007, "pigtail": 101_236}
LAST_TOPIC = {"puss": "home", "pigtail": "side"}
FAREWELL = {
    "puss": N_("That is the game. When the stock is empty, tap it to deal the reserves once more."),
    "pigtail": N_(
        "That is the game. Clear the plait first. You may go through the stock four times."
    ),
}


class Step(NamedTuple):
    topic: str  # empty for a step that teaches nothing, and only leads on to the next
    text: str
    move: Move
    piles: tuple[str, ...] = ()  # those that the text names by number
    twins: tuple[Card, ...] = ()  # to be marked

    def is_learned_by(self, move: Move) -> bool:
        """Any move of the same kind will do."""
        return (move.kind, move.target[:1]) == (self.move.kind, self.move.target[:1])


def step_for(history: History) -> Step | None:
    """What to teach after these moves, or None once the last topic has been learned."""
    learned: set[str] = set()
    for position, move in zip_longest(history.positions, history.moves):
        step = _next_step(position, engine.legal_moves(position), learned)
        if step is None or LAST_TOPIC[position.game.id] in learned:
            return None
        if move and step.topic and step.is_learned_by(move):
            learned.add(step.topic)
    return step


def _next_step(position: Position, legal: list[Move], learned: Collection[str]) -> Step | None:
    steps = {"puss": _puss, "pigtail": _pigtail}[position.game.id]
    return next((step for step in steps(position, legal) if step.topic not in learned), None)


def _tap_to_go_home(topic: str, rule: str, position: Position, move: Move) -> Step:
    card, pile = label(position.piles[move.source][-1]), pile_name(position.game, move.source)
    tap = _("Tap the {card} on {pile}.").format(card=card, pile=pile)
    return Step(topic, paragraph(rule, tap), move, (move.source,))


def _puss(position: Position, legal: list[Move]) -> Iterator[Step]:
    for move in legal:
        if move.goes_home:
            rule = _("After each four cards, you may send cards home to an Ace of their colour.")
            yield _tap_to_go_home("home", rule, position, move)
    if (top := position.top("stock")) is None:
        return
    move = Move("stock", band_reserve(top))
    words = {"card": label(top), "number": move.target[1], "band": BANDS[move.target]}
    tap = _("Tap reserve {number} to place the {card}.").format(**words)
    band = _("Reserve {number} is for {band}.").format(**words)
    aim = _("Build all four Aces up to Kings. Cards wait on the reserves.")
    yield Step("place", paragraph(aim, tap), move)
    yield Step("bands", paragraph(_("Keep high and low cards apart."), band, tap), move)
    if count := position.left_in_batch:
        rule = ngettext(
            "Cards are placed four at a time. Place {count} more before any goes home.",
            "Cards are placed four at a time. Place {count} more before any goes home.",
            count,
        )
        yield Step("batch", rule.format(count=count), move)
    yield Step("", paragraph(band, tap), move)


def _pigtail(position: Position, legal: list[Move]) -> Iterator[Step]:
    homes = [move for move in legal if move.goes_home]
    for move in homes:
        if move.source in CORNERS:
            rule = _("Foundations start at the base rank, here {rank}. The plait refills a corner.")
            yield _tap_to_go_home(
                "corner", rule.format(rank=rank_name(position.base)), position, move
            )
    for move in homes:
        if move.source in SIDES:
            rule = _("Each suit has two foundations. They go up in suit, Ace on King.")
            yield _tap_to_go_home("home", rule, position, move)
    if DRAW in legal:
        yield Step("draw", _("Tap the stock to turn a card onto the waste."), DRAW)
        for free, twin in _twins(position):
            text = _(
                "Each card has a twin. Hold or point at the {card} to see it. "
                "A twin near the end of the plait may need to go first. Now draw."
            )
            yield Step("twin", text.format(card=label(free)), DRAW, twins=(free, twin))
    fills = [move for move in legal if move.source == "waste" and move.target in SIDES]
    if fills and 0 < plait.ranks_from_home(position, position.piles["waste"][-1]) <= len(fills):
        text = _("An empty side holds a card that is near home. Tap the side to keep the {card}.")
        yield Step("side", text.format(card=label(position.piles["waste"][-1])), fills[0])
    for move in homes:
        yield _tap_to_go_home("", _("A card can go home."), position, move)
    if DRAW in legal:
        yield Step("", _("Keep drawing until a card can go home, or nearly can."), DRAW)


def _twins(position: Position) -> Iterator[tuple[Card, Card]]:
    """Free cards whose twins are in the plait."""
    for pile in (*CORNERS, *SIDES):
        for twin, place in twins_of(position, Hit(pile)).items():
            if place == "plait":
                yield position.piles[pile][-1], twin
