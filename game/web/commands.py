"""What each `data-command` in the page does."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.play.automatic import draws_until_something_fits
from game.rules.catalogue import GAMES
from game.rules.moves import DRAW, Move
from game.web import dialogs
from game.web.dom import Event, window

if TYPE_CHECKING:
    from game.web.app import App

_COMMANDS: dict[str, Callable[["App", str], object]] = {
    "place": lambda app, reserve: app.play([Move("stock", reserve)]),
    "draw": lambda app, _: app.play([DRAW]),
    "draw-until": lambda app, _: app.play(
        draws_until_something_fits(app.history.position) or [DRAW]
    ),
    "undo": lambda app, _: app.undo(),
    "redo": lambda app, _: app.redo(),
    "restart": lambda app, _: app.rewind(0),
    "cancel": lambda app, _: app.cancel(),
    "new-deal": lambda app, _: app.features.deals.new(),
    "daily": lambda app, _: app.features.deals.daily(),
    "deal-by-number": lambda app, _: app.features.deals.ask_number(),
    "deal-again": lambda app, key: app.features.statistics.deal_again(key),
    "choose-game": lambda app, _: app.features.deals.choose_game(),
    "game": lambda app, game_id: app.switch(GAMES[game_id]),
    "look": lambda app, _: app.features.look.open(),
    "hint": lambda app, _: app.features.hints.ask(),
    "play-hint": lambda app, _: app.features.hints.play(),
    "watch": lambda app, action: app.features.watch.control(action),
    "verdict": lambda app, _: app.features.verdict.ask(),
    "review": lambda app, action: app.features.review.control(action),
    "review-result": lambda app, key: app.features.statistics.review(key),
    "guide": lambda app, action: app.features.guide.control(action),
    "share": lambda app, action: app.features.share.control(action),
    "statistics": lambda app, _: app.features.statistics.open(),
    "settings": lambda app, _: app.features.preferences.open(),
    "backup": lambda app, _: app.features.backup.download(),
    "saving": lambda app, _: app.keeper.explain_trouble(),
    "menu": lambda _app, _: dialogs.show("menu"),
    "keys": lambda _app, _: dialogs.show("keys"),
    "rules": lambda app, game_id: window.patience.showRules(game_id or app.game.id),
    "update": lambda app, _: app.update(),
}


def run(app: "App", command: str, value: str = "") -> None:
    _COMMANDS[command](app, value)


def on_click(app: "App", event: Event) -> None:
    button = event.target.closest("[data-command]")
    if not button or button.getAttribute("aria-disabled") == "true":
        return
    if (dialog := button.closest("dialog")) and not button.hasAttribute("data-stays"):
        dialog.close()
    if event.detail and not button.hasAttribute("data-stays"):
        app.table.focus(app.table.focused)  # so that Space draws, and does not press this again
    run(app, button.dataset.command, button.getAttribute("data-value") or "")
    app.keep_focus()
