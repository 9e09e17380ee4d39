"""The cards that matter to the one being pointed at: its twin, or what a foundation wants."""

from game.rules import engine
from game.rules.cards import Card, face, label, twin_of
from game.rules.names import pile_name
from game.rules.position import Position
from game.view.table.layout import Hit
from game.words import _
from game.words.sentences import paragraph


def face_up_cards(position: Position) -> dict[Card, str]:
    """With the pile that each is in."""
    return {
        card: pile
        for pile, cards in position.piles.items()
        for index, card in enumerate(cards)
        if position.is_face_up(pile, index)
    }


def _face_up_card(position: Position, hit: Hit) -> Card | None:
    cards = position.piles.get(hit.pile, ())
    index = len(cards) - 1 - hit.depth
    return cards[index] if index >= 0 and position.is_face_up(hit.pile, index) else None


def twins_of(position: Position, hit: Hit) -> dict[Card, str]:
    """Only face-up cards, each with its pile. For a foundation, the cards that it takes next."""
    places, foundations = face_up_cards(position), position.game.foundations
    if hit.pile in foundations:
        wanted = engine.wanted(position, hit.pile)
        return {
            card: pile
            for card, pile in places.items()
            if face(card) in wanted and pile not in foundations
        }
    card = _face_up_card(position, hit)
    if card is None or twin_of(card) not in places:
        return {}
    return {twin_of(card): places[twin_of(card)]}


def twin_sentence(position: Position, hit: Hit) -> str:
    """What `twins_of` finds, in words. Empty for a card that is face down or has no twin."""
    game, card = position.game, _face_up_card(position, hit)
    if hit.pile in game.foundations:
        found = _("It needs the {card} from {pile}.")
        missing = _("No card that this foundation needs is in view.")
    elif card is not None and game.packs > 1:
        found = _("Its twin is the {card} in {pile}.")
        missing = _("The other {card}, its twin, is not in view.").format(card=label(card))
    else:
        return ""
    sentences = [
        found.format(card=label(twin), pile=pile_name(game, pile))
        for twin, pile in twins_of(position, hit).items()
    ]
    return paragraph(*sentences) or missing
