"""Proof of a loss from the face-up cards alone.

Pretend that every card outside the plait and corners (or the reserves) is in hand, free to be
played at will. If even then those piles cannot be cleared, the real game is lost. The order of
the stock is never read, so the coach may use this too.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.cards import Card, label
from game.rules.family import family_of
from game.rules.names import all_piles_like, pile_name
from game.rules.position import Position
from game.words import _, ngettext
from game.words.sentences import paragraph

Heights = tuple[int, ...]
MOST_REMEMBERED = 60_000
NO_LIMIT = 10**9  # steps. A real table takes a few thousand at most


def kind_of(position: Position, card: Card) -> int:
    return family_of(position.game).kind_of(position.game, card)


def routes_of(position: Position) -> list[tuple[int, ...]]:
    return family_of(position.game).routes(position)


def heights_of(position: Position) -> Heights:
    return tuple(len(position.piles[pile]) for pile in position.game.foundations)


def each_direction(position: Position) -> list[Position]:
    if position.direction:
        return [position]
    return [position._replace(direction=1), position._replace(direction=-1)]


class Jam(NamedTuple):
    """The best that can be done with a table that cannot be cleared."""

    stuck: int
    waiting: Card
    buried: Card


class Blockers:
    """The cards that lie in each other's way. A set of them is a mask with a bit for each."""

    def __init__(self, position: Position) -> None:
        family, game = family_of(position.game), position.game
        obstacles = family.obstacles(position)
        self.cards: list[Card] = []
        self._rows: list[int] = []
        self._reach = range(obstacles.reach)
        for row in obstacles.rows:
            one_bit_each = (1 << len(row)) - 1
            self._rows.append(one_bit_each << len(self.cards))
            self.cards += row
        self.whole = (1 << len(self.cards)) - 1
        self.kinds = [family.kind_of(game, card) for card in self.cards]
        self.routes = routes_of(position)
        self.copies = [0] * 52
        for index, kind in enumerate(self.kinds):
            self.copies[kind] |= 1 << index
        self.homes: list[list[tuple[int, int]]] = [[] for _ in range(52)]
        for foundation, route in enumerate(self.routes):
            for place, kind in enumerate(route):
                self.homes[kind].append((foundation, place))
        self._course = [self.routes.index(route) for route in self.routes]
        self._known: dict[tuple[int, Heights], bool] = {}
        self._last_step = 0
        self.steps = 0
        self.jam: Jam | None = None

    def free(self, cards: int) -> int:
        """Those of the cards that nothing covers."""
        free = cards
        for row in self._rows:
            buried = cards & row
            for _step in self._reach:
                buried &= buried - 1  # drops the lowest bit, which is the first to come free
            free ^= buried
        return free

    def can_clear(self, cards: int, heights: Heights, most_steps: int = 5_000) -> bool:
        """False is a proof. True is not: it is also the answer when the steps run out."""
        if len(self._known) > MOST_REMEMBERED:
            self._known.clear()
        self._last_step = self.steps + most_steps
        return self._clears(cards, heights)

    def _clears(self, cards: int, heights: Heights) -> bool:
        if not cards or self.steps > self._last_step:
            return True
        known = self._known.get((cards, heights))
        if known is None:
            self.steps += 1
            known = any(self._clears(*after) for after in self._plays(cards, heights))
            self._known[cards, heights] = known
        return known

    def _plays(self, cards: int, heights: Heights) -> Sequence[tuple[int, Heights]]:
        """Each free card's ways home, least harmful first; only one if it does no harm."""
        plays = []
        free, copies, homes = self.free(cards), self.copies, self.homes
        waiting = buried = 0
        while free:
            bit = free & -free  # the lowest bit: each free card in turn
            free ^= bit
            # Of foundations on the same course, the highest that can still take it is best.
            best: dict[int, tuple[int, int]] = {}
            for foundation, place in homes[self.kinds[bit.bit_length() - 1]]:
                course = self._course[foundation]
                if heights[foundation] <= place and (
                    course not in best or heights[foundation] > heights[best[course][0]]
                ):
                    best[course] = foundation, place
            for foundation, place in best.values():
                route = self.routes[foundation]
                # It harms each card on the table whose place it, or a card below it, takes.
                places_taken = int(copies[route[place]] & cards != bit)
                for kind in route[heights[foundation] : place]:
                    if on_table := copies[kind] & cards:
                        # With every copy that is left on the table, none is in hand to go first.
                        if on_table.bit_count() >= sum(heights[f] <= p for f, p in homes[kind]):
                            waiting, buried = bit, on_table
                            break
                        places_taken += 1
                else:
                    raised = (*heights[:foundation], place + 1, *heights[foundation + 1 :])
                    if not places_taken:
                        return [(cards ^ bit, raised)]
                    plays.append((places_taken, cards ^ bit, raised))
        if not plays and (self.jam is None or cards.bit_count() < self.jam.stuck):
            pair = (self.cards[mask.bit_length() - 1] for mask in (waiting, buried))
            self.jam = Jam(cards.bit_count(), *pair)
        return [(left, raised) for _, left, raised in sorted(plays)]


def find_jam(position: Position, most_steps: int = NO_LIMIT) -> Jam | None:
    """A jam that no play can avoid, if the face-up cards prove one within so many steps."""
    if not family_of(position.game).obstacles(position).are_final:
        return None
    jams = []
    for directed in each_direction(position):
        blockers = Blockers(directed)
        can_clear = blockers.can_clear(blockers.whole, heights_of(directed), most_steps)
        if can_clear or blockers.jam is None:
            return None
        jams.append(blockers.jam)
    return min(jams)


def explain(position: Position, jam: Jam) -> str:
    game = position.game
    place = pile_name(game, "plait") if "plait" in position.piles else all_piles_like(game, "r1")
    how_many = ngettext(
        "However you play, {count} card gets stuck.",
        "However you play, {count} cards get stuck.",
        jam.stuck,
    )
    why = _("The {waiting} must wait for the {buried}, which is buried in {place}.")
    return paragraph(
        how_many.format(count=jam.stuck),
        why.format(waiting=label(jam.waiting), buried=label(jam.buried), place=place),
    )
