"""Choosing the next deal."""

from game.app import extras
from game.app.modes import Playing
from game.app.state import State
from game.play.attempt import Attempt
from game.play.winnable import has_levels
from game.rules.catalogue import Game
from game.store.saves import Slot

MOST_SHUFFLES = 10


def level_for(state: State, game: Game) -> str:
    """The one that new deals are to have, or nothing."""
    level = state.settings.level
    return level if level != "any" and has_levels(game) else ""


def new_attempt(state: State, game: Game, but: int | None = None) -> Attempt:
    """If no deal is known to be winnable, it at least passes over those that are plainly lost."""
    winnable, level = state.settings.winnable_deals, level_for(state, game)
    for _ in range(MOST_SHUFFLES):
        attempt = state.dealer.next_attempt(game, winnable=winnable, but=but, level=level)
        if attempt.winnable or not winnable or not _is_plainly_lost(state, attempt):
            break
    return attempt


def _is_plainly_lost(state: State, attempt: Attempt) -> bool:
    """The proof comes with the extras, and a first deal does not wait for them."""
    if not extras.are_here(state):
        return False
    from game.solver.proof import QUICK_PROOF_STEPS, find_jam

    return find_jam(attempt.history.position, QUICK_PROOF_STEPS) is not None


def saved_or_new(state: State, slot: Slot) -> Playing:
    """A day's table that has been cleared away gives place to the ordinary game."""
    saved = state.saves.load(slot) or (slot.day and state.saves.load(Slot(slot.game)))
    return Playing(saved or new_attempt(state, slot.game))
