"""The playing time. It runs only while the player can see a game that is under way."""

from game.app.saving import saves
from game.app.state import State
from game.play.attempt import Attempt

LONGEST_TICK = 5  # seconds; it ticks every second, so a longer gap means that the computer slept


class _Stopwatch:
    attempt: Attempt | None = None  # the one being timed
    since = 0.0


def add_time_played(state: State) -> None:
    """Add the time since the last command."""
    stopwatch, now = state.part(_Stopwatch), state.clock.elapsed()
    if stopwatch.attempt:
        stopwatch.attempt.seconds += min(now - stopwatch.since, LONGEST_TICK)
    stopwatch.since = now


def keep_running(state: State) -> None:
    """Start or stop the clock, and set the timer for its next tick."""
    stopwatch = state.part(_Stopwatch)
    is_covered = state.is_hidden or (state.dialog is not None and state.dialog.stops_the_clock)
    runs = state.mode.shows_the_game_in_hand and not is_covered and state.attempt.in_progress
    was_timed, timed = stopwatch.attempt, state.attempt if runs else None
    if timed is not was_timed:
        stopwatch.attempt, stopwatch.since = timed, state.clock.elapsed()
        if was_timed:
            saves.save_quietly(state, was_timed)
    if timed and (timed is not was_timed or "tick" not in state.timers):
        state.timers.start("tick", 1.01 - timed.seconds % 1)
    elif "tick" not in state.timers:  # tick on the minute, so that midnight is noticed
        state.timers.start("tick", 60.01 - state.now.second - state.now.microsecond / 1e6)


def set_afresh(state: State) -> None:
    """The computer's clock may have been changed while the tab was hidden."""
    state.timers.cancel("tick")
