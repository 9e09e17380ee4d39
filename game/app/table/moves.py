"""Playing: gestures, moves, undo and redo."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.modes import Learning, PlayMode, Reviewing
from game.app.review import trying
from game.app.saving import saves as saving
from game.app.screen import Message
from game.app.state import State
from game.app.table import piles
from game.play.automatic import AutoPlay, draws_until_something_fits, follow_up
from game.rules import engine
from game.rules.cards import label
from game.rules.moves import DRAW, IllegalMoveError, Move
from game.view.dialogs.piles import can_be_read
from game.view.table import gestures
from game.view.table.geometry import Box, Layout
from game.view.table.labels import announce_turn
from game.view.table.layout import Hit
from game.view.table.twins import twins_of


class Drop(NamedTuple):
    layout: Layout
    source: str
    card: Box  # where it was let go


def tap(state: State, hit: Hit) -> None:
    mode, before = state.mode, state.mode.position
    response = gestures.tap(before, mode.legal, mode.table.moment.selection, hit)
    if not state.haste.is_hasty(hit.pile, state.tapped_at, response.move):
        _respond(state, response, hit.pile)
        if response.move and state.mode.position is not before:
            state.haste.moved(hit.pile, state.tapped_at, response.move)


def turn_stock(state: State, is_held: bool) -> None:
    """A key that is held down draws on, but stops short of a redeal."""
    if not is_held or DRAW in state.mode.legal:
        _respond(state, gestures.turn_stock(state.mode.position, state.mode.legal))


def point_at(state: State, hit: Hit | None) -> None:
    state.pointed_at = hit


def focus(state: State, pile: str) -> None:
    """By the keyboard, whose player may not be able to see the marks."""
    position, state.pointed_at = state.mode.position, Hit(pile)
    for card, place in twins_of(position, Hit(pile)).items():
        what = "Wanted" if pile in position.game.foundations else "Twin"
        state.cue("announce", f"{what}: {label(card)} in {position.game.pile_name(place)}")


def hold(state: State, hit: Hit) -> None:
    """A long press reads a pile, or goes on showing a card's twin. Else it is only a slow tap."""
    position = state.mode.position
    is_deep = hit.pile == "stock" or len(position.piles[hit.pile]) > 1
    if is_deep and can_be_read(position, hit.pile):
        piles.look(state, hit.pile)
    if state.dialog or twins_of(position, hit):
        state.cue("end_gesture")


def pick_up(state: State, pile: str) -> None:
    _respond(state, gestures.pick_up(state.mode.position, state.mode.legal, pile))


def lift(state: State, pile: str) -> None:
    _respond(state, gestures.Response(selection=gestures.Selection(pile)))


def drop(state: State, dropped: Drop) -> None:
    layout, source, card = dropped
    move = gestures.drop(layout, state.mode.position, state.mode.legal, source, card)
    _respond(state, gestures.Response(move))


def put_down(state: State) -> None:
    _respond(state, gestures.Response())


def draw_until(state: State) -> None:
    """A double click must not bury the card that the first click found."""
    moves = draws_until_something_fits(state.mode.position) or [DRAW]
    if not state.haste.is_hasty("until", state.tapped_at, None) and play(state, moves):
        turned = "stock" if state.mode.position.game.no_waste else "waste"
        if found := [move for move in state.mode.legal if move.source == turned]:
            state.haste.moved("until", state.tapped_at, found[0])


def play_suggestion(state: State) -> None:
    if (suggestion := state.mode.suggestion) and suggestion.move:
        play(state, [suggestion.move])


def play(state: State, moves: Sequence[Move], *, borrowed: bool = False) -> bool:
    """One turn, with what follows by itself if the moves are the player's. True if it was made."""
    try:
        if isinstance(state.mode, Reviewing):
            trying.try_moves(state, state.mode, moves)
        elif table := _table_to_change(state):
            _play_on(state, table, moves, borrowed=borrowed)
        else:
            return False
    except IllegalMoveError as error:
        put_down(state)
        state.notice = Message(str(error), "refusal")
        state.sound("refusal")
        return False
    return True


def _play_on(state: State, table: PlayMode, moves: Sequence[Move], *, borrowed: bool) -> None:
    history, before, turn = table.history, table.position, list(moves)
    autoplay: AutoPlay = "off" if isinstance(table, Learning) else state.settings["autoplay"]
    if not borrowed:
        turn += follow_up(engine.play_all(before, moves), autoplay)
    table.attempt.play(turn, borrowed=borrowed)
    turn = history.moves[-len(turn) :]  # with the foundations spelled out
    _changed(state, announce_turn(before, turn, history.position, history.legal))
    state.sound("win" if history.status == "won" else "home" if turn[0].goes_home else "card")
    befores = history.positions[-len(turn) - 1 :]
    cards = [
        position.piles[move.source or "stock"][-1]
        for position, move in zip(befores, turn, strict=False)
        if move.kind != "redeal"
    ]
    state.cue("moved", cards)


def undo(state: State) -> None:
    if (table := _table_to_change(state)) and table.history.undo():
        table.attempt.help.add("undo")
        _changed(state, f"Undone, back to move {table.history.move_count}")


def redo(state: State) -> None:
    if (table := _table_to_change(state)) and table.history.redo():
        _changed(state, f"Redone, on to move {table.history.move_count}")


def rewind(state: State, move_count: int) -> None:
    if (table := _table_to_change(state)) and move_count < table.history.move_count:
        table.history.rewind(move_count)
        table.attempt.help.add("undo")
        _changed(state, f"Back to move {move_count}")


def _table_to_change(state: State) -> PlayMode | None:
    """None also if it was out of date, as the player meant a table that is no longer there."""
    return None if not state.table_in_hand or saving.follow_other_tab(state) else state.table


def _changed(state: State, announcement: str) -> None:
    state.show(state.table)
    state.cue("announce", announcement)
    saving.save_as_played(state)


def _respond(state: State, response: gestures.Response, pile: str = "") -> None:
    if response.move:
        play(state, [response.move])
        return
    moment = state.table.moment
    moment.selection, moment.prompt = response.selection, ""
    if response.selection:
        moment.prompt = response.message
    elif response.message:
        state.notice = Message(response.message)
    if response.opens == "redeal":
        piles.ask_order(state)
    elif response.opens == "pile":
        piles.look(state, pile)
