"""Making moves, and taking them back."""

from collections.abc import Sequence

from game.app.command import Buttons, Gesture
from game.app.cues import Announce, FlyCards
from game.app.saving import saves
from game.app.saving.help import note_own_move, note_undo
from game.app.screen import Message
from game.app.state import State
from game.app.table.double_tap import DoubleTap
from game.play.automatic import AutoPlay, draws_until_something_fits, follow_up
from game.rules import engine
from game.rules.moves import DRAW, IllegalMoveError, Move
from game.view.table.speech import announce_turn
from game.words import _


def play(state: State, moves: Sequence[Move], *, borrowed: bool = False) -> bool:
    """Make one turn. True if the rules allowed it.

    `borrowed` moves are the coach's or the solver's, and nothing follows them by itself.
    """
    try:
        if state.mode.shows_the_game_in_hand:
            _play_in_the_game(state, moves, borrowed=borrowed)
        else:
            state.mode.try_moves(state, moves)
    except IllegalMoveError as error:
        state.moment.put_down()
        state.notice = Message(str(error), "refusal")
        state.sound("refusal")
        return False
    return True


def _play_in_the_game(state: State, moves: Sequence[Move], *, borrowed: bool) -> None:
    history, before, turn = state.history, state.history.position, list(moves)
    if not borrowed:
        autoplay: AutoPlay = state.settings.autoplay if state.play_mode.allows_autoplay else "off"
        turn += follow_up(engine.play_all(before, moves), autoplay)
    first = history.move_count
    state.attempt.play(turn, borrowed=borrowed)
    if not borrowed:
        note_own_move(state)
    turn = history.moves[first:]  # with the foundations spelled out
    _changed(state, announce_turn(before, turn, history.position, history.legal))
    if history.status == "won":
        state.sound("win")
    else:
        state.sound("home" if turn[0].goes_home else "card")
    cards = [
        history.position_at(index).piles[move.source or "stock"][-1]
        for index, move in enumerate(turn, first)
        if move.kind != "redeal"
    ]
    state.cue(FlyCards(cards))


def rewind(state: State, move_count: int) -> None:
    if state.mode.shows_the_game_in_hand and move_count < state.history.move_count:
        state.history.rewind(move_count)
        note_undo(state)
        _changed(state, _("Back to move {number}.").format(number=move_count))


def _changed(state: State, announcement: str) -> None:
    state.show(state.play_mode)
    state.cue(Announce(announcement))
    saves.save_as_played(state)


class Place(Gesture):
    """Put the stock's card on this reserve."""

    reserve: str

    def run(self, state: State) -> None:
        play(state, [Move("stock", self.reserve)])


class Draw(Gesture):
    def run(self, state: State) -> None:
        play(state, [DRAW])


class DrawUntil(Gesture):
    """Until something fits. A double click must not bury the card that the first click found."""

    at: float | None = None

    def run(self, state: State) -> None:
        position, double_tap = state.mode.position, state.part(DoubleTap)
        if double_tap.is_too_soon("until", self.at, None):
            return
        if play(state, draws_until_something_fits(position) or [DRAW]):
            turned = "stock" if position.game.no_waste else "waste"
            if found := [move for move in state.mode.legal if move.source == turned]:
                double_tap.note_move("until", self.at, found[0])


class PlaySuggestion(Gesture):
    def run(self, state: State) -> None:
        if (suggestion := state.mode.suggestion(state)) and suggestion.move:
            play(state, [suggestion.move])


class Undo(Gesture):
    repeats = True

    def run(self, state: State) -> None:
        history = state.history
        if state.mode.shows_the_game_in_hand and history.undo():
            note_undo(state)
            _changed(state, _("Undone. Back to move {number}.").format(number=history.move_count))


class Redo(Gesture):
    repeats = True

    def run(self, state: State) -> None:
        history = state.history
        if state.mode.shows_the_game_in_hand and history.redo():
            _changed(state, _("Redone. On to move {number}.").format(number=history.move_count))


class Restart(Gesture):
    def run(self, state: State) -> None:
        rewind(state, 0)


BUTTONS: Buttons = {
    "place": lambda press: Place(press.value),
    "draw": lambda press: Draw(),
    "draw-until": lambda press: DrawUntil(press.at),
    "undo": lambda press: Undo(),
    "redo": lambda press: Redo(),
    "restart": lambda press: Restart(),
}
