"""Everything that the application knows. The screen is derived from this alone."""

from collections.abc import Callable
from datetime import date
from typing import Any, TypeVar

from game.app.command import Command
from game.app.cues import Cue, Sound
from game.app.jobs.queue import Jobs
from game.app.jobs.timers import Timers
from game.app.modes import Mode, PlayMode
from game.app.ports import Ports
from game.app.screen import Message
from game.play.attempt import Attempt
from game.play.history import History
from game.play.settings import Setting, T
from game.rules.catalogue import Game
from game.rules.names import game_name
from game.solver.answer import Verdict
from game.store.dealer import Dealer
from game.store.entries import Store
from game.store.house_rules import own_name
from game.store.saves import Saves, Slot
from game.store.settings import change_setting, load_settings
from game.store.tab import TabMemory
from game.view.dialogs.dialog import Dialog
from game.view.sounds import SoundName
from game.view.table.gestures import Selection
from game.view.table.pick_up import PickUp

Part = TypeVar("Part")
D = TypeVar("D", bound=Dialog)
M = TypeVar("M", bound=Mode)


class Parts:
    """Room for what a feature keeps to itself, so that this module need not know of it."""

    def __init__(self) -> None:
        self._parts: dict[type, Any] = {}

    def part(self, kind: type[Part]) -> Part:
        """The one instance of this class, which is made when it is first wanted."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        part: Part = self._parts[kind]
        return part


class Moment(Parts):
    """What holds for one position only. It is replaced whenever the position changes."""

    def __init__(self) -> None:
        super().__init__()
        self.selection: Selection | None = None
        self.pick_up: PickUp | None = None
        self.prompt: Message | None = None  # says what to do next with either of those
        self.tip = ""  # explains a mark that the player has not seen before
        self.advice: Message | None = None  # the answer to the player's latest question
        self.warning: Message | None = None  # said unasked, when there is no advice
        self.verdict: Verdict | None = None  # whether it can be won, once that has been asked

    @property
    def is_holding_cards(self) -> bool:
        return bool(self.selection or self.pick_up)

    def put_down(self) -> None:
        self.selection = self.pick_up = self.prompt = None


class State(Parts):
    mode: Mode  # Application sets the first one
    own_game: Game  # the ordinary game that it comes back to from a day's table
    own_slot: Slot  # the saved game that this tab comes back to from a link

    def __init__(self, ports: Ports) -> None:
        super().__init__()
        self.clock, self.address = ports.clock, ports.address
        self.store, self.tab = Store(ports.storage), TabMemory(ports.tab_storage)
        self.saves, self.dealer = Saves(self.store), Dealer(self.store)
        self.timers = Timers(ports.clock)
        self.jobs = Jobs(ports.worker, self.timers)
        self.settings = load_settings(self.store)
        self.now = ports.clock.now()  # read once for each command
        self.is_hidden = False
        self.moment = Moment()
        self.notice: Message | None = None  # a refusal or news, until the player next acts
        self.cues: list[Cue] = []
        self.follow_ups: list[Command] = []  # to be carried out before the next screen
        self._dialog: Dialog | None = None
        self._refresh: Callable[[Any], Dialog | None] | None = None

    @property
    def today(self) -> date:
        return self.now.date()

    @property
    def timestamp(self) -> int:
        return int(self.now.timestamp())

    def name_of(self, game: Game) -> str:
        """It reads storage, as the player may have named their house rules."""
        return own_name(self.store, game) or game_name(game)

    def change(self, setting: Setting[T], value: T) -> None:
        self.settings = change_setting(self.store, setting, value)

    def cue(self, cue: Cue) -> None:
        self.cues.append(cue)

    def sound(self, name: SoundName, delay: int = 0, step: int = 0) -> None:
        if self.settings.sound:
            self.cue(Sound(name, delay, step))

    # The mode

    @property
    def play_mode(self) -> PlayMode:
        """The mode that holds the game in hand, even while a review or the coach lies over it."""
        return self.mode.play_mode

    @property
    def attempt(self) -> Attempt:
        return self.mode.play_mode.attempt

    @property
    def history(self) -> History:
        return self.mode.play_mode.attempt.history

    def mode_as(self, kind: type[M]) -> M | None:
        """For a feature's commands to find their own mode."""
        return self.mode if isinstance(self.mode, kind) else None

    def show(self, mode: Mode) -> None:
        """After a change of mode, or a move. Whatever was said of the old position goes."""
        if mode is not self.mode:
            self.jobs.cancel_all("mode")
        self.mode, self.moment = mode, Moment()
        self.jobs.cancel_all("position")
        self.timers.cancel_for_position()
        if self._dialog and self._dialog.is_about_the_position:
            self.close_dialog()
        self.clear_notice()

    def clear_notice(self) -> None:
        """Unless a dialog covers it, as the player has then not seen it yet."""
        if self._dialog is None:
            self.notice = None

    # The dialog

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog

    def dialog_as(self, kind: type[D]) -> D | None:
        """For a feature's commands to find their own dialog."""
        return self._dialog if isinstance(self._dialog, kind) else None

    def open(self, dialog: D, refresh: Callable[[D], D | None] | None = None) -> None:
        """`refresh` is called after every command, to bring it up to date. None then closes it."""
        self.close_dialog()
        self._dialog, self._refresh = dialog, refresh

    def update_dialog(self, dialog: Dialog) -> None:
        """Change what the open one shows."""
        self._dialog = dialog

    def refresh_dialog(self) -> None:
        if self._dialog and self._refresh:
            self._dialog = self._refresh(self._dialog)

    def close_dialog(self) -> None:
        if self._dialog:
            self._dialog = self._refresh = None
            self.jobs.cancel_all("dialog")
