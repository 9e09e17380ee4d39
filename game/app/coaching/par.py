"""A deal's par, and what a finished game has achieved."""

from game.app.jobs.queue import PAR
from game.app.modes import PAR_ASKED, Playing, PlayMode
from game.app.saving import saves as saving
from game.app.state import State
from game.play.history import History
from game.play.performance import Performance
from game.play.record import write_link
from game.play.statistics import daily_streak, personal_bests
from game.store.days import days_won
from game.store.results import counted_result_of, enter_par, name_of, results_of
from game.view.table.labels import counted

WORTH_THE_WORK = 30  # seconds of play, after which a game is likely to need its par


def show(state: State) -> None:
    table = state.table
    state.show(table)
    table.moment.advice = PAR_ASKED
    _work_out(state, table)


def in_a_lull(state: State, table: PlayMode) -> None:
    is_over = table.history.status != "playing"
    # Only once in mid-game, or a worker that cannot start would be tried at every move.
    is_due = table.attempt.seconds >= WORTH_THE_WORK and state.par_for is not table.attempt
    if is_over or is_due:
        _work_out(state, table)
    if is_over and isinstance(table, Playing):
        table.moment.achievements = _achievements(state, table)


def _work_out(state: State, table: PlayMode) -> None:
    attempt, deal = table.attempt, table.history.deal
    if attempt.par or (PAR in state.jobs and state.par_for is attempt):
        return

    def keep(par: Performance | None) -> None:
        if par:
            attempt.par = par
            saving.save_quietly(state, attempt)
            enter_par(state.store, name_of(deal), par)
            state.today_read = None  # it may bring a medal to the calendar

    state.par_for = attempt
    state.jobs.ask(PAR, {"record": write_link(History(deal), with_moves=False)}, keep)


def _achievements(state: State, table: Playing) -> list[str]:
    """They need every result read, which is too slow for the winning move itself."""
    deal, said = table.history.deal, []
    effect, result, daily = counted_result_of(state.store, table.attempt)
    if result and result.won and effect == "entered":
        others = [
            each for key, each in results_of(state.store, deal.game).items() if key != deal.key
        ]
        if bests := personal_bests(result, others):
            said.append(f"A personal best: {', '.join(bests)}")
    if daily and (streak := daily_streak(days_won(state.store), state.today)):
        said.append(f"Daily streak: {counted(streak, 'day')}")
    return said
