"""Two tabs at random with days, links and restores, against a model of each day."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache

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

from game.app.command import Gesture
from game.app.settings.restoring import ChooseSide, Restore
from game.app.sharing.links import OpenLink
from game.app.table.moves import play
from game.coach.players import band_player
from game.play.history import History
from game.play.performance import performance_of
from game.play.record import write_link
from game.play.winnable import daily_deal
from game.rules.catalogue import GAMES
from game.store.days import read_day
from game.store.entries import Store
from game.view.dialogs.restore import RestoreChoices
from tests.app.tabs import Browser
from tests.tables import numbered, played_by, played_by_the_method

PUSS = GAMES["puss"]
MEDALS = ["", "win", "made", "beat"]
OFFSETS = st.sampled_from([0, 0, 0, -1, -1, -3, 1])  # days from today
KINDS = st.sampled_from(["lost", "bands", "method"])
MUST_BE_REACHED = {"late", "early", "bettered", "helped", "clean", "streak", "moved", "restored"}
seen = Counter()


@cache
def line_for(day, kind):
    number = daily_deal(PUSS, day).number
    if kind == "lost":
        return numbered("puss", number, "stock-r1 " * 48 + "redeal " + "stock-r1 " * 48)
    return (
        played_by_the_method("puss", number)
        if kind == "method"
        else played_by(band_player, "puss", number)
    )


def medal_for(day, kind):
    line, par = line_for(day, kind), line_for(day, "method")
    assert par.status == "won"
    if line.status == "lost":
        return ""
    standing = performance_of(line.positions).against(performance_of(par.positions))
    return "win" if standing == "missed" else standing


class MakeMoves(Gesture):
    """Each is saved as if the player had tapped, but only the last is drawn."""

    moves: list

    def run(self, state):
        for move in self.moves:
            if state.history.status == "playing":
                assert play(state, [move])


@dataclass
class Model:
    begun: dict = field(default_factory=dict)  # by day: the kind of line, and if it was in time
    results: dict = field(default_factory=dict)  # by day: the medal, and if it had help
    peeked: set = field(default_factory=set)
    won_in_time: set = field(default_factory=set)

    def streak(self, today):
        day, length = today if today in self.won_in_time else today - timedelta(1), 0
        while day - timedelta(length) in self.won_in_time:
            length += 1
        return length


class Days(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.model, self.backup = Model(), None
        self.move_to(Browser())

    def move_to(self, browser):
        self.tab = browser.tab().set("autoplay", "off")  # the lines hold every move
        self.browser, self.other = browser, browser.tab()

    @property
    def today(self):
        return self.tab.now().date()

    def agree(self):
        if self.tab.question:
            self.tab.answer(self.tab.question.answers[-1].code)

    @rule(offset=OFFSETS, kind=KINDS, way=st.integers(0, 2), finishes=st.sampled_from([1, 1, 0]))
    def play_a_day(self, offset, kind, way, finishes):
        tab, model, day = self.tab, self.model, self.today + timedelta(offset)
        link = write_link(History(daily_deal(PUSS, day)), with_moves=False)
        if way == 0 and offset <= 0:
            tab.click("daily", f"puss:{day}")
        else:
            tab.send(OpenLink(link + ("&beat=score-30" if way == 1 else "")))
        assert tab.question is None
        if tab.dialog:
            assert day in model.results
            tab.click("play-day-again")
        is_in_time = offset >= 0
        if tab.screen.move_count:
            kind, was_in_time = model.begun[day]
            is_in_time = is_in_time or (was_in_time and offset == -1)
        moves = line_for(day, kind).moves[tab.screen.move_count :]
        tab.send(MakeMoves(moves if finishes else moves[:2]))
        model.begun[day] = kind, is_in_time
        if tab.screen.status != "playing":
            self.browser.wait(1)
            tab.think().think()
            self.expect_result(day, medal_for(day, kind), is_in_time)

    def expect_result(self, day, medal, is_in_time):
        model, old = self.model, self.model.results.get(day)
        del model.begun[day]
        if old is None or MEDALS.index(medal) > MEDALS.index(old[0]):
            model.results[day] = medal, old is not None or day in model.peeked
            seen["bettered" if old else "helped" if day in model.peeked else "clean"] += 1
        if medal and is_in_time:
            model.won_in_time.add(day)
        seen["early" if day > self.today else "on time" if is_in_time else "late"] += 1

    @rule(offset=OFFSETS, then=st.sampled_from(["", "hint", "mine"]))
    def open_a_friend_s_moves(self, offset, then):
        day = self.today + timedelta(offset)
        line = line_for(day, "method")
        self.tab.open(numbered("puss", line.deal.number, line.moves[:6]))
        if then == "hint":
            self.tab.click("hint").think()
            self.model.peeked.add(day)
        elif then == "mine":
            self.tab.press("Make it my game")
            self.agree()

    @rule()
    def begin_an_ordinary_game(self):
        self.tab.click("game", "puss").click("new-deal")
        self.agree()
        self.tab.place("r1")

    @rule()
    def sleep_overnight(self):
        self.browser.sleep(days=1)

    @rule(step=st.sampled_from(["", "hear", "reload"]))
    def turn_to_the_other_tab(self, step):
        self.tab, self.other = self.other, self.tab
        if step:
            getattr(self.tab, step)()

    @rule()
    def back_up(self):
        self.backup = self.tab.back_up(), deepcopy(self.model)

    @precondition(lambda self: self.backup)
    @rule(is_a_new_browser=st.booleans())
    def restore(self, is_a_new_browser):
        data, then = self.backup
        if is_a_new_browser:
            self.move_to(Browser(self.tab.now()))
            self.model = deepcopy(then)
        self.model.begun = then.begun | self.model.begun
        if isinstance(shown := self.tab.send(Restore(data)).dialog, RestoreChoices):
            for choice in shown.choices:
                self.tab.send(ChooseSide(choice.name, False))
            self.tab.click("restore-chosen")
        assert self.tab.report.startswith("Restored")
        seen["moved" if is_a_new_browser else "restored"] += 1

    @invariant()
    def every_day_and_the_streak_are_as_the_model_says(self):
        store = Store(deepcopy(self.browser.storage))
        for offset in range(-20, 2):
            day = self.today + timedelta(offset)
            found = read_day(store, PUSS, day)
            result = found.result and (found.result.medal, bool(found.result.help))
            assert result == self.model.results.get(day), day
            assert found.is_on_time == (day in self.model.won_in_time), day
        streak = self.tab.click("today").dialog.streak
        self.tab.close()
        assert streak == self.model.streak(self.today)
        seen["streak"] += streak > 1


@pytest.mark.slow
def test_days_are_credited_as_a_simple_model_says(dice):
    options = settings(
        max_examples=5,
        stateful_step_count=40,
        phases=[Phase.generate],
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    seen.clear()
    while seen["rounds"] < 3 or MUST_BE_REACHED - set(+seen):
        assert seen["rounds"] < 20, f"never reached: {MUST_BE_REACHED - set(+seen)}"
        seen["rounds"] += 1
        run_state_machine_as_test(seed(seen["rounds"])(Days), settings=options)
    print(dict(seen))
