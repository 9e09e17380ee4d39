"""Everything that the application knows. The screen is derived from this alone."""

from collections.abc import Mapping
from datetime import date

from game.app.jobs.queue import HINDSIGHT, HINT, REVIEW, TRIAL, VERDICT, Jobs
from game.app.jobs.timers import Stopwatch, Timers
from game.app.modes import Learning, Looking, Mode, Moment, Playing, PlayMode, Reviewing
from game.app.ports import Ports
from game.app.screen import Cue, Dialog, Message, Question
from game.app.table.double_tap import DoubleTap
from game.play.attempt import Attempt
from game.play.deal import Deal
from game.play.winnable import has_levels
from game.rules.catalogue import Game
from game.solver.proof import find_jam
from game.store.dealer import Dealer
from game.store.entries import Store
from game.store.house_rules import own_name
from game.store.saves import Saves
from game.store.settings import load_settings
from game.store.tab import TabMemory
from game.view.table.layout import Hit

PROOF_STEPS = 400  # steps, for a proof of loss on the page's own thread
MOST_SHUFFLES = 10
_ABOUT_THE_TABLE = ("look", "pick-up", "share", "summary")  # dialogs


class State:
    def __init__(self, ports: Ports, linked_game: Game | None) -> None:
        self.clock, self.address = ports.clock, ports.address
        self.store, self.tab = Store(ports.storage), TabMemory(ports.tab_storage)
        self.saves, self.dealer = Saves(self.store), Dealer(self.store)
        self.timers, self.stopwatch = Timers(ports.clock), Stopwatch(ports.clock)
        self.jobs = Jobs(ports.worker, self.timers)
        self.settings = load_settings(self.store)
        self.dialog: Dialog | Question | None = None
        self.notice: Message | None = None  # a refusal or news, until the player next acts
        self.haste = DoubleTap()
        self.tapped_at: float | None = None  # of the command being carried out
        self.pointed_at: Hit | None = None  # by the mouse, a finger or the focus
        self.cues: list[Cue] = []
        self.hidden = self.asked_to_persist = False
        self.watch_delay = 0.9  # seconds between the coach's moves
        self.trouble_told = ""
        self.stocked_at: Deal | None = None  # when the stock of winnable deals was last checked
        self.just_dealt: Attempt | None = None  # by New, which then offers the other levels
        self.par_for: Attempt | None = None  # the one that the worker was last asked about
        self.today_read: date | None = None  # the day that the next line holds for
        self.today_waits = False  # none of its deals has been played
        # The saved game that this tab comes back to from a link or a lesson.
        self.own_game = linked_game or self.tab.game() or self.saves.current_game()
        practice = None if linked_game else self.tab.practice()
        self.mode: Mode
        if practice:
            self.mode = (Learning if practice[0] == Learning.name else Looking)(practice[1])
        else:
            self.mode = self.saved_table(self.own_game)

    @property
    def table(self) -> PlayMode:
        return self.mode.table

    @property
    def table_in_hand(self) -> PlayMode | None:
        """None while a review keeps the table from being played."""
        return None if isinstance(self.mode, Reviewing) else self.table

    @property
    def today(self) -> date:
        return self.clock.now().date()

    def name_of(self, game: Game) -> str:
        return own_name(self.store, game) or game.name

    def level_for(self, game: Game) -> str:
        """The one that new deals are to have, or nothing."""
        level: str = self.settings["level"]
        return level if level != "any" and has_levels(game) else ""

    def new_attempt(self, game: Game, but: int | None = None) -> Attempt:
        winnable, level = self.settings["winnable_deals"], self.level_for(game)
        for _ in range(MOST_SHUFFLES):  # with no winnable deal in hand, at least none plainly lost
            attempt = self.dealer.next_attempt(game, winnable=winnable, but=but, level=level)
            if (
                attempt.winnable
                or not winnable
                or not find_jam(attempt.history.position, PROOF_STEPS)
            ):
                break
        return attempt

    def saved_table(self, game: Game) -> Playing:
        """The game's save, or a new deal if it has none."""
        return Playing(self.saves.load(game) or self.new_attempt(game))

    def show(self, mode: Mode) -> None:
        """Every change of mode or position ends here, and what was said of the old one goes."""
        self.mode, mode.table.moment = mode, Moment()
        self.jobs.cancel(HINT, VERDICT, REVIEW, HINDSIGHT, TRIAL)
        self.timers.cancel("examine")
        self.timers.cancel("watch")
        if isinstance(self.dialog, Dialog) and self.dialog.name in _ABOUT_THE_TABLE:
            self.dialog = None
        if self.dialog is None:  # else it has not been seen yet
            self.notice = None

    def open_dialog(self, name: str) -> Dialog | None:
        """That one, if it is the one that is open."""
        dialog = self.dialog
        return dialog if isinstance(dialog, Dialog) and dialog.name == name else None

    def amend(self, name: str, texts: Mapping[str, str], values: Mapping[str, str] = {}) -> None:
        """Change part of a dialog, if that one is still open."""
        if old := self.open_dialog(name):
            self.dialog = old._replace(
                texts={**old.texts, **texts}, values={**old.values, **values}
            )

    def cue(self, name: str, value: object = None) -> None:
        self.cues.append(Cue(name, value))

    def sound(self, name: str) -> None:
        if self.settings["sound"]:
            self.cue("sound", name)
