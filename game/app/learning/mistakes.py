"""The player's own mistakes as puzzles. The review finds them, and grades the answers."""

from collections.abc import Callable
from datetime import date

from game.app.jobs.failures import coach_failure
from game.app.jobs.kinds import TrialJob, record_of
from game.app.learning.exercise import Opener, lesson_actions
from game.app.learning.problem import Problem
from game.app.modes import PlayMode
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import Undo
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_record
from game.reasons.grades import Grade
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.rules.position import Position
from game.store.progress import Fault, Mistake
from game.view.coaching.facts import facts_text
from game.view.learning.shown import ShownCards, cards_seen_before
from game.view.review.grades import grade_sentence
from game.view.table.speech import describe_move
from game.words import _
from game.words.sentences import paragraph


def game_of(mistake: Mistake) -> History | None:
    """None if what is stored of it does not hold together."""
    try:
        played, fault = read_record(mistake.replay.link), mistake.fault
    except RecordError:
        return None
    if fault.move_index >= played.move_count:
        return None
    return None if engine.refusal(played.position_at(fault.move_index), fault.better) else played


class Retrying(Problem):
    def __init__(
        self,
        play_mode: PlayMode,
        opener: Opener,
        played: History,
        fault: Fault,
        name: str,
        series: str,
    ) -> None:
        """It has no name if its game is not stored."""
        self.played, self.fault, self.at = played, fault, fault.move_index
        self._is_solved = False
        # On the move that has been tried. It is worded when shown, as the language can change.
        self._verdict: Callable[[], Message] | None = None
        super().__init__(play_mode, opener, played.branch(self.at, []), name, series)

    @property
    def wants_a_move(self) -> bool:
        return self._verdict is None

    @property
    def bookmark(self) -> str:
        return f"{self.name} {self.how_far}" if self.name else ""

    def label(self, today: date) -> str:
        return _("from your own game")

    def suggestion(self, state: State) -> Message:
        move = self.played.move_at(self.at)
        text = _("You played: {move}. Find a better move.")
        question = Message(
            text.format(move=describe_move(self._before, move)),
            actions=self.skip_actions(),
            played=move,
            piles=(move.source, move.target),
        )
        message = self._verdict() if self._verdict else state.moment.advice or question
        return message._replace(shown=self.shown_cards())

    def shown_cards(self) -> ShownCards | None:
        return cards_seen_before(self._before)

    def judge(self, state: State, move: Move) -> None:
        if self._verdict:
            if not self._is_solved:
                self.refuse(state, _("Press Try again first."))
            return
        fault, before = self.fault, self.position
        self.make(state, [move])
        if are_alike(before, move, fault.better):
            self._praise(state)
            return
        self._say(state, lambda: Message(_("The coach is grading it"), "busy", self._again()))
        state.jobs.ask(
            TrialJob(
                record_of(self.history), str(fault.better) if fault.threw_a_win_away else None
            ),
            lambda grade: self._graded(state, grade),
            lambda: self._say(state, lambda: self._failure(state)),
        )

    @property
    def _before(self) -> Position:
        return self.played.position_at(self.at)

    def _is_answered_with(self, move: Move) -> bool:
        return are_alike(self._before, self.history.move_at(self.at), move)

    def _graded(self, state: State, grade: Grade) -> None:
        is_the_same = self._is_answered_with(self.played.move_at(self.at))
        if not is_the_same and grade.improves_on(self.fault.grade):
            self._praise(state)
        else:
            self._say(state, lambda: self._no_better(grade))

    def _no_better(self, grade: Grade) -> Message:
        actions = (*self._again(), *lesson_actions(grade.idea, self.opener))
        if grade.reason is None:
            return Message(_("That is no better than the move you played."), "refusal", actions)
        text = paragraph(grade_sentence(grade), facts_text(self.position.game, grade.reason))
        return Message(text, "refusal", actions).pointing_out(grade.reason)

    def _failure(self, state: State) -> Message:
        return Message(coach_failure(state.jobs), "refusal", self._again())

    def _again(self) -> tuple[Action, ...]:
        return (Action(_("Try again"), Undo()),)

    def _praise(self, state: State) -> None:
        self._is_solved = True
        if not self.is_helped:
            self.note_solved(state)
        self._say(state, self._well_done)

    def _well_done(self) -> Message:
        text, best = _("Solved! That is a better move."), self.fault.better
        if self.is_helped:
            text = _("Solved with a hint. Do it without one to make it count.")
        if not self._is_answered_with(best):
            choice = _("The coach's choice: {move}.").format(move=describe_move(self._before, best))
            text = paragraph(text, choice)
        return self.solved_message(text)._replace(piles=(best.source, best.target))

    def _say(self, state: State, verdict: Callable[[], Message]) -> None:
        self._verdict = verdict
        self.show(state)

    def go_to_the_start(self, state: State) -> None:
        self.history, self._verdict = self.played.branch(self.at, []), None
        self._is_solved = False
        self.show(state)

    def take_back(self, state: State) -> None:
        self.go_to_the_start(state)

    def show_me(self, state: State) -> None:
        if not self._is_solved:
            self.go_to_the_start(state)
            self.give_hint(state, self.fault.better)
