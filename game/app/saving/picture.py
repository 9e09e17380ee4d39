"""The picture of the table that the next visit shows while Python is starting."""

from game.app.cues import ForgetPicture, TakePicture
from game.app.state import State
from game.store.saves import slot_of

PICTURE_AFTER = 0.7  # seconds without a change


def outdate(state: State) -> None:
    """An old picture would mislead, so it goes at once. A new one is taken when play pauses."""
    state.cue(ForgetPicture())
    state.timers.start("picture", PICTURE_AFTER, lambda: take(state))


def take(state: State) -> None:
    mode, history = state.mode, state.history
    is_under_way = mode.is_the_players_turn and history.status == "playing"
    if is_under_way and mode.play_mode.is_saved and state.saves.is_as_left(slot_of(state.attempt)):
        state.cue(TakePicture())
