"""The mode says what is on the table. Other code asks it questions, and never tests its class.

Playing and Looking are here. The other modes are in their features: learning, coaching and review.
"""

from collections.abc import Sequence
from datetime import date
from typing import TYPE_CHECKING, ClassVar

from game.app.screen import Controls, Message
from game.play.attempt import Attempt
from game.play.automatic import last_decision
from game.play.history import History
from game.rules.moves import Move
from game.rules.position import Position
from game.words import N_, _
from game.words.dates import short_date

if TYPE_CHECKING:
    from game.app.state import State

_LEVEL_LABELS = {"easy": N_("easy"), "medium": N_("medium"), "hard": N_("hard")}


class Mode:
    """It shows one position of a line of moves."""

    # False while it shows some other position. The clock then stops, and other tabs are ignored.
    shows_the_game_in_hand: ClassVar[bool] = True
    is_the_players_turn: ClassVar[bool] = False  # so hints are given, and offers are made
    is_teaching: ClassVar[bool] = False  # its suggestion stays up, and nothing distracts from it

    play_mode: "PlayMode"  # itself, or the one that it lies over

    @property
    def line(self) -> History:
        return self.play_mode.attempt.history

    @property
    def index(self) -> int:
        """How many of the line's moves lead to the position shown."""
        return self.line.move_count

    @property
    def position(self) -> Position:
        return self.line.position_at(self.index)

    @property
    def legal(self) -> list[Move]:
        return self.line.legal

    @property
    def marks_what_fits(self) -> bool:
        return self.shows_the_game_in_hand

    @property
    def bookmark(self) -> str:
        """For a lesson or a puzzle: what opens it again after a reload."""
        return ""

    def label(self, today: date) -> str:
        """A word or two for the header."""
        return self.play_mode.label(today)

    def suggestion(self, state: "State") -> Message | None:
        """What it has to say, unless there is a notice."""
        return state.moment.advice

    def controls(self, state: "State") -> Controls:
        can_undo = last_decision(self.line, state.settings.autoplay) is not None
        return Controls("play", can_undo=can_undo, can_redo=self.line.can_redo)

    def try_moves(self, state: "State", moves: Sequence[Move]) -> None:
        """What becomes of the player's moves, if it does not show the game in hand."""
        raise NotImplementedError

    def take_back(self, state: "State") -> None:
        """What Undo does, if it does not show the game in hand."""

    def after_command(self, state: "State") -> None:
        """For a mode that has something running by itself."""


class PlayMode(Mode):
    """It holds the game in hand: the one that the player's moves go into."""

    is_the_players_turn = True
    is_saved: ClassVar[bool] = False  # only a saved game counts in the statistics

    def __init__(self, attempt: Attempt) -> None:
        self.play_mode, self.attempt = self, attempt

    def label(self, today: date) -> str:
        return ""

    def suggestion(self, state: "State") -> Message | None:
        return state.moment.advice or state.moment.warning


class Playing(PlayMode):
    """The saved game."""

    is_saved = True

    def label(self, today: date) -> str:
        attempt = self.attempt
        if attempt.day:
            return self._daily_label(attempt.day, today)
        return _(_LEVEL_LABELS[attempt.level]) if attempt.level else ""

    def _daily_label(self, day: date, today: date) -> str:
        attempt = self.attempt
        if day == today:
            return _("deal of the day")
        is_over = attempt.history.status != "playing"
        if attempt.is_on_time if is_over else attempt.is_on_time_if_played(today):
            return _("deal of {date}").format(date=short_date(day))
        return _("deal of {date}, late").format(date=short_date(day))


class Looking(PlayMode):
    """Somebody's link or record."""

    def label(self, today: date) -> str:
        return _("just looking")
