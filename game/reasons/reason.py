"""Why a move is advised, or is marked down."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.rules.cards import Card


class Fact(NamedTuple):
    """One sentence. As a tuple of plain values, it can be written as JSON just as it is."""

    claim: Claim
    cards: tuple[Card, ...]
    pile: str
    figures: tuple[float, ...]

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Fact":
        claim, cards, pile, figures = fields
        return cls(Claim(claim), tuple(cards), pile, tuple(figures))


def fact(claim: Claim, *cards: Card, pile: str = "", figures: tuple[float, ...] = ()) -> Fact:
    return Fact(claim, cards, pile, figures)


class Reason(NamedTuple):
    """The idea that a hint follows, or that a move went against, and the facts of the case."""

    idea: Idea | None = None
    facts: tuple[Fact, ...] = ()

    @property
    def piles(self) -> tuple[str, ...]:
        """Those that it names, so that the table can point them out."""
        return tuple(each.pile for each in self.facts if each.pile)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those of its first fact. For a poor move, the card played and the ones that it hurt."""
        return self.facts[0].cards if self.facts else ()

    def says(self, claim: Claim) -> bool:
        return any(each.claim == claim for each in self.facts)

    def adding(self, *facts: Fact) -> "Reason":
        return Reason(self.idea, self.facts + facts)

    @classmethod
    def from_json(cls, fields: list[Any]) -> "Reason":
        idea, facts = fields
        return cls(Idea(idea) if idea else None, tuple(map(Fact.from_json, facts)))


def because(idea: Idea | None, *facts: Fact) -> Reason:
    return Reason(idea, facts)


NO_SIMPLE_CAUSE = because(None, fact(Claim.NO_SIMPLE_CAUSE))


# A first-pass score or a chance, or else a word where no figure would be true.
Rating = float | Literal["risky", "best", "weaker", "wins", "loses", "unsure"]
Ratings = Mapping[str, Rating]  # by reserve
