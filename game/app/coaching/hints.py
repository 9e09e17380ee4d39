"""Asking the coach for a move, and showing its answer."""

from game.app.coaching import loss, verdict
from game.app.coaching.answers import failed, wait_for_reply
from game.app.command import Buttons, Gesture
from game.app.jobs.failures import coach_failure
from game.app.jobs.kinds import Advice, HintJob, record_of
from game.app.learning.choosing import OpenExercise
from game.app.learning.exercise import lesson_actions
from game.app.saving.help import note_hint
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import PlaySuggestion
from game.reasons.claims import Claim
from game.reasons.ideas import Style
from game.rules.catalogue import RESERVES
from game.view.coaching.hints import hint_text, rating_label, ratings_text
from game.words import _


class AskForHint(Gesture):
    def run(self, state: State) -> None:
        _give_hint(state)


class RateAll(Gesture):
    def run(self, state: State) -> None:
        _give_hint(state, rate=True)


def _give_hint(state: State, *, rate: bool = False) -> None:
    if not state.mode.is_the_players_turn:
        return
    if known := loss.warning(state) or verdict.known_loss(state):
        state.moment.put_down()
        state.moment.advice = known
    else:
        ask_coach(state, _("The coach is thinking"), rate=rate)


def ask_coach(state: State, meanwhile: str, *, rate: bool = False) -> None:
    history, reply = state.history, wait_for_reply(state, meanwhile)

    def show(advice: Advice) -> None:
        if reply(_message(state, advice)):
            note_hint(state, history.deal)

    style: Style = "traditional" if state.settings.traditional else "best"
    job = HintJob(record_of(history), style, rate)
    state.jobs.ask(job, show, lambda: reply(failed(coach_failure(state.jobs))))


def _message(state: State, advice: Advice) -> Message:
    position, (move, reason, ratings) = state.history.position, advice
    text = hint_text(position, move, reason)
    if move is None:
        return Message(text)
    hint = Message(text, "hint", move=move, piles=reason.piles, reason=reason)
    if not state.mode.is_the_players_turn:  # the coach is playing, and goes on to the end
        return hint
    if reason.says(Claim.CANNOT_BE_WON):
        return loss.take_proof(state)
    hint = hint._replace(actions=(Action(_("Do it"), PlaySuggestion()),))
    if ratings:
        labels = {pile: rating_label(position, each) for pile, each in ratings.items()}
        return Message(ratings_text(position, ratings), "hint", hint.actions, move, ratings=labels)
    rate_all = (Action(_("Rate all"), RateAll()),) if move.target in RESERVES else ()
    lesson = lesson_actions(reason.idea, OpenExercise)
    return hint._replace(actions=(*hint.actions, *rate_all, *lesson))


BUTTONS: Buttons = {"hint": lambda press: AskForHint()}
