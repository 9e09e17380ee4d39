"""Saying, unasked, that the cards seen prove a loss. `coach/loss.py` decides whether they do."""

from game.app.deals.new_deal import NewDeal
from game.app.jobs.kinds import LossJob, record_of
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import Undo
from game.coach.loss import VisibleLoss, may_need_the_solver, visible_loss
from game.rules.position import Position
from game.solver.proof import explain
from game.view.coaching.hints import stranded_sentence
from game.words import _
from game.words.sentences import paragraph

PAUSE = 0.7  # seconds; a busy worker would slow down a quick run of moves


class _Proved:
    """The position that the worker has proved lost, so that it need not be asked again."""

    move_count = 0
    position: Position | None = None

    def covers(self, state: State) -> bool:
        history, count = state.history, self.move_count
        return count <= history.move_count and history.position_at(count) == self.position


def examine(state: State) -> None:
    """After every move."""
    history = state.history
    is_open = history.status == "playing" and not warning(state)
    if is_open and may_need_the_solver(history.position):
        state.timers.start("loss", PAUSE, lambda: _ask(state), for_position=True)


def _ask(state: State) -> None:
    def take(is_lost: bool) -> None:
        if is_lost:
            take_proof(state)

    state.jobs.ask(LossJob(record_of(state.history)), take)


def warning(state: State) -> Message | None:
    """If a loss is known without asking the worker, the table says so, and this is what it says."""
    if state.history.status != "playing":
        return None
    if loss := visible_loss(state.history.position):
        return _warn(state, _explained(state, loss))
    if state.part(_Proved).covers(state):
        return _warn(state, cannot_be_won(state, _("The cards that you have seen prove it.")))
    return None


def take_proof(state: State) -> Message:
    """The worker has proved the position on the table lost."""
    proved = state.part(_Proved)
    proved.move_count, proved.position = state.history.move_count, state.history.position
    said = warning(state)
    assert said is not None
    return said


def _warn(state: State, message: Message) -> Message:
    state.moment.warning, state.moment.verdict = message, "lost"
    return message


def _explained(state: State, loss: VisibleLoss) -> Message:
    if loss.jam:
        why, cards = explain(state.history.position, loss.jam), [loss.jam.waiting, loss.jam.buried]
    else:
        assert loss.stranded is not None
        why, cards = stranded_sentence(loss.stranded), [loss.stranded]
    return cannot_be_won(state, why)._replace(cards=dict.fromkeys(cards, "blocking"))


def cannot_be_won(state: State, why: str) -> Message:
    can_undo = state.history.turns_done > 0
    way_out = Action(_("Undo"), Undo()) if can_undo else Action(_("New deal"), NewDeal())
    return Message(paragraph(_("This cannot be won."), why), "refusal", (way_out,))
