"""What is marked on the table. A pile's mark shows on its top card, or on its empty place."""

from collections.abc import Set

from game.app.screen import CardMark, Message
from game.app.state import State
from game.app.table.hand import Pointing
from game.rules.cards import Card
from game.rules.safety import is_safe
from game.view.table import gestures
from game.view.table.twins import twins_of


def pile_marks(state: State, message: Message, suggestion: Message) -> dict[str, Set[str]]:
    mode, move = state.mode, suggestion.move
    position, legal = mode.position, mode.legal
    marks: dict[str, Set[str]] = {}
    if mode.shows_the_game_in_hand:
        homes = [each for each in legal if each.goes_home]
        if mode.is_teaching and move:  # so that only the card being taught stands out
            homes = [each for each in homes if each.source == move.source]
        marks["ready"] = {each.source for each in homes}
        marks["safe"] = {each.source for each in homes if is_safe(position, each)}
    if chosen := state.moment.selection:
        marks["selected"] = {chosen.pile}
        marks["lit"] = gestures.partners(position, legal, chosen)
    if played := suggestion.played:
        marks["slip"] = {played.source or "stock", played.target}
    if move:
        marks["from"], marks["to"] = {move.source or "stock"}, {move.target}
    if mode.index:
        marks["last"] = {mode.line.move_at(mode.index - 1).target}
    marks["named"] = {pile for pile in message.piles if pile[-1:].isdigit()}
    return marks


def card_marks(state: State, suggestion: Message) -> dict[Card, CardMark]:
    marks = dict(suggestion.cards)
    if pointed_at := state.part(Pointing).at:
        for card in twins_of(state.mode.position, pointed_at):
            marks[card] = "twin"
    return marks
