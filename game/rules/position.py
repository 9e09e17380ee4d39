"""Where every card lies at one moment."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.cards import Card, Pile
from game.rules.catalogue import BATCH, Game


class Obstacles(NamedTuple):
    """The face-up cards that lie in each other's way."""

    rows: list[Pile]  # in each, the card that comes free first goes first
    reach: int  # the cards of a row that are free at once
    are_final: bool  # only going home will move them: no redeal picks them up


class Position(NamedTuple):
    """Never changed: a move gives a new position that shares the untouched piles."""

    game: Game
    piles: Mapping[str, Pile]  # bottom card first
    unturned: int  # cards at the top of the stock that have never left it
    redeals_used: int = 0
    dealt: int = 0  # cards taken from the stock in this pass
    base: int = 1
    direction: int = 1  # 1 up, -1 down, 0 not yet chosen

    def top(self, pile: str) -> Card | None:
        cards = self.piles[pile]
        return cards[-1] if cards else None

    def pile_of(self, card: Card) -> str:
        return next(pile for pile, cards in self.piles.items() if card in cards)

    @property
    def redeals_left(self) -> int | None:
        limit = self.game.redeals
        return None if limit is None else limit - self.redeals_used

    @property
    def has_fixed_pick_up_ahead(self) -> bool:
        """If so, it matters which reserve holds what."""
        return self.game.fixed_pick_up and not self.redeals_used

    @property
    def left_in_batch(self) -> int:
        """The cards still to be placed before any may go home."""
        if not self.game.batches:
            return 0
        return min(-self.dealt % BATCH, len(self.piles["stock"]))

    @property
    def cards_home(self) -> int:
        return sum([len(self.piles[pile]) for pile in self.game.foundations])

    def is_face_up(self, pile: str, index: int) -> bool:
        return pile != "stock" or (self.game.open_stock and index == len(self.piles[pile]) - 1)

    def after_transfer(self, source: str, target: str) -> "Position":
        """Carry one top card, with no regard to the rules."""
        piles = dict(self.piles)
        card = piles[source][-1]
        piles[source] = piles[source][:-1]
        piles[target] = (card, *piles[target]) if target == "stock" else (*piles[target], card)
        if source == "stock":
            unturned = max(0, self.unturned - 1)
            return self._replace(piles=piles, unturned=unturned, dealt=self.dealt + 1)
        return self._replace(piles=piles)

    def after_redeal(self, sources: list[str]) -> "Position":
        """Turn these piles over into the stock, the first one's oldest card on top."""
        stock = tuple(card for pile in sources for card in self.piles[pile])[::-1]
        piles = {**self.piles, **dict.fromkeys(sources, ()), "stock": stock}
        return self._replace(piles=piles, redeals_used=self.redeals_used + 1, dealt=0)
