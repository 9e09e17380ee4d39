"""What goes into the application, and what comes out."""

from collections.abc import Callable, Mapping, Set
from typing import Any, Literal, NamedTuple

from game.rules.cards import Card
from game.rules.engine import Status
from game.rules.moves import Move
from game.rules.position import Position


class Command(NamedTuple):
    """The names are the keys of the tables in game.app.commands."""

    name: str
    value: Any = ""
    at: float | None = None  # for a tap or a click, its time in seconds


class Action(NamedTuple):
    """A button that sends a command."""

    label: str
    command: str
    value: str = ""


class Message(NamedTuple):
    text: str = ""
    tone: Literal["", "hint", "refusal", "busy"] = ""
    actions: tuple[Action, ...] = ()
    move: Move | None = None  # the one it speaks of, which is marked on the table
    cards: tuple[tuple[Card, str], ...] = ()  # and the cards, each with its mark
    played: Move | None = None  # a worse move, which is marked beside it
    ratings: Mapping[str, str] = {}  # by reserve


class Header(NamedTuple):
    game: str
    deal: str
    mark: str
    moves: str
    time: str
    verdict: str = ""
    warning: str = ""
    way_back: str = ""  # from a table that is not the saved game


class Scrubber(NamedTuple):
    place: int
    length: int
    chart: str  # markup


class Controls(NamedTuple):
    name: Literal["play", "watch", "review"]
    can_undo: bool = False
    can_redo: bool = False
    paused: bool = False
    scrubber: Scrubber | None = None
    today_waits: bool = False


class Outcome(NamedTuple):
    status: Status
    title: str
    text: str
    news: str = ""  # par and the like, which may arrive later
    medal: str = ""  # markup


class Dialog(NamedTuple):
    """A dialog of index.html, and what to put into its elements, by their ids."""

    name: str
    texts: Mapping[str, str] = {}
    markup: Mapping[str, str] = {}
    values: Mapping[str, str] = {}
    subject: str = ""  # what it shows: a game, a month, or the pick-up's order and digits typed


class Question(NamedTuple):
    """The first answer is the harmless one. `restate` words it afresh from what is stored now."""

    title: str
    text: str
    answers: Mapping[str, Callable[[], object] | None]
    restate: "Callable[[], Question | None] | None" = None
    link: str = ""  # the one that it is about, to be asked again after a reload


class Cue(NamedTuple):
    """Something that happens once, such as a sound. See game.web.cues."""

    name: str
    value: Any = None


class Screen(NamedTuple):
    position: Position
    marks: Mapping[str, Set[str]]  # the piles that are "ready", "selected", "lit" and so on
    card_marks: Mapping[Card, str]  # "kin" or "blocking"
    score: int | None  # of Puss's first pass
    status: Status  # these two are of the game, even while a review shows another position
    move_count: int
    header: Header
    message: Message
    controls: Controls
    outcome: Outcome | None
    dialog: Dialog | Question | None
    settings: Mapping[str, Any]
    cues: tuple[Cue, ...] = ()
