"""Auto-play where no move of the player's sets it off: at a deal, or when it is switched on."""

from game.app.command import Event
from game.app.state import State
from game.app.table.moves import auto_play
from game.play.automatic import AutoPlay


class _Checked:
    under: AutoPlay = "off"  # for one position


def is_due(state: State) -> bool:
    """Moves that can be redone are kept, and somebody else's game is left as it came."""
    mode, checked = state.mode, state.moment.part(_Checked)
    if not (mode.is_the_players_turn and mode.play_mode.is_saved) or state.is_hidden:
        return False
    was_checked, checked.under = checked.under == state.settings.autoplay, state.settings.autoplay
    if was_checked or state.history.can_redo or not state.attempt.counts:
        return False
    return any(move.goes_home for move in state.history.legal)


class CatchUpAutoPlay(Event):
    """It is a command of its own so that another tab's moves are taken up first."""

    def run(self, state: State) -> None:
        if not state.history.can_redo and state.attempt.counts:
            auto_play(state)
