"""The mode: one value that says what is on the table, and what is being suggested there."""

from typing import Literal, NamedTuple

from game.app.screen import Action, Message
from game.coach.grades import Grade, Summary
from game.play.attempt import Attempt
from game.play.history import History
from game.rules import engine
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import Findings
from game.view.lessons import FAREWELL, Lesson, lesson_for
from game.view.table.gestures import Selection

COACH_FAILED = Message("The coach could not start. You can play on, and ask again.", "refusal")
PAR_ASKED = Message("Working out par", "busy")  # describe.py answers it, once par is known


class Moment:
    """What holds for one position only. Any change brings a new one, so none of it goes stale."""

    def __init__(self) -> None:
        self.selection: Selection | None = None
        self.prompt = ""  # for the selection
        self.advice: Message | None = None  # the answer to the player's latest question
        self.jam: Message | None = None  # a loss that the face-up cards prove
        self.badge = ""  # the standing verdict
        self.is_examined = False
        self.outcome_closed = False
        self.achievements: list[str] = []


class Mode:
    """Each shows one position of a line of moves, and lies on a table or is one."""

    table: "PlayMode"

    @property
    def line(self) -> History:
        return self.table.history

    @property
    def index(self) -> int:
        return self.line.move_count

    @property
    def position(self) -> Position:
        return self.line.position_at(self.index)

    @property
    def legal(self) -> list[Move]:
        return self.line.legal

    @property
    def suggestion(self) -> Message | None:
        return self.table.moment.advice


class PlayMode(Mode):
    """A game that the player's moves go into."""

    name: str

    def __init__(self, attempt: Attempt) -> None:
        self.table, self.attempt = self, attempt
        self.moment = Moment()
        self.autoplay_offer = range(0)  # the turns during which it stands

    @property
    def history(self) -> History:
        return self.attempt.history

    @property
    def suggestion(self) -> Message | None:
        return self.moment.advice or self.moment.jam


class Playing(PlayMode):
    """The saved game. No other table is saved, or counts."""

    name = "playing"


class Looking(PlayMode):
    """Somebody's link or record."""

    name = "looking"


class Learning(PlayMode):
    """A lesson. Its step follows from the moves made, so undo and a reload keep it right."""

    name = "guided"

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._lesson: tuple[Position, Lesson | None] | None = None

    @property
    def lesson(self) -> Lesson | None:
        if self._lesson is None or self._lesson[0] is not self.position:
            self._lesson = self.position, lesson_for(self.history)
        return self._lesson[1]

    @property
    def suggestion(self) -> Message | None:
        if (lesson := self.lesson) and not self.moment.advice:
            twins = tuple((card, "kin") for card in lesson.twins)
            return Message(lesson.text, "hint", (Action("Skip", "back"),), lesson.move, twins)
        game = self.position.game
        farewell = Message(FAREWELL[game.id], "", (Action("Play", "game", game.id),))
        return super().suggestion or farewell


class Watching(Mode):
    """The coach plays on a table."""

    def __init__(self, table: PlayMode) -> None:
        self.table = table
        self.paused = self.wants_step = self.has_moved = False


class Branch(NamedTuple):
    """Other moves, shown in place of those that were played."""

    history: History
    start: int  # the moves that it shares with the game
    is_a_win: bool = False  # the solver's; else the player is trying them
    grade: Grade | None = None  # of the last one tried


class Reviewing(Mode):
    """Going through a game, while the table rests."""

    def __init__(self, table: PlayMode, played: History) -> None:
        self.table, self.played = table, played
        self.step = played.move_count
        self.branch: Branch | None = None
        self.grades: dict[int, Grade] = {}  # as they arrive
        self.summary: Summary | None = None
        self.in_hindsight = False
        self.findings: Findings | None = None  # of hindsight
        self.retry: Literal["", "asked", "answered"] = ""  # of the mistake at this step
        self.failed = False
        self.chart = ""  # markup; reviewing.py redraws it when any of this changes

    @property
    def line(self) -> History:
        return self.branch.history if self.branch else self.played

    @property
    def own_moves(self) -> int:
        """The rest of the line is the review's."""
        return self.branch.start if self.branch else self.played.move_count

    @property
    def index(self) -> int:
        return self.step

    @property
    def legal(self) -> list[Move]:
        return engine.legal_moves(self.position)

    @property
    def marked_down(self) -> list[int]:
        return sorted(index for index, grade in self.grades.items() if grade.is_marked_down)
