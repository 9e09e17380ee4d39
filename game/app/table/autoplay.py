"""Offering auto-play: once ever, when it would first be of use, and for a few turns only."""

from game.app.command import Command
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import CatchUpAutoPlay
from game.play.attempt import Attempt
from game.play.automatic import AutoPlay
from game.play.settings import Settings
from game.rules.safety import is_safe
from game.words import _

OFFER_TURNS = 8


class _Offer:
    attempt: Attempt | None = None
    turns = range(0)  # during which it stands


def offer_when_useful(state: State) -> None:
    history, settings, offer = state.history, state.settings, state.part(_Offer)
    if settings.autoplay != "off":
        offer.attempt = None
        return
    if settings.autoplay_offered or not state.play_mode.is_saved or not history.turns_done:
        return
    if any(move.goes_home and is_safe(history.position, move) for move in history.legal):
        state.change(Settings.autoplay_offered, True)
        offer.attempt = state.attempt
        offer.turns = range(history.turns_done, history.turns_done + OFFER_TURNS)


def message(state: State) -> Message | None:
    offer, history = state.part(_Offer), state.history
    stands = offer.attempt is state.attempt and history.turns_done in offer.turns
    if not stands or history.status != "playing" or state.settings.autoplay != "off":
        return None
    actions = (
        Action(_("Turn on"), ChooseAutoPlay("safe")),
        Action(_("No thanks"), ChooseAutoPlay("off")),
    )
    return Message(_("Auto-play can send safe cards home for you."), actions=actions)


class ChooseAutoPlay(Command):
    choice: AutoPlay

    def run(self, state: State) -> None:
        state.change(Settings.autoplay, self.choice)
        state.part(_Offer).attempt = None
        state.follow_ups.append(CatchUpAutoPlay())
