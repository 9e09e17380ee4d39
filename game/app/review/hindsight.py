"""Hindsight: the solver sees every card, and finds the last position that could be won."""

from game.app.command import Buttons
from game.app.jobs.kinds import HindsightJob, record_of
from game.app.review.review import Review, ReviewCommand
from game.app.screen import Message
from game.app.state import State
from game.solver.answer import Findings
from game.words import _


class ShowTurningPoint(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        review.in_hindsight = True
        review.go(state, review.findings.alive if review.findings else review.index)
        asked_at = state.moment

        def show(findings: Findings) -> None:
            review.findings = findings
            if state.moment is asked_at:  # else the player has stepped on, and is left there
                review.go(state, findings.alive)

        if review.findings is None:
            state.jobs.ask(HindsightJob(record_of(review.played)), show)


class ShowWinningLine(ReviewCommand):
    def run_in(self, review: Review, state: State) -> None:
        if not (findings := review.findings):
            return
        if findings.dead == 0:
            state.notice = Message(_("There is no winning line. This deal could never be won."))
        elif findings.alive < 0:
            state.notice = Message(_("The solver found no win, and no proof that there is none."))
        elif not findings.line:  # the game itself is the win
            review.go(state, 0)
        else:
            review.show_win(state, findings.alive, findings.line)


BUTTONS: Buttons = {"hindsight": lambda press: ShowTurningPoint()}
