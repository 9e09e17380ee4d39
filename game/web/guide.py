"""The guided first game, played on the real table."""

from collections.abc import Sequence

from game.play.deal import Deal
from game.play.history import History
from game.play.sitting import Sitting
from game.rules.catalogue import GAMES
from game.rules.moves import Move
from game.view.guide import DEALS, FAREWELL, LAST_LESSON, Lesson, next_lesson
from game.web import links
from game.web.app import App
from game.web.bar import Action


class Guide:
    def __init__(self, app: App) -> None:
        self._app = app
        self._sitting: Sitting | None = None
        self._lesson: Lesson | None = None
        self._learned: set[str] = set()
        app.on_change.append(self._on_change)

    def offer(self) -> None:
        """Once for each of the two games, before its first move. Playing on declines."""
        app, setting = self._app, f"{self._app.game.id}_guide_offered"
        if app.settings.get(setting, True) or self._sitting is app.sitting:
            return
        if app.history.turns:
            app.features.preferences.set(setting, True)
        elif not app.bar.message:
            actions = Action("Show me", "guide", app.game.id), Action("Skip", "guide", "skip")
            app.bar.say("New to this game? It takes a minute to learn.", *actions)

    def control(self, action: str) -> None:
        app = self._app
        game = app.game if action == "skip" else GAMES[action]
        app.features.preferences.set(f"{game.id}_guide_offered", True)
        if action == "skip":
            self._sitting = None
            app.suggest(None)
            app.bar.say("")
            return
        self._sitting = Sitting(History(Deal.numbered(game, DEALS[game.id])), winnable=True)
        self._sitting.help.add("hint")
        self._lesson, self._learned = None, set()
        links.offer(app, self._sitting)

    def _on_change(self, moves: Sequence[Move]) -> None:
        app = self._app
        if self._sitting is not app.sitting:
            return
        if moves and self._lesson and self._lesson.name and self._lesson.is_learned_by(moves[0]):
            self._learned.add(self._lesson.name)
        self._lesson = next_lesson(app.history.position, app.history.legal, self._learned)
        if self._lesson is None or LAST_LESSON[app.game.id] in self._learned:
            self._sitting = None
            app.bar.say(FAREWELL[app.game.id], Action("Rules", "rules"))
        else:
            app.suggest(self._lesson.move)
            app.bar.say(self._lesson.text, Action("Skip", "guide", "skip"), tone="hint")
