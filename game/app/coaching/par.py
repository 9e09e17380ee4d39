"""A deal's par, which is what the method achieves on it, and the coach's result."""

from game.app.coaching import answers
from game.app.command import Buttons, Command
from game.app.jobs.failures import coach_failure
from game.app.jobs.kinds import ParJob, Targets, record_of
from game.app.saving import saves
from game.app.screen import Message
from game.app.state import State
from game.play.attempt import Attempt
from game.play.history import History
from game.store.results import enter_days_par, enter_par
from game.view.results.targets import expert_sentence, performance_text, to_beat_sentence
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
            reply(_message(state, state.attempt))
        else:
            state.part(_Asked).reply = reply
            _work_out(state)


def work_out_when_due(state: State) -> None:
    attempt = state.attempt
    if attempt.par:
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

    def keep(targets: Targets | None) -> None:
        if targets:
            attempt.par, attempt.expert = targets
            saves.save_quietly(state, attempt)
            enter_par(state.store, deal.name, targets.par)
            if attempt.day:
                enter_days_par(state.store, deal.game, attempt.day, targets.par)
        if asked.reply:
            asked.reply(_message(state, attempt))

    asked.about = attempt
    state.jobs.ask(ParJob(record_of(History(deal))), keep, lambda: keep(None))


def _message(state: State, attempt: Attempt) -> Message:
    if not attempt.par:
        return answers.failed(coach_failure(state.jobs))
    if attempt.expert:
        par = _("Par is what the method achieves on this deal: {result}.")
    else:
        par = _("Par is the coach's own result on this deal: {result}.")
    par = par.format(result=performance_text(attempt.par))
    to_beat = to_beat_sentence(attempt.to_beat) if attempt.to_beat else ""
    expert = attempt.expert_target
    return Message(paragraph(par, expert_sentence(expert) if expert else "", to_beat))


BUTTONS: Buttons = {"par": lambda press: AskForPar()}
