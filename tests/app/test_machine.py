"""Two tabs driven at random, with reloads, failing storage, late answers and an old tab.

PATIENCE_COMMANDS sets the least number of commands to send.
"""

import json
import os
import re
from collections import Counter
from functools import lru_cache
from importlib import import_module
from pkgutil import walk_packages
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from game import app
from game.app.application import Application
from game.app.browser_events import (
    TabHidden,
    TabShown,
    WorkerFailed,
)
from game.app.command import Command
from game.app.jobs import tasks, timers
from game.app.keys import Key, command_for
from game.app.review.playing_on import PlayFromHere
from game.app.saving.storage_errors import TRY_AGAIN_AFTER
from game.app.settings import restoring
from game.app.settings.restoring import ChooseSide, Restore
from game.coach import review
from game.play.automatic import follow_up
from game.play.history import History
from game.play.performance import parse_performance
from game.play.winnable import daily_number
from game.rules import engine
from game.rules.catalogue import GAMES
from game.rules.options import PerFamily
from game.rules.safety import safe_move
from game.store.migration import slot_for_save
from game.store.saves import read_attempt
from game.store.tab import TabMemory
from game.view.dialogs.restore import RestoreChoices
from game.view.results.track import track_of
from game.view.table.layout import lay_out
from game.words.dates import clock_time
from tests.app.errands import ERRANDS, is_out_of_reach
from tests.app.old_tab import OldTab
from tests.app.tabs import NOON, Browser
from tests.tables import coached, easy_deal, history_of, lost_game, numbered, won_game

LINES = [
    history_of(easy_deal(), "stock-f " * 52),
    lost_game(),
    won_game("puss"),
    coached("puss", daily_number(GAMES["puss"], NOON.toordinal())),
    won_game("pigtail"),
]
DAILY, PUSS = LINES[3], GAMES["puss"]
KEYS = [*"1234 dmuyhnl", "enter", "escape"]
LATER = {"score": 0, "mistakes": 0, "par": 0}  # what may be added to a result
MUST_BE_REACHED = (
    "auto-played",
    *("won", "given up", "practice", "dropped in a restore", "room made"),
    *(
        "a glance while a game waits",
        "an old tab's day",
        "an old tab strays",
        "an old tab's settings",
        "a restore behind a choice",
    ),
)
seen = Counter()
ENDED = set()  # the deals that have lately been played to their end
WON_IN_FEW_TURNS = set()  # with their times: auto-play of all moves finishes the easy deck at once
RESTORED = []  # not empty if a restore has merged results during this step


def every_command():
    """The names of all that can be run, found by looking, so that a new one must be added here."""
    modules = walk_packages(app.__path__, "game.app.")
    classes = [each for module in modules for each in vars(import_module(module.name)).values()]
    commands = {each for each in classes if isinstance(each, type) and issubclass(each, Command)}
    return {each.__name__ for each in commands if not each.__subclasses__()}


def name_on(screen):
    """The key of the result for the deal on the table."""
    number = screen.header.deal.removeprefix("Deal ")
    return f"{screen.position.game.id}:{number if number.isdigit() else easy_deal().key}"


@lru_cache(maxsize=100)
def is_under_way(save):
    """It is replayed, as an old tab does not mark a save as over."""
    return read_attempt(json.loads(save)).in_progress


def next_moves(position, move_count, count):
    """Along a known line, or else any one move."""
    for line in LINES:
        if line.positions[move_count:][:1] == [position]:
            return line.moves[move_count:][:count]
    return engine.legal_moves(position)[:1]


