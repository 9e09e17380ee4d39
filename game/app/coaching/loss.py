"""Saying that the cards seen prove a loss, and going back. `coach/loss.py` has the proofs."""

from game.app.coaching.answers import wait_for_reply
from game.app.command import Buttons, Gesture
from game.app.deals.new_deal import NewDeal
from game.app.jobs.kinds import FirstLostJob, LossJob, record_of
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import rewind
from game.coach.loss import VisibleLoss, first_visible_loss, may_need_the_solver, visible_loss
from game.play.automatic import last_decision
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
    history = state.history
    has_moved = last_decision(history, state.settings.autoplay) is not None
    if has_moved and not visible_loss(history.position_at(0)):
        way_out = Action(_("Go back"), GoBack())
    else:
        way_out = Action(_("New deal"), NewDeal())
    return Message(paragraph(_("This cannot be won."), why), "refusal", (way_out,))


class GoBack(Gesture):
    """To the last position that the cards seen do not prove lost, and at least one turn."""

    def run(self, state: State) -> None:
        history, setting = state.history, state.settings.autoplay
        latest = last_decision(history, setting)
        if latest is None or not state.mode.is_the_players_turn:
            return

        def go_before(first_lost: int) -> None:
            rewind(state, history.start_of_turn(max(0, min(latest, first_lost - 1))))

        plainly_lost = first_visible_loss(history.positions)
        if plainly_lost and may_need_the_solver(history.position_at(plainly_lost - 1)):
            wait_for_reply(state, _("Looking for the move that lost"))
            job = FirstLostJob(record_of(history))
            state.jobs.ask(job, go_before, lambda: go_before(plainly_lost))
        else:
            go_before(plainly_lost)


BUTTONS: Buttons = {"go-back": lambda press: GoBack()}
