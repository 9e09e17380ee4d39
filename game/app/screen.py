"""What comes out of the application: all that the page shows."""

from collections.abc import Mapping, Set
from typing import Literal, NamedTuple, Protocol

from game.app.command import Command
from game.app.cues import Cue
from game.play.settings import Settings
from game.reasons.reason import Reason
from game.rules.cards import Card
from game.rules.engine import Status
from game.rules.moves import Move
from game.rules.position import Position
from game.view.dialogs.dialog import Dialog
from game.view.results.ending import Ending
from game.view.results.track import Track
from game.view.table.pick_up import PickUp

CardMark = Literal["twin", "blocking"]


class Caption(NamedTuple):
    pile: str  # that it points at
    in_view: tuple[str, ...]  # piles and labels that it must not cover


class Action(NamedTuple):
    """A button beside the message."""

    label: str
    command: Command


class Drawing(Protocol):
    def markup(self) -> str: ...


class Message(NamedTuple):
    text: str = ""
    tone: Literal["", "hint", "refusal", "busy"] = ""
    actions: tuple[Action, ...] = ()
    move: Move | None = None  # the one that it speaks of, which is marked on the table
    played: Move | None = None  # a worse move, which is marked beside it
    cards: Mapping[Card, CardMark] = {}  # the cards that it speaks of
    piles: tuple[str, ...] = ()  # the piles that it names, which then show their numbers
    ratings: Mapping[str, str] = {}  # by reserve
    caption: Caption | None = None  # puts it beside a card, in a lesson
    shown: Drawing | None = None  # cards that a lesson or a puzzle depends on
    reason: Reason = Reason()  # that it puts into words, which a tip may have to explain
    terms: Set[str] = frozenset()  # any other of the game's own words that it needs

    def pointing_out(self, reason: Reason) -> "Message":
        """With the cards lit that a poor move played and hurt."""
        cards: dict[Card, CardMark] = dict.fromkeys(reason.cards, "blocking")
        return self._replace(cards=cards, piles=(*self.piles, *reason.piles), reason=reason)


class Header(NamedTuple):
    game: str
    deal: str
    mark: str  # such as "deal of the day" or "review"
    moves: str
    time: str
    verdict: str
    warning: str
    way_back: str  # to the saved game, when another is on the table


class Timeline(NamedTuple):
    """The review's slider, and the chart behind it."""

    place: int
    length: int
    chart: Drawing


class Controls(NamedTuple):
    name: Literal["play", "watch", "review", "learn"]  # which row of buttons is shown
    can_undo: bool = False
    can_redo: bool = False
    is_paused: bool = False
    timeline: Timeline | None = None
    keys: Mapping[str, Command] = {}  # those that have a meaning of their own in this mode
    leave: Command | None = None  # what the browser's Back does in this mode


class Screen(NamedTuple):
    position: Position
    pick_up: PickUp | None
    marks: Mapping[str, Set[str]]  # the piles that are "ready", "selected", "lit" and so on
    card_marks: Mapping[Card, CardMark]
    track: Track | None
    status: Status  # these two are of the game or the exercise, even while a review is open
    move_count: int
    header: Header
    message: Message
    tip: str
    controls: Controls
    is_today_unplayed: bool
    ending: Ending | None
    dialog: Dialog | None
    ways_back: tuple[Command, ...]  # what each press of the browser's Back does, before it leaves
    settings: Settings
    cues: tuple[Cue, ...] = ()

    @property
    def drawn(self) -> Position:
        return self.pick_up.shown if self.pick_up else self.position

    @property
    def is_celebrating(self) -> bool:
        return self.status == "won" and (self.ending is not None or self.controls.name == "learn")

    @property
    def is_beyond_par(self) -> bool:
        return bool(self.ending and self.ending.result and self.ending.result.medal == "beat")