class Tabs(RuleBasedStateMachine):
    def __init__(self, dice):
        super().__init__()
        dice.seed(1)
        self.browser = Browser()
        self.tab, self.other = self.browser.tab(), self.browser.tab()
        self.old_tab = OldTab(self.browser)
        self.backup, self.results = None, {}
        self.under_way, self.given_up = set(), set()
        self.old_tab_s_day = None

    def teardown(self):
        seen["commands"] += self.tab.commands_sent + self.other.commands_sent

    @property
    def is_storing(self):
        storage = self.browser.storage
        return not (storage.is_blocked or storage.room or self.tab.header.warning)

    def saves(self):
        stored = self.browser.stored("game:", "table:")
        return {key: json.loads(text) for key, text in stored.items()}

    def kept(self):
        lines = {key: (save.get("deal"), save["turns"]) for key, save in self.saves().items()}
        results = {
            name: each | {"mistakes": 0, "par": 0} for name, each in self.browser.results().items()
        }
        return lines, results, self.browser.stored("daily:")

    def act(self, action):
        """Whatever is done on a table that is not the saved game stays there."""
        was_away = self.tab.is_practising and self.is_storing
        if was_away and self.other.header.warning:  # or its waiting save would arrive meanwhile
            self.browser.wait(TRY_AGAIN_AFTER + 1)
        if was_away and self.old_tab_s_day:  # or a tab would move that save meanwhile
            self.tab.hear()
        before = self.kept()
        action()
        if was_away and self.tab.is_practising:
            seen["practice"] += 1
            assert self.kept() == before

    @rule(line=st.sampled_from(LINES), count=st.sampled_from([0, 3, 45]), looks=st.booleans())
    def open_a_link(self, line, count, looks):
        self.tab.open(history_of(line.deal, line.moves[:count]))
        if looks and self.tab.question:
            self.answer(1)

    @precondition(lambda self: not self.tab.screen.dialog)
    @rule(count=st.sampled_from([1, 2, 4, 400]))
    def play_on(self, count):
        screen = self.tab.screen
        self.act(lambda: self.tab.play(next_moves(screen.position, screen.move_count, count)))

    @rule(line=st.sampled_from(LINES), count=st.sampled_from([2, 2, 9, 400]))
    def start_a_known_game(self, line, count):
        self.tab.open(History(line.deal))
        if self.tab.question:
            self.answer(-1)
        if not self.tab.screen.dialog:
            self.play_on(count)

    @precondition(lambda self: not self.tab.question)
    @rule(which=st.sampled_from(range(len(ERRANDS))))
    def run_an_errand(self, which):
        # Hypothesis has its favourites, so each round shifts them to other errands.
        for command in ERRANDS[(which + seen["rounds"]) % len(ERRANDS)]:
            if is_out_of_reach(command, self.tab.screen):
                continue
            self.act(lambda command=command: self.tab.send(command))
            if self.tab.question:
                break

    @rule(name=st.sampled_from(KEYS), pile=st.integers(0, 30))
    def press_a_key(self, name, pile):
        screen = self.tab.screen
        piles = list(screen.position.piles)
        key = Key(name, pile=piles[pile % len(piles)])
        if command := command_for(key, screen, lay_out(screen.position.game, 800, 600)):
            self.browser.wait(1)
            self.act(lambda: self.tab.send(command))

    @precondition(lambda self: self.results and not self.tab.question)
    @rule(command=st.sampled_from(["review-result", "deal-again"]), which=st.integers(0, 9))
    def go_back_to_a_result(self, command, which):
        self.tab.click(command, sorted(self.results)[which % len(self.results)])
        if which % 2 and not self.tab.question:
            self.tab.send(PlayFromHere())

    @precondition(lambda self: self.tab.question)
    @rule(choice=st.sampled_from([0, 1, -1, -1]))
    def answer(self, choice):
        asked, before, was_storing = self.tab.question, self.browser.results(), self.is_storing
        code = asked.answers[choice % len(asked.answers)].code
        self.tab.answer(code)
        if code in ("replace", "forget"):
            self.given_up.update(
                re.findall(r"Your game: .*?, (deal \d+|your own deck)", asked.text)
            )
        if code == "clear":
            self.results = {}
        if not was_storing or asked.answer("clear"):
            return
        added = {name: each for name, each in self.browser.results().items() if name not in before}
        is_acted_on = not self.tab.question and "another tab" not in self.tab.message
        screen, easy = self.tab.screen, f"sir-tommy:{easy_deal().key}"
        if screen.settings.autoplay == "all" and screen.status == "won" and easy in added:
            # The easy deck wins itself once it is dealt. If it was given up, that is a second try.
            result = added.pop(easy)
            assert result["won"]
            if re.search(r"Your game: [^.]*your own deck", asked.text):
                assert "retry" in result["help"] and added == {}
                return
        if code in ("replace", "forget") and "counts as a loss" in asked.text and is_acted_on:
            seen["given up"] += 1
            ((name, result),) = added.items()
            deal = re.search(r"Your game: .*?, (?:deal (\d+)|your own deck)", asked.text)[1]
            assert (name.partition(":")[2], result["won"]) == (deal or easy_deal().key, False)
        else:
            assert added == {}

    @rule(choice=st.sampled_from(["off", "safe", "safe", "all"]))
    def set_auto_play(self, choice):
        self.tab.set("autoplay", choice)

    @invariant()
    def auto_play_leaves_no_safe_card_unless_moves_can_be_redone(self):
        screen, state = self.tab.screen, self.tab.application._state
        is_own = state.play_mode.is_saved and state.attempt.counts and not state.is_hidden
        is_on = screen.settings.autoplay != "off" and screen.controls.name == "play"
        if is_own and is_on and not screen.controls.can_redo and not self.tab.unheard:
            seen["auto-played"] += state.attempt.is_only_auto_played
            assert safe_move(screen.position) is None

    @rule(seconds=st.sampled_from([0.2, 1, 7]))
    def wait(self, seconds):
        self.browser.wait(seconds)

    @rule()
    def sleep_overnight(self):
        self.browser.sleep(hours=13)

    @precondition(lambda self: self.tab.worker.runner)
    @rule(step=st.sampled_from(["think", "think", "hold back", "deliver", "crash"]))
    def let_the_worker(self, step):
        tab = self.tab
        steps = {"think": tab.think, "hold back": tab.worker.think, "deliver": tab.deliver}
        self.act(steps.get(step, lambda: tab.send(WorkerFailed())))

    @rule(hears=st.booleans())
    def turn_to_the_other_tab(self, hears):
        self.tab, self.other = self.other, self.tab
        if hears:
            self.tab.hear()

    @rule()
    def reload(self):
        self.tab.hear()
        before, was_storing = self.tab.screen, self.is_storing
        self.tab.reload()
        if was_storing and before.controls.name == "play" and not before.dialog:
            assert self.tab.screen.position == before.position

    @rule(trouble=st.sampled_from(["full", "blocked", "", "", "", ""]))
    def storage_is(self, trouble):
        storage = self.browser.storage
        storage.is_blocked = trouble == "blocked"
        storage.room = sum(map(len, storage.items.values())) + 1 if trouble == "full" else None

    @precondition(lambda self: not self.tab.question)
    @rule()
    def back_up_or_restore(self):
        if self.backup:
            self.tab.click("settings").send(Restore(self.backup))
        else:
            self.backup = self.tab.back_up()

    @precondition(lambda self: not self.tab.question)
    @rule(line=st.sampled_from(LINES), count=st.sampled_from([2, 9]), choice=st.integers(0, 3))
    def restore_from_another_device(self, line, count, choice):
        there = Browser().tab(History(line.deal)).play(line.moves[:count]).set("sound", True)
        self.tab.click("settings").send(Restore(there.back_up()))
        if isinstance(self.tab.dialog, RestoreChoices):
            self.choose_in_a_restore(choice)

    @precondition(lambda self: isinstance(self.tab.dialog, RestoreChoices))
    @rule(choice=st.integers(0, 3))
    def choose_in_a_restore(self, choice):
        if choice == 3:
            self.tab.click("restore-cancel")
            return
        if choice < 2 and self.tab.dialog.choices:
            self.tab.send(ChooseSide(self.tab.dialog.choices[0].name, bool(choice)))
        shown = self.tab.dialog
        dropped = [each.mine for each in shown.choices if each.name in shown.from_the_backup]
        self.given_up.update(words.split(",")[0].lower() for words in dropped)
        seen["dropped in a restore"] += bool(dropped)
        self.tab.click("restore-chosen")

    @precondition(lambda self: not self.tab.screen.dialog)
    @rule(
        lines=st.lists(st.sampled_from(LINES), min_size=2, max_size=2),
        head_start=st.sampled_from([0, 3, 9, 15]),
        then_backs_up=st.booleans(),
        choice=st.integers(0, 3),
    )
    def restore_while_another_is_under_way(self, lines, head_start, then_backs_up, choice):
        """Each file has a result of its own, which arrives unless the player cancels that file."""
        self.make_room()
        names, files = [], []
        for line in lines:
            seen["files"] += 1
            there = Browser().tab(numbered("fort", seen["files"])).click("draw")
            there.click("new-deal").answer("replace").open(History(line.deal)).play(line.moves[:4])
            names.append(f"fort:{seen['files']}")
            files.append(there.back_up())
        cancelled = 0
        with patch.object(timers, "SLICE", 1):
            self.tab.click("settings").send(Restore(files[0]))
            self.browser.wait(head_start * 2 * timers.PAUSE)
            self.tab.send(Restore(files[1]))
            if then_backs_up and not isinstance(self.tab.dialog, RestoreChoices):
                self.tab.click("back-up")
            for turn in range(3):
                self.browser.wait(1)
                if isinstance(self.tab.dialog, RestoreChoices):
                    seen["a restore behind a choice"] += turn == 1
                    cancelled += (choice + turn) % 4 == 3
                    self.choose_in_a_restore((choice + turn) % 4)
        self.browser.wait(1)
        assert sum(name in self.browser.results() for name in names) == 2 - cancelled

    @precondition(lambda self: self.is_storing)
    @rule(line=st.sampled_from([DAILY, DAILY, LINES[2], None]), count=st.sampled_from([0, 6, 400]))
    def play_in_a_tab_of_the_first_release(self, line, count):
        """With a `count` of 0 it makes a move of its own choosing."""
        old = self.old_tab
        old.catch_up()
        if line or not old.attempt:
            if old.attempt:
                self.given_up.add(old.attempt.history.deal.title.lower())
            old.begin((line or DAILY).deal)
        history = old.attempt.history
        if history.status == "playing":
            moves = next_moves(history.position, history.move_count, count)
            old.play(moves or engine.legal_moves(history.position)[-2:][:1])

    @precondition(lambda self: self.is_storing and not self.other.header.warning)
    @rule(is_heard=st.booleans())
    def change_a_setting_in_a_tab_of_the_first_release(self, is_heard):
        self.tab.hear().set("large_text", True)
        self.old_tab.set("stitching", is_heard)
        settings = (self.tab.hear() if is_heard else self.tab.reload()).screen.settings
        assert (settings.large_text, settings.stitching) == (True, is_heard)
        seen["an old tab's settings"] += 1

    @precondition(lambda self: not (self.tab.screen.dialog or self.other.header.warning))
    @rule(fills_up=st.booleans(), makes_room=st.booleans())
    def glance_at_a_new_tab(self, fills_up, makes_room):
        """No move is made there, so none is lost here, even if it is only in memory."""
        if fills_up:
            self.storage_is("full")
            self.play_on(4)
        before = self.tab.hear().send(TabShown()).screen
        if before.controls.name != "play" or not self.tab.application._state.attempt.is_begun:
            return
        seen["a glance while a game waits"] += bool(before.header.warning)
        moves = list(self.tab.send(TabHidden()).application._state.history.moves)
        if makes_room:
            self.browser.storage.room = None
        glanced_at = self.browser.tab()
        self.browser.wait(2)
        self.browser.tabs.remove(glanced_at.send(TabHidden()))
        now = self.tab.hear().send(TabShown()).application._state.history
        auto_played = follow_up(before.position, glanced_at.screen.settings.autoplay)
        assert list(now.moves) in (moves, [*moves, *auto_played])

    @rule()
    def make_room(self):
        self.storage_is("")
        seen["room made"] += bool(self.tab.header.warning)
        self.browser.wait(TRY_AGAIN_AFTER + 1)
        assert self.tab.header.warning == self.other.header.warning == ""

    def where_it_belongs(self, key):
        """An old tab's save of a day's deal goes to that day's table."""
        if key != "game:puss":
            return key
        return slot_for_save(PUSS, self.browser.stored(key)[key], self.tab.now().date()).key

    @invariant()
    def an_old_tab_s_day_goes_to_its_table_unless_that_would_cost_moves_made_here(self):
        saves = self.saves()
        ordinary = saves.get("game:puss", {})
        if self.old_tab_s_day:
            key, turns, at_the_table, is_going_on = self.old_tab_s_day
            are_both_over = at_the_table.get("over") and not is_going_on
            made_here = "" if are_both_over else at_the_table.get("turns", "")
            is_one_game = turns.startswith(made_here) or made_here.startswith(turns)
            is_table_as_it_was = saves.get(key, {}).get("turns") == at_the_table.get("turns")
            if is_one_game and is_table_as_it_was and ordinary.get("turns") == turns and turns:
                assert not ordinary.get("apart")
                seen["an old tab's day"] += 1
            elif not is_one_game and made_here not in self.old_tab.lines_saved:
                assert saves[key]["turns"] != turns
                seen["an old tab strays"] += 1
        self.old_tab_s_day = None
        if ordinary and (key := self.where_it_belongs("game:puss")) != "game:puss":
            is_going_on = is_under_way(json.dumps(ordinary))
            self.old_tab_s_day = key, ordinary["turns"], saves.get(key, {}), is_going_on

    @invariant()
    def a_game_under_way_goes_only_if_it_ends_or_the_player_drops_that_very_game(self):
        saves = self.saves()
        titles = {
            key: f"deal {save['deal']}" if "deal" in save else "your own deck"
            for key, save in saves.items()
        }
        at_a_day_s_table = {
            (titles[key], saves[key]["turns"]) for key in saves if key.startswith("table:")
        }
        for keys, title, turns in self.under_way:
            if keys[0] == "game:puss" and (title, turns) in at_a_day_s_table:
                continue  # it has moved there whole
            assert title in {*map(titles.get, keys), *self.given_up, *ENDED}, (keys, title)
        self.under_way = {
            ((key, self.where_it_belongs(key)), titles[key], saves[key]["turns"])
            for key, text in self.browser.stored("game:", "table:").items()
            if is_under_way(text)
        }
        # Leave to drop a game is used up once it has gone, or it would excuse a later loss.
        if self.is_storing and not self.other.header.warning:
            self.given_up.clear()
            ENDED.clear()

    @invariant()
    def nothing_gained_is_ever_lost(self):
        seen["steps"] += 1
        old, self.results = self.results, self.browser.results()
        may_change = LATER | ({"help": 0} if RESTORED else {})
        RESTORED.clear()
        for name, before in old.items():
            now = self.results[name]
            assert (now["score"] or 0) >= (before["score"] or 0)
            assert not before["won"] or now | may_change == before | may_change
            assert not before["won"] or set(now["help"]) >= set(before["help"])
        assert self.browser.stored("aside:") == {}

    @invariant()
    def a_best_time_covers_the_game(self):
        """A known line is played at a move a second, and none has fewer than forty turns."""
        for name, result in self.results.items():
            if result["won"] and result["timed"]:
                was_cut_short = (name, result["seconds"]) in WON_IN_FEW_TURNS
                assert result["seconds"] >= (1 if was_cut_short else 30)

    @invariant()
    def the_screen_agrees_with_itself(self):
        screen = self.tab.screen
        assert "storage was cleared" not in screen.message.text, "nothing here clears it"
        if screen.message.move:
            assert engine.refusal(screen.position, screen.message.move) is None
        if "cannot be won" in screen.message.text or screen.ending:
            assert "yes" not in screen.header.verdict
        if screen.header.mark == "deal of the day":
            today = daily_number(screen.position.game, self.tab.now().toordinal())
            assert screen.header.deal == f"Deal {today}"

    @invariant()
    def what_is_said_is_what_is_stored(self):
        tab, screen = self.tab, self.tab.screen
        is_current = not tab.unheard and screen.controls.name != "review"
        if tab.is_practising or not is_current or not self.is_storing:
            return
        slot = TabMemory(tab.memory).slot()
        if slot.day and slot.day < tab.now().date() and slot.key not in self.browser.stored():
            # The other tab has cleared this past day's table away, as no game was under way at it.
            assert not tab.application._state.attempt.in_progress
            return
        saved = tab.saved()
        assert saved.history.position == screen.position
        if screen.track and screen.track.par.text and saved.par:
            assert screen.track.par == track_of(saved).par
        if screen.message.tone == "hint":
            assert "hint" in saved.help
        if not screen.ending or "not counted" in screen.ending.text:
            return
        text, result = screen.ending.text, self.browser.results()[name_on(screen)]
        assert saved.counts
        if (
            screen.ending.result
            and result["won"]
            and any("par" in each for each in screen.ending.standings)
            and "par" in result
        ):
            standing = parse_performance(result["feat"]).against(parse_performance(result["par"]))
            assert (standing == "beat") == (screen.ending.result.medal == "beat")
        assert result["won"] == ("counts as a loss" not in text)
        if " help" in text:
            seen["won"] += 1
            assert bool(result["help"]) == ("with help" in text)
            time = f" {clock_time(result['seconds'])}," if result["timed"] else ""
            assert re.match(f"{result['moves']} moves,{time} (no|with) help", text)


