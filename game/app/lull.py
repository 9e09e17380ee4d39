"""Work that follows a move, put off until the table is quiet so that the move stays quick."""

from collections.abc import Callable

from game.app.coaching import par, verdict
from game.app.deals import restocking
from game.app.learning import offer
from game.app.state import State
from game.app.statistics import mistakes
from game.app.table import autoplay, ending
from game.play.settings import Settings

LULL = 0.15  # seconds
IN_A_LULL: tuple[Callable[[State], None], ...] = (
    offer.withdraw_once_playing,
    autoplay.offer_when_useful,
    restocking.check,
    par.work_out_when_due,
    ending.find_achievements,
    mistakes.count_after_a_game,
    verdict.examine,
)


class _Done:
    under: Settings | None = None  # a change of settings may call for the work again


def schedule(state: State) -> None:
    is_due = state.moment.part(_Done).under != state.settings
    if is_due and state.mode.is_the_players_turn and "lull" not in state.timers:
        state.timers.start("lull", LULL, lambda: _work(state), for_position=True)


def _work(state: State) -> None:
    for task in IN_A_LULL:
        task(state)
    state.moment.part(_Done).under = state.settings
