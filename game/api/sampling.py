"""Drawing a deck at random from those that agree with what a player has seen."""

from random import Random

from game.play.deal import Deal
from game.rules.cards import Card, Pile, face, identify, twin_of
from game.rules.catalogue import Game


def dealt_cards(deal: Deal) -> Pile:
    """The deck without the cards that are picked out of it to start the foundations."""
    game, piles = deal.game, deal.start().piles
    picks_out = game.by_colour or game.building == "aces and kings"
    picked = {card for pile in game.foundations for card in piles[pile] if picks_out}
    return tuple(card for card in deal.deck if card not in picked)


def sample_deal(game: Game, seen: Pile, unseen: Pile, rng: Random) -> Deal:
    """`seen` are the first of the dealt cards, in order. `unseen` are the rest, in any order."""
    dealt = {*seen, *unseen}
    picked = [card for card in range(52 * game.packs) if card not in dealt]
    picked.sort(key=lambda card: seen.index(twin_of(card)) if twin_of(card) in seen else len(seen))
    while True:
        deck = [*seen, *rng.sample(unseen, len(unseen))]
        if all(_put_back(deck, card, seen, rng) for card in picked):
            return Deal(game, identify(map(face, deck)))


def _put_back(deck: list[Card], card: Card, seen: Pile, rng: Random) -> bool:
    """Fort picks out the first of two twins. False if this one has landed after the other.

    A twin that is unseen is likelier to lie late, where more decks agree with it. Starting again
    after a bad landing gives it just those odds. For a twin that has been seen, the number of
    good places is the same in every try, so one of them can be chosen outright.
    """
    twin = twin_of(card)
    place = rng.randint(0, deck.index(twin) if twin in seen else len(deck))
    deck.insert(place, card)
    return twin not in deck[:place]
