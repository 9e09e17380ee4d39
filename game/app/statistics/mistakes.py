"""Counting the mistakes of finished games in the background, for the statistics."""

from game.app.jobs.kinds import MistakesJob
from game.app.state import State
from game.play.performance import Performance
from game.store.results import enter_mistakes, enter_par, next_uncounted


def count_after_a_game(state: State) -> None:
    if state.history.status != "playing":
        count(state)


def count(state: State) -> None:
    """What is left undone when the page closes is taken up the next time that this is called."""
    if state.jobs.is_running(MistakesJob) or not (waiting := next_uncounted(state.store)):
        return
    name, replay = waiting

    def enter(answer: tuple[int, Performance | None]) -> None:
        mistakes, par = answer
        if par:  # for a game that was given up before its par was known
            enter_par(state.store, name, par)
        enter_mistakes(state.store, name, replay, mistakes)
        count(state)

    state.jobs.ask(MistakesJob(replay.link), enter)
