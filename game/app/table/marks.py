"""What is marked on the table. A pile's mark shows on its top card, or on its empty place."""

from collections.abc import Mapping, Set

from game.app.screen import CardMark, Message
from game.app.state import State
from game.app.table.hand import Pointing
from game.app.table.tips import twin_pointed_out
from game.rules import engine
from game.rules.cards import KING, Card
from game.rules.catalogue import RESERVES
from game.rules.safety import is_safe
from game.view.table import gestures
from game.view.table.twins import face_up_cards, twins_of


def pile_marks(
    state: State, message: Message, suggestion: Message, cards: Mapping[Card, CardMark]
) -> dict[str, Set[str]]:
    mode, move = state.mode, suggestion.move
    position, legal = mode.position, mode.legal
    if pick_up := state.moment.pick_up:
        return {"lit": {f"r{digit}" for digit in pick_up.left}, "named": set(message.piles)}
    marks: dict[str, Set[str]] = {}
    if mode.marks_what_fits:
        homes = [each for each in legal if each.goes_home]
        marks["ready"] = {each.source for each in homes}
        marks["safe"] = {each.source for each in homes if is_safe(position, each)}
        marks["risky"] = marks["ready"] - marks["safe"]
        if position.left_in_batch:
            marks["waiting"] = {
                pile for pile in RESERVES if gestures.fits_a_foundation(position, pile)
            }
    if chosen := state.moment.selection:
        marks["selected"] = {chosen.pile}
        marks["lit"] = gestures.partners(position, legal, chosen)
    if played := suggestion.played:
        marks["slip"] = {played.source or "stock", played.target}
    if move:
        marks["from"], marks["to"] = {move.source or "stock"}, {move.target}
    for card, mark in cards.items():
        holders = {pile for pile, held in position.piles.items() if card in held}
        marks[mark] = holders | {*marks.get(mark, ())}
    full = (pile for pile in position.game.foundations if len(position.piles[pile]) == KING)
    marks["complete"] = set() if engine.is_won(position) else set(full)
    marks["named"] = {pile for pile in message.piles if pile[-1:].isdigit()}
    return marks


def card_marks(state: State, suggestion: Message) -> dict[Card, CardMark]:
    """A message may name a card that is still face down, which must not give its place away."""
    marks = dict(suggestion.cards)
    if marks:
        in_view = face_up_cards(state.mode.position)
        marks = {card: mark for card, mark in marks.items() if card in in_view}
    if (twin := twin_pointed_out(state)) is not None:
        marks[twin] = "twin"
    if pointed_at := state.part(Pointing).at:
        for card in twins_of(state.mode.position, pointed_at):
            marks[card] = "twin"
    return marks
