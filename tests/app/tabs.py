"""The application on plain CPython: tabs that share a storage and a clock, and their workers."""

import json
from datetime import UTC, datetime, timedelta

from game.app.application import Application
from game.app.browser_events import (
    DialogClosed,
    StoredElsewhere,
    TabHidden,
    Wake,
    WorkerFailed,
    WorkerSaid,
)
from game.app.buttons import command_for_press
from game.app.command import Press
from game.app.cues import Download
from game.app.jobs.worker import JobRunner
from game.app.keys import Key, command_for
from game.app.ports import Ports
from game.app.sharing.links import OpenLink
from game.app.table.hand import Lift, Tap, TurnStock
from game.app.table.moves import Place
from game.app.table.pick_up import FinishPickUp, TypeReserve
from game.play.automatic import follow_up
from game.play.record import read_game, write_link
from game.play.settings import Settings
from game.rules import engine
from game.solver.work import finish
from game.store.entries import PREFIX, Store, decode, encode
from game.store.saves import Slot, read_save
from game.store.settings import change_setting
from game.store.statistics import overview_of
from game.store.tab import TabMemory
from game.view.dialogs.question import Question
from game.view.table.layout import Hit, lay_out
from tests.tables import MemoryStorage

NOON = datetime(2027, 3, 2, 12, tzinfo=UTC)


class Browser:
    def __init__(self, now=NOON):
        self.storage, self.started, self.elapsed = MemoryStorage(), now, 0.0
        self.tabs = []
        self.first_weekday = 0

    def tab(self, history=None):
        return Tab(self, write_link(history, with_moves=True) if history else "")

    def by_hand(self):
        """With auto-play off from the start, for a line that has every move in it."""
        change_setting(Store(self.storage), Settings.autoplay, "off")
        return self

    def wait(self, seconds):
        until = self.elapsed + seconds
        while due := [tab for tab in self.tabs if tab.alarm is not None and tab.alarm <= until]:
            tab = min(due, key=lambda tab: tab.alarm)
            self.elapsed, tab.alarm = max(self.elapsed, tab.alarm + 0.001), None
            tab.send(Wake())
        self.elapsed = max(self.elapsed, until)

    def sleep(self, **time):
        """With the computer asleep."""
        self.elapsed += timedelta(**time).total_seconds()
        self.wait(0)

    def stored(self, *prefixes):
        items = {key.removeprefix(PREFIX): text for key, text in self.storage.items.items()}
        return {key: text for key, text in items.items() if key.startswith(prefixes or "")}

    def has_won_before(self, game_id):
        result = {"won": True, "moves": 9999, "seconds": 9999, "help": [], "score": None, "at": 5}
        self.storage.items[f"{PREFIX}result:{game_id}:999"] = encode(result)

    def results(self):
        return {key[7:]: json.loads(text) for key, text in self.stored("result:").items()}

    def statistics(self, game_id):
        copy = MemoryStorage()
        copy.items = dict(self.storage.items)
        return finish(overview_of(Store(copy), read_game(game_id))).totals


class Worker:
    """The real jobs, but it speaks only when the test lets it."""

    def __init__(self):
        self.runner, self.outbox, self.can_start = None, [], True

    def start(self):
        self.runner = JobRunner()
        self.outbox = [WorkerSaid("{}") if self.can_start else WorkerFailed()]

    def send(self, text):
        self.runner.receive(text)

    def stop(self):
        self.runner, self.outbox = None, []

    def think(self):
        """Finish one job, and hold its answer back."""
        while self.runner and (report := self.runner.work()) is not None:
            if report:
                self.outbox.append(WorkerSaid(report))
            if '"answer":' in report or '"failed":' in report:
                return


