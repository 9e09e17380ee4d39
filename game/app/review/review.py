"""What a review knows, and where in the game it stands. mode.py says how it is shown."""

from typing import NamedTuple

from game.app.command import Command
from game.app.jobs.kinds import record_of
from game.app.modes import Mode, PlayMode
from game.app.state import State
from game.play.history import History
from game.reasons import grades
from game.reasons.grades import Grade
from game.rules import engine
from game.rules.moves import Move
from game.solver.answer import Findings
from game.store import progress
from game.store.reviews import replays_of


class Branch(NamedTuple):
    """Other moves, shown in place of those that were played."""

    history: History
    start: int  # how many moves it shares with the game
    is_a_win: bool = False  # found by the solver; else the player is trying them
    is_borrowed: bool = False  # it begins with moves of the solver's
    grade: Grade | None = None  # of the last one tried


class Review(Mode):
    shows_the_game_in_hand = False

    def __init__(self, play_mode: PlayMode, played: History) -> None:
        self.play_mode, self.played = play_mode, played
        self.step = played.move_count
        self.branch: Branch | None = None
        self.record = record_of(played)
        self.graded: grades.Review | None = None  # until the worker has been through the game
        self.solved: set[int] = set()  # the moves that the player has tried again, and bettered
        self.in_hindsight = False
        self.findings: Findings | None = None  # of hindsight

    @property
    def line(self) -> History:
        return self.branch.history if self.branch else self.played

    @property
    def index(self) -> int:
        return self.step

    @property
    def legal(self) -> list[Move]:
        return engine.legal_moves(self.position)

    @property
    def shared_moves(self) -> int:
        """How many of the line's moves were played in the game. The rest are the branch's."""
        return self.branch.start if self.branch else self.played.move_count

    @property
    def place_in_the_game(self) -> int:
        """The step, or where the branch that it is on began."""
        return min(self.step, self.shared_moves)

    @property
    def is_borrowed(self) -> bool:
        """Whether moves of the solver's lead to the position shown."""
        return bool(self.branch and self.branch.is_borrowed and self.step > self.branch.start)

    @property
    def trial(self) -> Branch | None:
        """The moves that the player is trying, if any."""
        return self.branch if self.branch and not self.branch.is_a_win else None

    def grade_at(self, index: int) -> Grade | None:
        """Of a move of the game."""
        return (
            self.graded.grades[index] if self.graded and index < len(self.graded.grades) else None
        )

    @property
    def is_known_to_be_lost(self) -> bool:
        """The position shown, by the review or by the grade of the last move tried."""
        if self.trial:
            last = self.trial.grade
            return last is not None and (last.is_too_late or last.lost_the_game)
        in_the_game = None if self.is_borrowed else self.grade_at(self.step)
        return in_the_game is not None and in_the_game.is_too_late

    def mistake_name(self, state: State, index: int) -> str:
        """As Learn knows that move. Empty if the game is not stored."""
        replays = replays_of(state.store, self.record)
        return progress.mistake_name(*replays[0], index) if replays else ""

    def go(self, state: State, index: int, branch: Branch | None = None) -> None:
        self.branch = branch
        self.step = min(max(0, index), self.line.move_count)
        state.show(self)

    def go_to_move(self, state: State, index: int) -> None:
        """Of the game as it was played, with its grade."""
        self.in_hindsight = False
        self.go(state, index)

    def show_win(self, state: State, start: int, win: tuple[Move, ...]) -> None:
        line = self.played.branch(start, win)
        self.go(state, start, Branch(line, start, is_a_win=True, is_borrowed=True))


class ReviewCommand(Command):
    """It does nothing outside a review, and no other tab interrupts it."""

    def catches_up(self, state: State) -> bool:
        return False

    def run(self, state: State) -> None:
        if review := state.mode_as(Review):
            self.run_in(review, state)

    def run_in(self, review: Review, state: State) -> None:
        raise NotImplementedError
