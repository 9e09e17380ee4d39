"""Whether the game can still be won, looking at every card: when asked, and in the header."""

from game.app.coaching import answers, loss
from game.app.command import Buttons, Command
from game.app.jobs.failures import solver_failure
from game.app.jobs.kinds import VerdictJob, record_of
from game.app.review.mode import OpenReview
from game.app.saving.help import note_hint
from game.app.screen import Action, Message
from game.app.state import State
from game.solver.answer import Verdict
from game.words import _
from game.words.sentences import paragraph


class _Asked:
    reply: answers.Reply | None = None  # if the player has asked about this position


class AskIfWinnable(Command):
    def run(self, state: State) -> None:
        answers.return_to_the_game(state)
        moment = state.moment
        moment.put_down()
        if state.history.status != "playing":
            moment.advice = answers.already_over(state)
        elif known := loss.warning(state):
            moment.advice = known
        else:
            meanwhile = _("The solver is looking at every card")
            moment.part(_Asked).reply = answers.wait_for_reply(state, meanwhile)
            _solve(state)


def examine(state: State) -> None:
    """After every move, for a player who always wants to know."""
    is_open = state.history.status == "playing" and state.moment.verdict != "lost"
    if is_open and state.settings.always_verdict:
        _solve(state)


def known_loss(state: State) -> Message | None:
    """What to say in place of a hint, if the player has been shown the solver's proof."""
    if state.history.status == "playing" and state.moment.verdict == "lost":
        return loss.cannot_be_won(state, _("This answer looks at hidden cards."))
    return None


def _solve(state: State) -> None:
    history, moment, asked = state.history, state.moment, state.moment.part(_Asked)

    def show(verdict: Verdict) -> None:
        moment.verdict = verdict = "lost" if moment.verdict == "lost" else verdict
        is_told = asked.reply and asked.reply(_message(verdict))
        # At the deal it says only whether the deal can be won, as the header of a new deal does.
        if is_told or (state.settings.always_verdict and state.attempt.is_begun):
            note_hint(state, history.deal)

    def fail() -> None:
        if asked.reply:
            asked.reply(answers.failed(solver_failure(state.jobs)))

    if not state.jobs.is_running(VerdictJob):
        state.jobs.ask(VerdictJob(record_of(history)), show, fail)


def _message(verdict: Verdict) -> Message:
    sentences = {
        "winnable": _("Yes, this can still be won."),
        "lost": _("No, this can no longer be won."),
        "unknown": _("Not known. The solver found no win, and no proof that there is none."),
    }
    text = paragraph(sentences[verdict], _("This answer looks at hidden cards."))
    actions = (Action(_("Review"), OpenReview()),) if verdict == "lost" else ()
    return Message(text, actions=actions)


BUTTONS: Buttons = {"verdict": lambda press: AskIfWinnable()}
