"""Help belongs to the deal, on whichever table it was taken."""

from game.app.saving import saves
from game.app.state import State
from game.play.deal import Deal
from game.play.winnable import is_of_this_round
from game.store.help import add_help
from game.store.results import result_of


def note_hint(state: State, deal: Deal) -> None:
    """The player is about to be told something about this deal."""
    attempt, history = state.attempt, state.history
    if history.deal == deal and history.status == "playing" and "hint" not in attempt.help:
        attempt.help.add("hint")
        saves.save_quietly(state, attempt)
    _keep(state, deal, "hint")


def note_undo(state: State) -> None:
    """Stepping back through somebody else's game shows how the deal can go, which is a hint."""
    state.attempt.help.add("undo")
    _keep(state, state.history.deal, "undo" if state.play_mode.is_saved else "hint")


def note_own_move(state: State) -> None:
    """Play that will leave no result still makes the next attempt a second try."""
    if not (state.play_mode.is_saved and state.attempt.counts):
        _keep(state, state.history.deal, "retry")


def _keep(state: State, deal: Deal, kind: str) -> None:
    """A result makes any later attempt a second try, so then nothing more need be stored."""
    result = result_of(state.store, deal)
    if not (result and is_of_this_round(result.at, state.today)):
        add_help(state.store, deal, kind, state.today, state.timestamp)
