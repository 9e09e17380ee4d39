"""The cards that matter to the one being pointed at: its twin, or what a foundation wants."""

from game.rules import engine
from game.rules.cards import Card, face, twin_of
from game.rules.position import Position
from game.view.table.layout import Hit


def face_up_cards(position: Position) -> dict[Card, str]:
    """With the pile that each is in."""
    return {
        card: pile
        for pile, cards in position.piles.items()
        for index, card in enumerate(cards)
        if position.is_face_up(pile, index)
    }


def twins_of(position: Position, hit: Hit) -> dict[Card, str]:
    """Only face-up cards, each with its pile. For a foundation, the cards that it takes next."""
    cards, foundations = position.piles.get(hit.pile, ()), position.game.foundations
    places = face_up_cards(position)
    if hit.pile in foundations:
        wanted = engine.wanted(position, hit.pile)
        return {
            card: pile
            for card, pile in places.items()
            if face(card) in wanted and pile not in foundations
        }
    card = cards[-1 - hit.depth] if hit.depth < len(cards) else None
    if card is None or card not in places:
        return {}
    twin = twin_of(card)
    return {twin: places[twin]} if twin in places else {}
