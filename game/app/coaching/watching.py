"""The coach plays while the player watches."""

from game.app import result_text
from game.app.coaching import hints as coaching
from game.app.modes import COACH_FAILED, Playing, Watching
from game.app.saving import saves as saving
from game.app.screen import Message, Question
from game.app.state import State
from game.app.table import moves as turns
from game.store.results import counted_result_of


def watch(state: State) -> None:
    saving.follow_other_tab(state)
    table = state.table

    def start() -> None:
        state.show(Watching(table))
        state.cue("focus", "watch-pause")

    def question() -> Question | None:
        if saving.follow_other_tab(state) or state.table is not table:
            return None
        text = result_text.cost_of_borrowing(
            counted_result_of(state.store, table.attempt), "the coach"
        )
        return Question(
            "Let the coach play?", text, {"Keep playing": None, "Watch": start}, question
        )

    if table.history.status != "playing":
        state.notice = Message(f"This game is already {table.history.status}")
    elif isinstance(table, Playing) and table.attempt.counts:
        state.dialog = question()
    else:
        start()


def control(state: State, action: str) -> None:
    watching = state.mode
    if not isinstance(watching, Watching):
        return
    if action == "stop":
        state.show(watching.table)
        return
    watching.wants_step = action == "step"
    watching.paused = watching.wants_step or not watching.paused
    if watching.suggestion is COACH_FAILED:
        watching.table.moment.advice = None  # which has it asked again


def set_speed(state: State, milliseconds: str) -> None:
    state.watch_delay = int(milliseconds) / 1000
    state.timers.cancel("watch")


def keep_pace(state: State) -> None:
    """After every command. The coach moves only while the player can see it."""
    watching = state.mode
    if not isinstance(watching, Watching):
        return
    advice = watching.suggestion
    if advice is COACH_FAILED:
        watching.paused, watching.wants_step = True, False
    if advice is None:
        coaching.ask_coach(state, "" if watching.has_moved else "The coach is thinking")
    elif state.dialog or state.hidden or not advice.move:
        state.timers.cancel("watch")
    elif watching.wants_step:
        _move(state, watching)
        keep_pace(state)
    elif watching.paused:
        state.timers.cancel("watch")
    elif "watch" not in state.timers:
        state.timers.start("watch", state.watch_delay, lambda: _move(state, watching))


def _move(state: State, watching: Watching) -> None:
    advice = watching.suggestion
    watching.wants_step, watching.has_moved = False, True
    state.mode = watching.table  # any change hands the game back, unless the coach can go on
    has_moved = advice and advice.move and turns.play(state, [advice.move], borrowed=True)
    if has_moved and watching.table.history.status == "playing":
        state.mode = watching
