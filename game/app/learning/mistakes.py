"""The player's own mistakes as puzzles. The review finds them, and grades the answers."""

from collections.abc import Callable
from datetime import date

from game.app.jobs.kinds import FaultsJob, TrialJob, record_of
from game.app.learning.exercise import Exercise, Opener, StartAgain, lesson_actions
from game.app.modes import PlayMode
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import PlaySuggestion
from game.play.errors import RecordError
from game.play.history import History
from game.play.record import read_record
from game.reasons.grades import Grade
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.store import progress
from game.store.progress import Fault, Mistake
from game.view.coaching.facts import facts_text
from game.view.coaching.hints import what_to_do
from game.view.learning.shown import ShownCards, cards_seen_before
from game.view.review.grades import grade_sentence
from game.view.table.speech import describe_move
from game.words import _
from game.words.sentences import paragraph


def examine_games(state: State) -> None:
    """One after another, in the background."""
    if state.jobs.is_running(FaultsJob):
        return
    sound = (each for each in progress.unexamined(state.store) if _replayed(each[1].link))
    if not (waiting := next(sound, None)):
        return
    name, replay = waiting

    def keep(faults: list[Fault]) -> None:
        progress.keep_faults(state.store, name, replay, faults)
        examine_games(state)

    state.jobs.ask(FaultsJob(replay.link), keep)


def _replayed(link: str) -> History | None:
    try:
        return read_record(link)
    except RecordError:
        return None


def game_of(mistake: Mistake) -> History | None:
    """None if what is stored of it does not hold together."""
    played, (index, better, _risk, _lost) = _replayed(mistake.replay.link), mistake.fault
    if not played or index >= played.move_count:
        return None
    return None if engine.refusal(played.position_at(index), better) else played


class Retrying(Exercise):
    def __init__(
        self, play_mode: PlayMode, opener: Opener, mistake: Mistake, played: History
    ) -> None:
        self.mistake, self.played, self.at = mistake, played, mistake.fault.move_index
        self.is_helped = False
        # On the move that has been tried. It is worded when shown, as the language can change.
        self._verdict: Callable[[], Message] | None = None
        super().__init__(play_mode, opener, played.branch(self.at, []))

    @property
    def wants_a_move(self) -> bool:
        return self._verdict is None

    @property
    def bookmark(self) -> str:
        return f"{self.mistake.name} {'helped' if self.is_helped else 'alone'}"

    def label(self, today: date) -> str:
        return _("from your own game")

    def suggestion(self, state: State) -> Message:
        move = self.played.move_at(self.at)
        text = _("You played: {move}. Find a better move.")
        question = Message(
            text.format(move=describe_move(self.played.position_at(self.at), move)),
            played=move,
            piles=(move.source, move.target),
        )
        message = self._verdict() if self._verdict else state.moment.advice or question
        return message._replace(shown=self.shown_cards())

    def shown_cards(self) -> ShownCards | None:
        return cards_seen_before(self.played.position_at(self.at))

    def judge(self, state: State, move: Move) -> None:
        if self._verdict:
            return
        fault, before = self.mistake.fault, self.position
        self.make(state, [move])
        if are_alike(before, move, fault.better):
            self._praise(state)
            return
        self._say(state, lambda: Message(_("The coach is grading it"), "busy"))
        better = str(fault.better) if fault.lost_the_game else None
        state.jobs.ask(
            TrialJob(record_of(self.history), better),
            lambda grade: self._graded(state, grade),
            lambda: self._say(state, self._failure),
        )

    def _graded(self, state: State, grade: Grade) -> None:
        before, answer = self.played.position_at(self.at), self.history.move_at(self.at)
        is_the_same = are_alike(before, answer, self.played.move_at(self.at))
        if not is_the_same and grade.improves_on(Grade(risk=self.mistake.fault.risk)):
            self._praise(state)
        else:
            self._say(state, lambda: self._no_better(grade))

    def _no_better(self, grade: Grade) -> Message:
        text = _("That is no better than the move you played.")
        if grade.is_marked_down:
            text = paragraph(grade_sentence(grade), facts_text(self.position.game, grade.reason))
        piles = grade.reason.piles if grade.reason else ()
        actions = (*self._again(), *lesson_actions(grade.idea, self.opener))
        return Message(text, "refusal", actions, piles=piles)

    def _failure(self) -> Message:
        return Message(_("The coach could not start."), "refusal", self._again())

    def _again(self) -> tuple[Action, ...]:
        return (Action(_("Try again"), StartAgain()),)

    def _praise(self, state: State) -> None:
        if not self.is_helped:
            progress.mark_done(state.store, self.mistake.name)
        self._say(state, self._well_done)

    def _well_done(self) -> Message:
        text = _("Solved! That is a better move.")
        if self.is_helped:
            text = _("That is better. You had a hint, so this one will come back.")
        onward = Action(_("Next puzzle"), self.opener(f"mistakes {self.mistake.name}"))
        return Message(text, "hint", (onward,))

    def _say(self, state: State, verdict: Callable[[], Message]) -> None:
        self._verdict = verdict
        self.show(state)

    def start_again(self, state: State) -> None:
        self.history, self._verdict = self.played.branch(self.at, []), None
        self.show(state)

    def take_back(self, state: State) -> None:
        self.start_again(state)

    def show_me(self, state: State) -> None:
        self.start_again(state)
        self.is_helped, move = True, self.mistake.fault.better
        actions = (Action(_("Do it"), PlaySuggestion()),)
        text = what_to_do(self.position, move)
        state.moment.advice = Message(text, "hint", actions, move, piles=(move.target,))
