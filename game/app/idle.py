"""Work that follows a move, put off until the table is idle so that the move stays quick."""

from game.app import grading
from game.app.coaching import loss, par, verdict
from game.app.deals import dealing
from game.app.learning import offer
from game.app.settings import backup_offer
from game.app.state import State
from game.app.table import achievements
from game.play.settings import Settings

IDLE_AFTER = 0.15  # seconds


class _Done:
    under: Settings | None = None  # a change of settings may call for the work again


def schedule(state: State) -> None:
    is_due = state.moment.part(_Done).under != state.settings
    if is_due and state.mode.is_the_players_turn and "idle" not in state.timers:
        state.timers.start("idle", IDLE_AFTER, lambda: _work(state), for_position=True)


def _work(state: State) -> None:
    offer.withdraw_once_playing(state)
    dealing.restock(state)
    par.work_out_when_due(state)
    achievements.find(state)
    grading.after_a_game(state)
    loss.examine(state)  # before the verdict, which is not needed if this proves a loss
    verdict.examine(state)
    backup_offer.offer_when_due(state)
    state.moment.part(_Done).under = state.settings
