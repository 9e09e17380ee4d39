"""Choosing the next deal."""

from game.app.modes import Playing
from game.app.state import State
from game.play.attempt import Attempt
from game.play.winnable import has_levels
from game.rules.catalogue import Game
from game.solver.proof import QUICK_PROOF_STEPS, find_jam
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
        if attempt.winnable or not winnable:
            break
        if not find_jam(attempt.history.position, QUICK_PROOF_STEPS):
            break
    return attempt


def saved_or_new(state: State, slot: Slot) -> Playing:
    """A day's table that has been cleared away gives place to the ordinary game."""
    saved = state.saves.load(slot) or (slot.day and state.saves.load(Slot(slot.game)))
    return Playing(saved or new_attempt(state, slot.game))
