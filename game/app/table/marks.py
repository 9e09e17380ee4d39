"""What is marked on the table. A pile's mark shows on its top card, or on its empty place."""

from collections.abc import Set

from game.app.modes import Learning
from game.app.screen import Message
from game.app.state import State
from game.rules.cards import Card
from game.rules.safety import is_safe
from game.view.table import gestures
from game.view.table.labels import named_piles
from game.view.table.twins import twins_of


def pile_marks(state: State, message: Message, suggestion: Message) -> dict[str, Set[str]]:
    mode, position, move, legal = state.mode, state.mode.position, suggestion.move, state.mode.legal
    marks: dict[str, Set[str]] = {}
    if state.table_in_hand:
        homes = [each for each in legal if each.goes_home]
        if isinstance(mode, Learning) and mode.lesson and move:  # one thing at a time
            homes = [each for each in homes if each.source == move.source]
        marks["ready"] = {each.source for each in homes}
        marks["safe"] = {each.source for each in homes if is_safe(position, each)}
    if chosen := mode.table.moment.selection:
        marks["selected"] = {chosen.pile}
        marks["lit"] = gestures.partners(position, legal, chosen)
    if played := suggestion.played:
        marks["slip"] = {played.source or "stock", played.target}
    if move:
        marks["from"], marks["to"] = {move.source or "stock"}, {move.target}
    if mode.index:
        marks["last"] = {mode.line.move_at(mode.index - 1).target}
    marks["named"] = named_piles(position, message.text)
    return marks


def card_marks(state: State, suggestion: Message) -> dict[Card, str]:
    marks = dict(suggestion.cards)
    if state.pointed_at:
        marks |= dict.fromkeys(twins_of(state.mode.position, state.pointed_at), "kin")
    return marks