class Tab:
    def __init__(self, browser, fragment=""):
        self.browser, self.memory, self.cues = browser, MemoryStorage(), []
        self.commands_sent = 0
        browser.tabs.append(self)
        self._load(fragment)

    def _load(self, fragment):
        self.worker, self.alarm, self.unheard = Worker(), None, []
        ports = Ports(self.browser.storage, self.memory, self, self.worker, "https://example.org/")
        self.application = Application(ports, fragment)
        self.screen = self.application.screen

    def elapsed(self):
        return self.browser.elapsed

    def now(self):
        started = self.browser.started
        return datetime.fromtimestamp(started.timestamp() + self.browser.elapsed, started.tzinfo)

    def date_at(self, timestamp):
        return datetime.fromtimestamp(timestamp, self.browser.started.tzinfo).date()

    def first_weekday(self):
        return self.browser.first_weekday

    def wake_in(self, seconds):
        self.alarm = self.browser.elapsed + seconds

    def send(self, command):
        before = dict(self.browser.storage.items) if len(self.browser.tabs) > 1 else None
        self.screen = self.application.handle(command)
        self.cues += self.screen.cues
        self.commands_sent += 1
        if before is not None:
            changed = dict(self.browser.storage.items.items() ^ before.items())
            for other in self.browser.tabs:
                if other is not self:
                    other.unheard += sorted(changed)
        return self

    def click(self, name, value="", at=None):
        """A control of the page, by its data-command."""
        return self.send(command_for_press(Press(name, str(value), at)))

    def key(self, name, **details):
        """None if the key is left to the browser."""
        layout = lay_out(self.screen.position.game, 1366, 668)
        command = command_for(Key(name, **details), self.screen, layout)
        return self.send(command) if command else None

    def set(self, name, value):
        text = {True: "on", False: ""}.get(value, value)
        return self.send(command_for_press(Press("set", text, field=name)))

    def close(self):
        return self.send(DialogClosed(self.dialog.id)) if self.dialog else self

    def cue(self, kind):
        """The one of this kind that the last command brought, or None."""
        return next((cue for cue in self.screen.cues if isinstance(cue, kind)), None)

    def hear(self):
        """The browser tells it what other tabs have stored, unless it blocks storage."""
        if self.browser.storage.is_blocked:
            return self
        keys, self.unheard = self.unheard, []
        for key in dict.fromkeys(keys):
            self.send(StoredElsewhere(key))
        return self

    def reload(self, fragment=""):
        self.send(TabHidden())._load(fragment)
        return self

    def deliver(self):
        while self.worker.outbox:
            self.send(self.worker.outbox.pop(0))
        return self

    def think(self):
        """Until the worker has answered one job, or given up."""
        self.deliver().worker.think()
        return self.deliver()

    def settle(self):
        """Until the table has been idle, and the worker has nothing left to do."""
        self.browser.wait(1)
        sent = None
        while sent != self.commands_sent:
            sent = self.commands_sent
            self.think()
        return self

    def open(self, history):
        return self.send(OpenLink(write_link(history, with_moves=True)))

    def answer(self, code):
        assert self.question.answer(code), self.question
        return self.click("answer", code)

    def press(self, label):
        """A button beside the message."""
        (action,) = (each for each in self.screen.message.actions if each.label == label)
        return self.send(action.command)

    def tap(self, pile):
        return self.send(Tap(Hit(pile)))

    def go_to_todays_deal(self):
        """Of the game on the table."""
        return self.click("daily", f"{self.screen.position.game.id}:{self.now().date()}")

    def place(self, reserve):
        return self.send(Place(reserve))

    def make(self, move):
        if move.kind == "card":
            self.send(Lift(move.source)).tap(move.target)
        elif move.kind == "draw":
            self.click("draw")
        else:
            self.send(TurnStock())
            for digit in move.order or "1234":
                self.send(TypeReserve(digit))
            self.send(FinishPickUp())

    def play(self, moves, seconds_each=1):
        """Until the moves run out, or the finish plays itself. Auto-play may not add to them."""
        for count, move in enumerate(moves, self.screen.move_count + 1):
            self.browser.wait(seconds_each)
            if self.screen.settings.autoplay != "off" and self._sets_off_auto_play(move):
                self.set("autoplay", "off")
            self.make(move)
            if self.screen.status != "playing" or self.screen.move_count != count:
                break
        return self

    def _sets_off_auto_play(self, move):
        position = self.screen.position
        if engine.refusal(position, move):
            return False
        after = engine.play(position, move)
        return follow_up(after, self.screen.settings.autoplay) != follow_up(after, "off")

    def saved(self, game_id=None):
        """By default, what is stored of the game that this tab comes back to."""
        slot = Slot(read_game(game_id)) if game_id else TabMemory(self.memory).slot()
        return read_save(slot, decode(self.browser.storage.items[PREFIX + slot.key]))

    def back_up(self):
        return self.click("settings").click("back-up").cue(Download).text.encode()

    @property
    def is_practising(self):
        """On a table that is not saved."""
        return bool(TabMemory(self.memory).practice() or TabMemory(self.memory).bookmark())

    @property
    def dialog(self):
        return self.screen.dialog

    @property
    def question(self):
        return self.screen.dialog if isinstance(self.screen.dialog, Question) else None

    @property
    def message(self):
        return self.screen.message.text

    @property
    def header(self):
        return self.screen.header

    @property
    def report(self):
        return self.dialog.report
