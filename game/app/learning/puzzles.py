"""A puzzle on the table. Every move is judged by a search, so any correct solution is accepted."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from game.app.cues import OpenShareSheet
from game.app.learning.exercise import Exercise, ExerciseCommand, Opener, lesson_actions
from game.app.learning.problem import Problem
from game.app.modes import PlayMode
from game.app.screen import Action, Message
from game.app.state import State
from game.app.table.moves import Undo
from game.coach.spoiling import why_it_spoils
from game.play.automatic import follow_up
from game.play.puzzles import Puzzle, in_series, shipped_puzzles
from game.play.record import puzzle_link
from game.reasons.reason import Reason, because
from game.rules import engine
from game.rules.cards import Card
from game.rules.moves import IllegalMoveError, MalformedMoveError, Move, parse_move
from game.rules.position import Position
from game.solver.goals import PlayWithoutAJam, SendHome, goal_of
from game.store import progress
from game.view.coaching.facts import facts_text
from game.view.dialogs.shared_puzzle import SharedPuzzle
from game.view.learning import puzzle_words as words
from game.view.learning.shown import ShownCards, cards_to_come
from game.words import _
from game.words.sentences import paragraph


class Puzzling(Problem):
    def __init__(self, play_mode: PlayMode, opener: Opener, puzzle: Puzzle, series: str) -> None:
        super().__init__(play_mode, opener, puzzle.start(), puzzle.name, series)
        self.puzzle, self.start = puzzle, self.position
        self.goal = goal_of(puzzle.kind, self.start, puzzle.target)
        self._spoiled: Reason | None = None  # by the last move, which can only be taken back
        self._tally = (0, 0)  # of the puzzles of its game and level: those solved, and all

    @property
    def how_far(self) -> str:
        turns = self.history.turns[1 : self.history.turns_done]  # the first leads to the puzzle
        return " ".join([super().how_far, *turns])

    def resume(self, how_far: Sequence[str]) -> None:
        """Moves that cannot be played leave it at its start."""
        super().resume(how_far)
        history = self.puzzle.start()
        with suppress(MalformedMoveError, IllegalMoveError):
            for turn in how_far[1:]:
                history.play([parse_move(move) for move in turn.split("+")])
            self.history = history
        self._examine()

    def show(self, state: State) -> None:
        if self.is_solved:
            alike = in_series(shipped_puzzles().values(), self.puzzle.series)
            done = progress.done(state.store)
            self._tally = sum(each.name in done for each in alike), len(alike)
        super().show(state)

    @property
    def is_solved(self) -> bool:
        return self.goal.is_met(self.position)

    @property
    def wants_a_move(self) -> bool:
        return not self.is_solved and not self._spoiled

    @property
    def bookmark(self) -> str:
        return f"puzzle={self.puzzle.id} {self.series} {self.how_far}"

    def label(self, today: date) -> str:
        return words.label(self.puzzle.level)

    def suggestion(self, state: State) -> Message:
        if self.is_solved:
            return self._solved()._replace(reason=because(self.puzzle.idea))
        if self._spoiled:
            message = self._explanation(self._spoiled)
        else:
            task = Message(self._task(), actions=(*self.skip_actions(), _share()))
            message = state.moment.advice or task
        return message._replace(shown=self.shown_cards(), terms=words.terms_of(self.puzzle))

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
        text = paragraph(text, words.tally(puzzle, *self._tally))
        return self.solved_message(text, *lesson_actions(puzzle.idea, self.opener), _share())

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
                self.note_solved(state)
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

    @property
    def can_go_back(self) -> bool:
        return self.history.turns_done > 1  # the first turn leads to the puzzle

    def take_back(self, state: State) -> None:
        if self.can_go_back:
            self.history.undo()
            self._spoiled = None
            self.show(state)

    def go_to_the_start(self, state: State) -> None:
        self.history, self._spoiled = self.puzzle.start(), None
        self.show(state)

    def show_me(self, state: State) -> None:
        if self._spoiled:
            self.take_back(state)
        if not self.is_solved:
            self.give_hint(state, self._solution_from(self.position)[0])

    def _solution_from(self, position: Position) -> list[Move]:
        """The shipped one is the tidiest, so it is used as long as the player has kept to it."""
        line, along = self.puzzle.line(), self.start
        for index, move in enumerate(line):
            if along == position:
                return line[index:]
            along = engine.play(along, move)
        return self.goal.solution(position)


class SharePuzzle(ExerciseCommand):
    """The link waits behind the share sheet, for whoever would sooner copy it."""

    def run_in(self, exercise: Exercise, state: State) -> None:
        if isinstance(exercise, Puzzling):
            puzzle = exercise.puzzle
            text = f"{words.kind_name(puzzle)}\n{state.address}{puzzle_link(puzzle.id)}"
            state.open(SharedPuzzle(text))
            state.cue(OpenShareSheet(text))


def _share() -> Action:
    return Action(_("Share"), SharePuzzle())