def checked_for_waiting(handle):
    """Nothing waits in memory after any command, if there is room for it."""

    def handle_and_check(application, command):
        screen, storage = handle(application, command), application._state.store._storage
        assert storage.is_blocked or storage.room or not screen.header.warning
        return screen

    return handle_and_check


def noted(restore_records):
    def restore_and_note(*given):
        restored = yield from restore_records(*given)
        RESTORED.append(restored)
        return restored

    return restore_and_note


@pytest.mark.slow
def test_what_was_said_is_what_was_stored(monkeypatch, dice):
    monkeypatch.setattr(tasks, "HINDSIGHT_STEPS", 200)
    monkeypatch.setattr(review, "STEPS", PerFamily(100, 100))
    monkeypatch.setattr(review, "REDEAL_STEPS", 200)
    monkeypatch.setattr(tasks, "VERDICT_STEPS", 200)
    options = settings(
        max_examples=12,
        stateful_step_count=60,
        phases=[Phase.generate],  # shrinking a run this long takes minutes
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    monkeypatch.setattr(tasks, "SAMPLE", range(1, 3))
    carry_out = Application._carry_out

    def count_and_carry_out(application, command):
        seen[type(command).__name__] += 1
        carry_out(application, command)
        if (history := application._state.history).status != "playing":
            ENDED.add(history.deal.title.lower())
        if history.status == "won" and len(history.turns) < 40:
            WON_IN_FEW_TURNS.add((history.deal.name, int(application._state.attempt.seconds)))

    monkeypatch.setattr(Application, "_carry_out", count_and_carry_out)
    monkeypatch.setattr(Application, "handle", checked_for_waiting(Application.handle))
    monkeypatch.setattr(restoring, "restore_records", noted(restoring.restore_records))
    seen.clear()
    wanted = {*MUST_BE_REACHED, *every_command()}
    least = int(os.environ.get("PATIENCE_COMMANDS", 6_000))
    while seen["commands"] < least or wanted - set(+seen):
        assert seen["commands"] < least + 100_000, f"never reached: {wanted - set(+seen)}"
        seen["rounds"] += 1
        run_state_machine_as_test(seed(seen["rounds"])(lambda: Tabs(dice)), settings=options)
    print(dict(seen))
