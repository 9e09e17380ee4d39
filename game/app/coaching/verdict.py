"""Whether the game can still be won: when asked, in the header, and when the cards prove not."""

from game.app.coaching import answers
from game.app.command import Buttons, Command
from game.app.deals.new_deal import NewDeal
from game.app.jobs.kinds import VerdictJob, record_of
from game.app.review.mode import OpenReview
from game.app.saving.help import note_hint
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import Undo
from game.solver.answer import Verdict
from game.solver.proof import QUICK_PROOF_STEPS, explain, find_jam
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
        elif _warn_if_jammed(state):
            moment.advice = moment.warning
        else:
            meanwhile = _("The solver is looking at every card")
            moment.part(_Asked).reply = answers.wait_for_reply(state, meanwhile)
            _solve(state)


def examine(state: State) -> None:
    """After every move, unasked."""
    is_open = state.history.status == "playing" and not _warn_if_jammed(state)
    if is_open and state.settings.always_verdict:
        _solve(state)


def known_loss(state: State) -> Message | None:
    """What to say in place of a hint, if the face-up cards or the solver have shown a loss."""
    if state.history.status != "playing":
        return None
    if _warn_if_jammed(state):
        return state.moment.warning
    if state.moment.verdict == "lost":
        return cannot_be_won(state, _("This answer looks at hidden cards."))
    return None


def cannot_be_won(state: State, why: str) -> Message:
    can_undo = state.history.turns_done > 0
    way_out = Action(_("Undo"), Undo()) if can_undo else Action(_("New deal"), NewDeal())
    return Message(paragraph(_("This cannot be won."), why), "refusal", (way_out,))


def _warn_if_jammed(state: State) -> bool:
    """True if the face-up cards prove a loss."""
    position = state.history.position
    if not (jam := find_jam(position, QUICK_PROOF_STEPS)):
        return False
    warning = cannot_be_won(state, explain(position, jam))
    state.moment.warning = warning._replace(cards={jam.waiting: "blocking", jam.buried: "blocking"})
    state.moment.verdict = "lost"
    return True


def _solve(state: State) -> None:
    history, moment, asked = state.history, state.moment, state.moment.part(_Asked)

    def show(verdict: Verdict) -> None:
        moment.verdict = verdict
        is_told = asked.reply and asked.reply(_message(verdict))
        if is_told or state.settings.always_verdict:
            note_hint(state, history.deal)

    def fail() -> None:
        if asked.reply:
            asked.reply(answers.coach_failed())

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
