"""What a person could see to be wrong with one placing, beside a better one."""

from typing import Literal, NamedTuple

from game.reasons.ideas import Idea
from game.rules import corner
from game.rules.cards import Card, rank
from game.rules.position import Position


class Drawback(NamedTuple):
    idea: Idea
    kind: Literal["covers", "uses up", "uses an empty reserve"]
    cards: tuple[Card, ...] = ()  # the one that it covers or uses up


def drawback_of(position: Position, worse: str, better: str) -> Drawback | None:
    """Of putting the stock's card on that reserve. None where nothing plain tells them apart."""
    card_rank = rank(position.piles["stock"][-1])
    top, other_top = position.top(worse), position.top(better)
    if top is None:
        return Drawback(Idea.SAVE_ROOM, "uses an empty reserve") if other_top is not None else None
    if _is_wanted(position, top) and not _is_wanted(position, other_top):
        return Drawback(Idea.KEEP_FREE, "covers", (top,))
    is_lower_than_other = other_top is None or rank(top) < rank(other_top)
    if rank(top) < card_rank and is_lower_than_other:
        return Drawback(Idea.BURY_NOTHING, "covers", (top,))
    if rank(top) > card_rank + 1 and other_top is not None and rank(top) > rank(other_top):
        return Drawback(Idea.SAVE_ROOM, "uses up", (top,))
    return None


def _is_wanted(position: Position, card: Card | None) -> bool:
    return any(card in corner.wanted(position, pile) for pile in position.game.foundations)
