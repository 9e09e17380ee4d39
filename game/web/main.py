"""Start the page."""

from collections.abc import Sequence

from game.play.settings import load_settings
from game.play.shelf import PREFIX
from game.rules.moves import Move
from game.web import commands, keyboard, links
from game.web.app import App
from game.web.dom import Event, Timer, by_id, document, listen, on_resize, window


def start() -> None:
    app = App()
    lull = Timer(lambda: _in_a_lull(app))
    app.on_change.append(lambda moves: _after_change(app, moves, lull))
    if not links.open_address(app):
        app.switch(app.keeper.current_game())
    listen(document, "click", lambda event: commands.on_click(app, event))
    listen(document, "keydown", lambda event: keyboard.on_key(app, event))
    listen(document, "visibilitychange", lambda _: _on_visibility(app))
    listen(window, "pagehide", lambda _: _on_hide(app))
    listen(window, "pageshow", lambda _: _on_visibility(app))
    listen(window, "hashchange", lambda _: links.open_address(app))
    listen(window, "storage", lambda event: _on_storage(app, event))
    listen(window, "offline-ready", lambda _: _on_offline_ready(app))
    on_resize(app.table.element, app.refit)
    window.patience.started()


def _after_change(app: App, moves: Sequence[Move], lull: Timer) -> None:
    lull.start(150)
    if app.history.status == "playing":
        by_id("outcome").close()
    else:
        app.features.outcome.show(moves)


def _in_a_lull(app: App) -> None:
    """Work that follows a change but must not hold up the table."""
    app.features.verdict.check()
    app.features.guide.offer()
    app.features.deals.keep_stocked()


def _on_visibility(app: App) -> None:
    if document.hidden:
        _on_hide(app)
    else:
        app.follow_other_tab()
        app.run_clock()


def _on_hide(app: App) -> None:
    app.rest()
    if app.keeper.saves.is_as_left(app.game):
        app.keeper.picture.take()


def _on_storage(app: App, event: Event) -> None:
    if event.key == PREFIX + "settings":
        app.settings = load_settings(app.keeper.shelf)
        app.features.preferences.apply()
    elif event.key == f"{PREFIX}game:{app.game.id}" and not document.hidden and not app.reviewed:
        app.follow_other_tab()


def _on_offline_ready(app: App) -> None:
    if not app.bar.message:
        app.bar.say("Ready for offline play")
