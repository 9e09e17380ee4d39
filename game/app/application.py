"""The one way through: a command, the rules, the save, and the screen that results."""

from game.app import idle
from game.app.announcements import announcements
from game.app.command import Command, Gesture
from game.app.deals import dealing
from game.app.describe import describe, read_stored
from game.app.learning.choosing import OpenExercise
from game.app.modes import Looking
from game.app.ports import Ports
from game.app.saving import picture, saves, storage_errors
from game.app.screen import Screen
from game.app.sharing import links
from game.app.state import State
from game.app.table import autoplay, clock, ending, tips
from game.rules.catalogue import Game
from game.store import this_browser
from game.store.migration import mend_saves
from game.store.saves import Slot


class Application:
    def __init__(self, ports: Ports, fragment: str = "") -> None:
        """`fragment` is what follows `#` in the address."""
        state = self._state = State(ports)
        link = links.read_link(fragment)
        _resume(state, link.game if link else None)
        if not link and (bookmark := state.tab.bookmark()):
            state.follow_ups.append(OpenExercise(bookmark))
        links.open_link(state, link or links.read_link(state.tab.link()))
        self._follow_up()
        saves.save(state)
        self.screen = self._finish(None)

    def handle(self, command: Command) -> Screen:
        state = self._state
        state.now = state.clock.now()
        clock.add_time_played(state)
        state.follow_ups = [command]
        self._follow_up()
        self.screen = self._finish(self.screen)
        return self.screen

    def _follow_up(self) -> None:
        while self._state.follow_ups:
            self._carry_out(self._state.follow_ups.pop(0))
        if autoplay.is_due(self._state):
            self._carry_out(autoplay.CatchUpAutoPlay())

    def _carry_out(self, command: Command) -> None:
        state = self._state
        if command.closes_dialog:
            state.clear_notice()
            state.close_dialog()
        has_moved_on = command.catches_up(state) and saves.follow_other_tab(state)
        if not (has_moved_on and isinstance(command, Gesture)):
            command.run(state)

    def _finish(self, before: Screen | None) -> Screen:
        state = self._state
        _settle(state)
        storage_errors.try_again(state)
        if before and before.settings != state.settings:
            picture.outdate(state)
        stored = read_stored(state)
        storage_errors.report(state)  # after the reading, which may come upon a damaged entry
        screen = describe(state, stored)
        tips.give_if_due(state, screen)  # a tip explains a mark on this very screen
        if state.moment.tip != screen.tip:  # and may point out a card
            screen = describe(state, stored)
        state.store.forget_changes()
        state.timers.set_alarm()
        cues = (*state.cues, *announcements(before, screen, state.notice))
        state.cues = []
        return screen._replace(cues=cues)


def _settle(state: State) -> None:
    """What must follow any command, done here so that no command has to remember it."""
    saves.refresh_settings(state)  # first, as any of the rest may depend on a setting
    state.mode.after_command(state)  # the coach may move, which can end the game
    state.refresh_dialog()  # which may close it
    # The game and the dialog are now settled. These only follow them, so their order is free.
    clock.keep_running(state)
    ending.refresh(state)
    idle.schedule(state)
    links.remember_unanswered(state)
    state.tab.keep_bookmark(state.mode.bookmark)


def _resume(state: State, linked_game: Game | None) -> None:
    """Put back what this tab had on the table, unless a link asks for some game."""
    moved = mend_saves(state.store, state.today)
    last = state.tab.slot() or state.saves.current()
    state.own_game = (last.day and this_browser.game_left(state.store)) or last.game
    slot = Slot(linked_game) if linked_game else last
    state.own_slot = moved.get(slot, slot)
    if not linked_game and (attempt := state.tab.practice()):
        state.mode = Looking(attempt)
    else:
        state.mode = dealing.saved_or_new(state, state.own_slot)
