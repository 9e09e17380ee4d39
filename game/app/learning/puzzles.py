"""A puzzle on the table. Every move is judged by a search, so any correct solution is accepted."""

from collections.abc import Sequence
from datetime import date

from game.app.learning.exercise import Exercise, Opener, StartAgain, lesson_actions
from game.app.modes import PlayMode
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import PlaySuggestion, Undo
from game.coach.spoiling import why_it_spoils
from game.play.automatic import follow_up
from game.play.puzzles import Puzzle
from game.reasons.reason import Reason
from game.rules import engine
from game.rules.cards import Card
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.goals import PlayWithoutAJam, SendHome, goal_of
from game.store import progress
from game.view.coaching.facts import facts_text
from game.view.coaching.hints import what_to_do
from game.view.learning import puzzle_words as words
from game.view.learning.shown import ShownCards, cards_to_come
from game.words import _


class Puzzling(Exercise):
    def __init__(self, play_mode: PlayMode, opener: Opener, puzzle: Puzzle, series: str) -> None:
        """`series` names those that it is one of, as choosing.py reads it."""
        super().__init__(play_mode, opener, puzzle.start())
        self.puzzle, self.series, self.start = puzzle, series, self.position
        self.goal = goal_of(puzzle.kind, self.start, puzzle.target)
        self.is_helped = False
        self._spoiled: Reason | None = None  # by the last move, which can only be taken back

    def resume(self, turns: Sequence[Sequence[Move]], *, is_helped: bool) -> None:
        """Raises IllegalMoveError."""
        self.is_helped = is_helped
        for turn in turns:
            self.history.play(turn)
        self._examine()

    @property
    def is_solved(self) -> bool:
        return self.goal.is_met(self.position)

    @property
    def wants_a_move(self) -> bool:
        return not self.is_solved and not self._spoiled

    @property
    def bookmark(self) -> str:
        turns = self.history.turns[1 : self.history.turns_done]  # the first leads to the puzzle
        help_taken = "helped" if self.is_helped else "alone"
        return " ".join([f"puzzle={self.puzzle.id}", self.series, help_taken, *turns])

    def label(self, today: date) -> str:
        return words.label(self.puzzle.level)

    def suggestion(self, state: State) -> Message:
        if self.is_solved:
            return self._solved()
        if self._spoiled:
            message = self._explanation(self._spoiled)
        else:
            message = state.moment.advice or Message(self._task())
        return message._replace(shown=self.shown_cards())

    def _task(self) -> str:
        goal, position = self.goal, self.position
        if isinstance(goal, SendHome):
            return words.batch_task(
                goal.count, goal.left_to_place(position), goal.sent_home(position)
            )
        return words.twin_task() if isinstance(goal, PlayWithoutAJam) else words.ending_task()

    def shown_cards(self) -> ShownCards | None:
        if isinstance(self.goal, PlayWithoutAJam):
            return None
        if isinstance(self.goal, SendHome):
            return cards_to_come(self.position, self.goal.left_to_place(self.position))
        return cards_to_come(self.position)

    def _solved(self) -> Message:
        puzzle, position = self.puzzle, self.position
        waiting: list[Card] = []
        if isinstance(self.goal, PlayWithoutAJam):
            waiting = [position.piles[move.source][-1] for move in self.goal.allowed(position)]
        text = words.solved(puzzle, waiting, is_helped=self.is_helped)
        label = _("Next") if self.series == "today" else _("Next puzzle")  # which may be a deal
        onward = Action(label, self.opener(f"{self.series} {puzzle.id}"))
        other = (
            (Action(_("Start again"), StartAgain()),)
            if self.is_helped
            else lesson_actions(puzzle.idea, self.opener)
        )
        return Message(text, "hint", (onward, *other))

    def judge(self, state: State, move: Move) -> None:
        if self.is_solved:
            return
        if self._spoiled:
            self.refuse(state, _("Press Try again first."))
        elif move not in self.goal.allowed(self.position):
            self.refuse(state, words.not_part_of(self.puzzle.kind))
        else:
            self.make(state, [move, *self._follow_up(state, move)])
            self._examine()
            if self.is_solved and not self.is_helped:
                progress.mark_done(state.store, self.puzzle.name)
            self.show(state)

    def _follow_up(self, state: State, move: Move) -> list[Move]:
        """In an ending, safe cards go by themselves if the player has auto-play on."""
        after = engine.play(self.position, move)
        if self.puzzle.kind != "ending" or not self.goal.can_be_met(after):
            return []
        return follow_up(after, "off" if state.settings.autoplay == "off" else "safe")

    def _examine(self) -> None:
        self._spoiled = None
        if not self.goal.can_be_met(self.position):
            index = self.history.move_count - 1
            before, move = self.history.position_at(index), self.history.move_at(index)
            self._spoiled = why_it_spoils(self.goal, before, move, self._solution_from(before))

    def _explanation(self, reason: Reason) -> Message:
        text, again = facts_text(self.position.game, reason), Action(_("Try again"), Undo())
        return Message(text, "refusal", (again,)).pointing_out(reason)

    def take_back(self, state: State) -> None:
        if self.history.turns_done > 1:
            self.history.undo()
            self._spoiled = None
            self.show(state)

    def start_again(self, state: State) -> None:
        self.history, self.is_helped, self._spoiled = self.puzzle.start(), False, None
        self.show(state)

    def show_me(self, state: State) -> None:
        if self._spoiled:
            self.take_back(state)
        if not self.is_solved:
            self.is_helped, move = True, self._solution_from(self.position)[0]
            actions = (Action(_("Do it"), PlaySuggestion()),)
            text = what_to_do(self.position, move)
            state.moment.advice = Message(text, "hint", actions, move, piles=(move.target,))

    def _solution_from(self, position: Position) -> list[Move]:
        """The shipped one is the tidiest, so it is used as long as the player has kept to it."""
        line, along = self.puzzle.line(), self.start
        for index, move in enumerate(line):
            if along == position:
                return line[index:]
            along = engine.play(along, move)
        return self.goal.solution(position)
