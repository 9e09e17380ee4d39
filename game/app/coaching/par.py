"""A deal's par: what the coach achieves on it."""

from game.app.coaching import answers
from game.app.command import Buttons, Command
from game.app.jobs.kinds import ParJob, record_of
from game.app.saving import saves
from game.app.screen import Message
from game.app.state import State
from game.play.attempt import Attempt
from game.play.history import History
from game.play.performance import Performance
from game.store.results import enter_par, name_of
from game.view.results.targets import performance_text, to_beat_sentence
from game.words import _
from game.words.sentences import paragraph

WORTH_THE_WORK = 30  # seconds of play, after which a game is likely to need its par
PAUSE = 1.5  # seconds; starting the worker during a quick run of moves would slow them down


class _Asked:
    about: Attempt | None = None  # the last one that the worker was asked about
    reply: answers.Reply | None = None  # if the player has asked too


class AskForPar(Command):
    def run(self, state: State) -> None:
        answers.return_to_the_game(state)
        reply = answers.wait_for_reply(state, _("Working out par"))
        if state.attempt.par:
            reply(_message(state.attempt))
        else:
            state.part(_Asked).reply = reply
            _work_out(state)


def work_out_when_due(state: State) -> None:
    attempt = state.attempt
    if attempt.par or not state.play_mode.has_par:
        return
    # Only once in mid-game, or a worker that cannot start would be tried at every move.
    is_due = attempt.seconds >= WORTH_THE_WORK and state.part(_Asked).about is not attempt
    if attempt.history.status != "playing":
        _work_out(state)
    elif is_due:
        state.timers.start("par", PAUSE, lambda: _work_out(state), for_position=True)


def _work_out(state: State) -> None:
    asked, attempt, deal = state.part(_Asked), state.attempt, state.history.deal
    if attempt.par or (state.jobs.is_running(ParJob) and asked.about is attempt):
        return

    def keep(par: Performance | None) -> None:
        if par:
            attempt.par = par
            saves.save_quietly(state, attempt)
            enter_par(state.store, name_of(deal), par)
        if asked.reply:
            asked.reply(_message(attempt))

    asked.about = attempt
    state.jobs.ask(ParJob(record_of(History(deal))), keep, lambda: keep(None))


def _message(attempt: Attempt) -> Message:
    if not attempt.par:
        return answers.coach_failed()
    text = _("Par is the coach's own result on this deal: {result}.")
    text = text.format(result=performance_text(attempt.par))
    return Message(paragraph(text, to_beat_sentence(attempt.to_beat) if attempt.to_beat else ""))


BUTTONS: Buttons = {"par": lambda press: AskForPar()}
