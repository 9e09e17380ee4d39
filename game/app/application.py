"""The one way through: a command, the rules, the save, and the screen that results."""

from game.app import commands
from game.app.coaching import hints as coaching
from game.app.coaching import watching
from game.app.deals import house, today
from game.app.describe import describe
from game.app.ports import Ports
from game.app.saving import saves as saving
from game.app.screen import Command, Cue, Dialog, Question, Screen
from game.app.sharing import share as sharing
from game.app.state import State
from game.play.history import History

_PART_OF_PLAY = ("look", "pick-up")  # the dialogs that leave the clock running


class Application:
    def __init__(self, ports: Ports, fragment: str = "") -> None:
        """`fragment` is what follows `#` in the address."""
        link = sharing.read_link(fragment)
        linked = link.content.deal.game if link and isinstance(link.content, History) else None
        state = self._state = State(ports, linked)
        sharing.open_link(state, link or sharing.read_link(state.tab.link()))
        saving.save(state)
        self.screen = self._finish(None)

    def handle(self, command: Command) -> Screen:
        state = self._state
        state.stopwatch.settle()
        state.tapped_at = command.at
        if handler := commands.AT_THE_TABLE.get(command.name):
            if state.dialog is None:  # else the notice has not been seen yet
                state.notice = None
            state.dialog = None
        (handler or commands.IN_PASSING[command.name])(state, command.value)
        self.screen = self._finish(self.screen)
        return self.screen

    def _finish(self, before: Screen | None) -> Screen:
        """What runs by itself follows from the state, so no command has to start or stop it."""
        state = self._state
        watching.keep_pace(state)
        coaching.examine_in_a_lull(state)
        today.keep_current(state)
        house.keep_estimating(state)
        self._run_clock()
        saving.report_trouble(state)
        state.tab.keep_link(state.dialog.link if isinstance(state.dialog, Question) else "")
        state.timers.set_alarm()
        screen = describe(state)
        cues, state.cues = (*state.cues, *self._announcements(before, screen)), []
        return screen._replace(cues=cues)

    def _run_clock(self) -> None:
        state = self._state
        table, dialog, was_timed = state.table_in_hand, state.dialog, state.stopwatch.attempt
        in_view = not dialog or (isinstance(dialog, Dialog) and dialog.name in _PART_OF_PLAY)
        runs = in_view and not state.hidden and state.table.attempt.in_progress
        timed = state.stopwatch.attempt = table.attempt if table and runs else None
        if was_timed and was_timed is not timed:
            saving.save_quietly(state, was_timed)
        if timed and (timed is not was_timed or "tick" not in state.timers):
            state.timers.start("tick", 1.01 - timed.seconds % 1)
        elif "tick" not in state.timers:
            now = state.clock.now()  # on the minute, so that midnight is noticed
            state.timers.start("tick", 60.01 - now.second - now.microsecond / 1e6)

    def _announcements(self, before: Screen | None, screen: Screen) -> list[Cue]:
        texts = []
        if screen.outcome and not (before and before.outcome):
            texts.append(f"{screen.outcome.title} {screen.outcome.text}")
        old_news = before.outcome.news if before and before.outcome else ""
        if screen.outcome and screen.outcome.news not in ("", old_news):
            texts.append(screen.outcome.news)
        # The same refusal is said again when it is earned again.
        is_fresh = before is None or (
            screen.message is not before.message
            if screen.message is self._state.notice
            else screen.message.text != before.message.text
        )
        if is_fresh and screen.message.text:
            texts.append(screen.message.text)
        return [Cue("announce", text) for text in texts]
