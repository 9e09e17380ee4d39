"""A hint, shown on the table with its reason below it."""

from collections.abc import Sequence
from typing import Any

from game.play.record import write_link
from game.rules.moves import Move, parse_move
from game.web.app import App
from game.web.bar import Action


class Hints:
    def __init__(self, app: App) -> None:
        self._app = app
        app.on_change.append(self._on_change)

    def ask(self) -> None:
        app = self._app
        if not app.reviewed:
            app.select(None)
            app.bar.say("The coach is thinking", tone="busy")
            app.features.thinker.ask("hint", write_link(app.history, with_moves=True), self._show)

    def play(self) -> None:
        if self._app.suggested:
            self._app.play([self._app.suggested])

    def _show(self, answer: dict[str, Any]) -> None:
        app = self._app
        if app.reviewed:
            return
        if answer["move"] is None:
            app.bar.say(answer["reason"])
            return
        app.note_help()
        app.suggest(parse_move(answer["move"]))
        app.bar.say(answer["reason"], Action("Do it", "play-hint"), tone="hint")

    def _on_change(self, _: Sequence[Move]) -> None:
        self._app.features.thinker.cancel("hint")
