"""The coach plays while the player watches."""

from collections.abc import Sequence
from typing import Any

from game.play.record import write_link
from game.rules.moves import Move, parse_move
from game.web.app import App
from game.web.dom import Timer, by_id, document


class Watch:
    def __init__(self, app: App) -> None:
        self._app = app
        self._is_on = self._is_paused = self._is_moving = self._wants_step = False
        self._next = Timer(self._move)
        app.on_change.append(self._on_change)

    def control(self, action: str) -> None:
        if action == "stop":
            self.stop()
            self._app.suggest(None)
            self._app.bar.say("")
        elif action == "step":
            self._pause(True)
            self._wants_step = True
            self._move()
        elif action == "pause":
            self._pause(not self._is_paused)
            if not self._is_paused:
                self._move()
        elif self._app.history.status == "playing":
            self._app.cancel()
            self._is_on = True
            self._pause(False)
            self._app.bar.set_mode("watch")
            self._app.bar.say(
                "The coach is thinking. A game that it plays does not count.", tone="busy"
            )
            by_id("watch-pause").focus()
            self._think()

    def stop(self) -> None:
        if self._is_on:
            self._is_on = self._wants_step = False
            self._next.cancel()
            self._app.features.thinker.cancel("watch")
            if document.body.dataset.mode == "watch":
                self._app.bar.set_mode("play")

    def _pause(self, paused: bool) -> None:
        self._is_paused = paused
        self._next.cancel()
        by_id("watch-pause").textContent = "Go on" if paused else "Pause"

    def _think(self) -> None:
        record = write_link(self._app.history, with_moves=True)
        self._app.features.thinker.ask("watch", record, self._show)

    def _show(self, answer: dict[str, Any]) -> None:
        self._app.note_help()
        self._app.suggest(parse_move(answer["move"]))
        self._app.bar.say(answer["reason"], tone="hint")
        if self._wants_step:
            self._move()
        elif not self._is_paused:
            self._next.start(int(by_id("watch-speed").value))

    def _move(self) -> None:
        if move := self._app.suggested:
            self._is_moving, self._wants_step = True, False
            self._app.play([move], by_coach=True)
            self._is_moving = False

    def _on_change(self, moves: Sequence[Move]) -> None:
        """Any change but the coach's own move hands the game back."""
        if self._is_on and self._is_moving and moves and self._app.history.status == "playing":
            self._think()
        else:
            self.stop()
