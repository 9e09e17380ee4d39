"""Working out a deal's par, for the track and the result.

The method plays a deal in a few milliseconds, so the page does that itself. Only where the method
loses is the worker started, for the coach to play.
"""

from game.app.jobs.kinds import ParJob, record_of
from game.app.saving import saves
from game.app.state import State
from game.coach.par import won_by_the_method
from game.play.attempt import Attempt
from game.play.history import History
from game.play.performance import Performance, performance_of
from game.rules.position import Position
from game.store.results import enter_days_par, enter_par

MOVES_IN_A_SLICE = 40
PAUSE = 1.5  # seconds; starting the worker during a quick run of moves would slow them down


class _Asked:
    """The attempt that each was last asked about."""

    method: Attempt | None = None
    coach: Attempt | None = None
    is_left_to_the_coach = False


def work_out_when_due(state: State) -> None:
    asked, attempt = state.part(_Asked), state.attempt
    if attempt.par:
        return
    if asked.method is not attempt:
        _ask_the_method(state, attempt)
    elif not asked.is_left_to_the_coach:
        return
    elif attempt.history.status != "playing":
        _ask_the_coach(state, attempt)
    elif asked.coach is not attempt:  # or a worker that cannot start would be tried at every move
        state.timers.start("par", PAUSE, lambda: _ask_the_coach(state, attempt), for_position=True)


def _ask_the_method(state: State, attempt: Attempt) -> None:
    asked = state.part(_Asked)

    def take(positions: list[Position] | None) -> None:
        asked.is_left_to_the_coach = positions is None
        if positions:
            _keep(state, attempt, performance_of(positions))
        elif state.attempt is attempt:
            work_out_when_due(state)

    asked.method, asked.is_left_to_the_coach = attempt, False
    work = won_by_the_method(attempt.history.position_at(0))
    state.timers.run_in_slices("method", work, take, steps=MOVES_IN_A_SLICE)


def _ask_the_coach(state: State, attempt: Attempt) -> None:
    asked = state.part(_Asked)
    if not (state.jobs.is_running(ParJob) and asked.coach is attempt):
        asked.coach = attempt
        job = ParJob(record_of(History(attempt.history.deal)))
        state.jobs.ask(job, lambda par: _keep(state, attempt, par))


def _keep(state: State, attempt: Attempt, par: Performance | None) -> None:
    if par:
        attempt.par, deal = par, attempt.history.deal
        saves.save_quietly(state, attempt)
        enter_par(state.store, deal.name, par)
        if attempt.day:
            enter_days_par(state.store, deal.game, attempt.day, par)
