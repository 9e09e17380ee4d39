"""Hints."""

from game.app.coaching.answers import coach_failed, wait_for_reply
from game.app.command import Buttons, Gesture
from game.app.jobs.kinds import Advice, HintJob, record_of
from game.app.saving import saves
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import PlaySuggestion
from game.rules.catalogue import RESERVES
from game.words import _
from game.words.sentences import as_sentence


class AskForHint(Gesture):
    rate: bool = False  # rate every reserve, in place of giving a reason

    def run(self, state: State) -> None:
        if state.mode.is_the_players_turn:
            ask_coach(state, _("The coach is thinking"), rate=self.rate)


def ask_coach(state: State, meanwhile: str, *, rate: bool = False) -> None:
    history, reply = state.history, wait_for_reply(state, meanwhile)

    def show(advice: Advice) -> None:
        message = Message(as_sentence(advice.reason), piles=advice.piles)
        if move := advice.move:
            actions = []
            if state.mode.is_the_players_turn:
                actions.append(Action(_("Do it"), PlaySuggestion()))
                if move.target in RESERVES and not rate:
                    actions.append(Action(_("Rate all"), AskForHint(rate=True)))
            message = message._replace(
                tone="hint", actions=tuple(actions), move=move, ratings=advice.ratings
            )
        if reply(message):
            saves.note_help(state, history.deal)

    job = HintJob(record_of(history), state.settings.traditional, rate)
    state.jobs.ask(job, show, lambda: reply(coach_failed()))


BUTTONS: Buttons = {"hint": lambda press: AskForHint()}
