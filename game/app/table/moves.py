"""Making moves, and taking them back."""

from collections.abc import Sequence

from game.app.command import Buttons, Gesture
from game.app.cues import Announce
from game.app.saving import saves
from game.app.saving.help import note_own_move, note_undo
from game.app.screen import Message
from game.app.state import State
from game.app.table.double_tap import DoubleTap
from game.app.table.effects import tell_of_turn
from game.play.automatic import draw_until_a_choice, follow_up, is_automatic, last_decision
from game.rules import engine
from game.rules.cards import label
from game.rules.moves import DRAW, IllegalMoveError, Move
from game.words import _


def play(state: State, moves: Sequence[Move], *, borrowed: bool = False) -> bool:
    """Make one turn. True if the rules allowed it.

    `borrowed` moves are the coach's or the solver's, and nothing follows them by itself.
    """
    if engine.is_won(state.mode.position):  # any refusal would only name some empty pile
        return False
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
    history, turn = state.history, list(moves)
    if not borrowed:
        turn += follow_up(engine.play_all(history.position, moves), state.settings.autoplay)
    first = history.move_count
    state.attempt.play(turn, borrowed=borrowed)
    if not borrowed:
        note_own_move(state)
    _show_turn(state, first)


def _show_turn(state: State, first: int) -> None:
    state.show(state.play_mode)
    tell_of_turn(state, state.history, first)
    saves.save_as_played(state)


def auto_play(state: State) -> None:
    """As a turn of its own, if there is anything for it to do."""
    history, setting = state.history, state.settings.autoplay
    if setting != "off" and (turn := follow_up(history.position, setting)):
        first = history.move_count
        state.attempt.auto_play(turn)
        _show_turn(state, first)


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
    """Until there is a choice. It buries no card that fits, nor one that it has just found."""

    at: float | None = None

    def run(self, state: State) -> None:
        position = state.mode.position
        if state.moment.part(DoubleTap).is_too_soon("until", self.at, None):
            return
        turned = "stock" if position.game.no_waste else "waste"
        if _has_a_card_that_fits(state, turned):
            if position.game.no_waste:
                text = _("The {card} already fits. Play it, or press Pass to go on.")
            else:
                text = _("The {card} already fits. Play it, or tap the stock to go on.")
            state.notice = Message(text.format(card=label(position.piles[turned][-1])))
            return
        setting = state.settings.autoplay if state.mode.shows_the_game_in_hand else "off"
        if play(state, draw_until_a_choice(position, setting) or [DRAW]):
            found = [move for move in state.mode.legal if move.kind == "card"]
            if found:
                state.moment.part(DoubleTap).note_move("until", self.at, found[0])


def _has_a_card_that_fits(state: State, turned: str) -> bool:
    """Where no draw is allowed anyway, the rules give the better reason."""
    fits = any(move.source == turned and move.goes_home for move in state.mode.legal)
    return fits and DRAW in state.mode.legal


class PlaySuggestion(Gesture):
    def run(self, state: State) -> None:
        if (suggestion := state.mode.suggestion(state)) and suggestion.move:
            play(state, [suggestion.move])


class Undo(Gesture):
    repeats = True

    def run(self, state: State) -> None:
        history = state.history
        if state.moment.pick_up:
            state.moment.put_down()
        elif not state.mode.shows_the_game_in_hand:
            state.mode.take_back(state)
        elif (move_count := last_decision(history, state.settings.autoplay)) is not None:
            history.rewind(move_count)
            note_undo(state)
            _changed(state, _("Undone. Back to move {number}.").format(number=move_count))


class Redo(Gesture):
    repeats = True

    def run(self, state: State) -> None:
        history = state.history
        if state.mode.shows_the_game_in_hand and history.redo():
            while is_automatic(history, history.turns_done, state.settings.autoplay):
                history.redo()
            _changed(state, _("Redone. On to move {number}.").format(number=history.move_count))


class Restart(Gesture):
    """To the table as a new deal has it, with whatever auto-play sends home."""

    def run(self, state: State) -> None:
        history = state.history
        if is_automatic(history, 0, state.settings.autoplay) and state.attempt.counts_at(1):
            rewind(state, history.moves_before(1))
        elif state.mode.shows_the_game_in_hand:
            rewind(state, 0)
            if state.play_mode.is_saved:
                auto_play(state)


BUTTONS: Buttons = {
    "draw": lambda press: Draw(),
    "draw-until": lambda press: DrawUntil(press.at),
    "undo": lambda press: Undo(),
    "redo": lambda press: Redo(),
    "restart": lambda press: Restart(),
}
