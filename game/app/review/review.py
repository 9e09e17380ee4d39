"""What a review knows, and where in the game it stands. mode.py says how it is shown."""

from typing import Literal, NamedTuple

from game.app.command import Command
from game.app.jobs.kinds import TrialJob
from game.app.modes import Mode, PlayMode
from game.app.state import Moment, State
from game.play.history import History
from game.reasons.grades import Grade, Summary
from game.rules import engine
from game.rules.moves import Move
from game.solver.answer import Findings
from game.view.dialogs.review import Retried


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
        self.grades: dict[int, Grade] = {}  # by the index of the move, as they arrive
        self.summary: Summary | None = None
        self.in_hindsight = False
        self.findings: Findings | None = None  # of hindsight
        self.retry: Literal["", "asked", "answered"] = ""  # of the mistake at this step
        self.answers: dict[int, bool] = {}  # in the retry: whether the player found one unaided
        self.retried: Retried | None = None  # once the retry has ended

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

    @property
    def is_answered_well(self) -> bool:
        """Whether the one move being tried is better than the marked-down move in its place."""
        trial, played = self.trial, self.grades.get(self.shared_moves)
        if not (trial and trial.grade and played) or trial.history.move_count > trial.start + 1:
            return False
        return played.is_marked_down and trial.grade.improves_on(played)

    @property
    def marked_down(self) -> list[int]:
        return sorted(index for index, grade in self.grades.items() if grade.is_marked_down)

    def go(self, state: State, index: int, branch: Branch | None = None) -> None:
        """Unlike `State.show`, this leaves the review's own jobs running."""
        state.jobs.cancel(TrialJob)
        state.moment = Moment()
        self.branch, self.retry = branch, ""
        self.step = min(max(0, index), self.line.move_count)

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
