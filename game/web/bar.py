"""Everything round the table: the title, the figures, the tools and the message line."""

from collections.abc import Sequence
from typing import NamedTuple

from game.play.deal import Deal
from game.play.sitting import Sitting
from game.view.labels import clock_time, counted, for_speech
from game.web.dom import Text, by_id, document


class Action(NamedTuple):
    """A button beside a message."""

    label: str
    command: str
    value: str = ""


class Bar:
    def __init__(self) -> None:
        self._texts = {
            name: Text(name)
            for name in ("game-name", "deal-name", "deal-mark", "move-count", "time", "message")
        }
        self._announcer, self._actions = by_id("announcer"), by_id("actions")
        self._undo, self._redo = by_id("undo"), by_id("redo")
        self._offered: Sequence[Action] = ()
        self._tone = ""
        self.message = ""

    def show(self, sitting: Sitting) -> None:
        history = sitting.history
        mark = "deal of the day" if sitting.daily else "winnable" if sitting.winnable else ""
        self.show_line(history.deal, history.move_count, mark)
        self.show_time(sitting.seconds)
        # Not `disabled`, which would drop the keyboard's focus.
        self._undo.ariaDisabled = "false" if history.turns_done else "true"
        self._redo.ariaDisabled = "false" if history.can_redo else "true"

    def show_line(self, deal: Deal, move_count: int, mark: str = "") -> None:
        self._texts["game-name"].set(deal.game.name)
        self._texts["deal-name"].set(deal.title)
        self._texts["deal-mark"].set(mark)
        self._texts["move-count"].set(counted(move_count, "move"))

    def show_time(self, seconds: float) -> None:
        self._texts["time"].set(clock_time(seconds))

    def say(self, text: str, *actions: Action, tone: str = "") -> None:
        self.message = text
        self._texts["message"].set(text)
        if tone != self._tone:
            self._tone = self._texts["message"].element.className = tone
        if actions != self._offered:
            self._offered = actions
            self._actions.replaceChildren()
            for action in actions:
                button = document.createElement("button")
                button.textContent = action.label
                button.dataset.command, button.dataset.value = action.command, action.value
                self._actions.append(button)
        if text:
            self.announce(text)

    def announce(self, text: str) -> None:
        """Each announcement is a new line of the log, so none cuts off the one before."""
        line = document.createElement("p")
        line.textContent = for_speech(text)
        self._announcer.append(line)
        if self._announcer.childElementCount > 4:
            self._announcer.firstChild.remove()

    def set_mode(self, mode: str) -> None:
        """Which controls are out: "play", "watch" or "review"."""
        document.body.dataset.mode = mode
