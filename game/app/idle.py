"""Work that follows a move, put off until the table is quiet so that the move stays quick."""

from game.app import extras
from game.app.state import State
from game.play.settings import Settings

LULL = 0.15  # seconds


class _Done:
    under: Settings | None = None  # a change of settings may call for the work again


def schedule(state: State) -> None:
    is_due = state.moment.part(_Done).under != state.settings and extras.are_here(state)
    if is_due and state.mode.is_the_players_turn and "lull" not in state.timers:
        state.timers.start("lull", LULL, lambda: _work(state), for_position=True)


def _work(state: State) -> None:
    from game.app.lull_tasks import IN_A_LULL

    for task in IN_A_LULL:
        task(state)
    state.moment.part(_Done).under = state.settings
