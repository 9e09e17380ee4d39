"""What the header needs from storage."""

from game.app.state import State
from game.store.saves import Slot, is_under_way


class _Shown:
    name = ""  # the player may have named their house rules
    has_way_back = False


def read(state: State) -> None:
    shown, attempt = state.part(_Shown), state.attempt
    shown.name = state.name_of(state.mode.line.deal.game)
    is_game_waiting = attempt.day and is_under_way(state.store, Slot(attempt.history.deal.game))
    is_away = bool(is_game_waiting) or not state.play_mode.is_saved
    shown.has_way_back = is_away and not state.mode.is_teaching  # which has its own Close


def name(state: State) -> str:
    return state.part(_Shown).name


def has_way_back(state: State) -> bool:
    """To the player's own game, from a link or a day's table."""
    return state.part(_Shown).has_way_back
