"""Choosing what to play next."""

from datetime import date
from typing import Any

from game.play.deal import Deal
from game.play.fields import RecordError
from game.play.history import History
from game.play.record import read_deal_number
from game.play.sitting import Sitting
from game.play.winnable import STOCK_WANTED, daily_number
from game.rules.catalogue import Game
from game.view.chooser import chooser_markup
from game.web import dialogs, links
from game.web.app import App
from game.web.dom import Event, by_id, listen, window


def today() -> date:
    """The player's local date, which Python's own clock does not know in the browser."""
    now = window.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


class Deals:
    def __init__(self, app: App) -> None:
        self._app = app
        self._stock_checked: Deal | None = None
        listen(by_id("number-form"), "submit", self._deal_number)

    def new(self) -> None:
        app = self._app
        winnable, current = app.settings["winnable_deals"], app.history.deal.number
        links.offer(app, app.dealer.next_sitting(app.game, winnable=winnable, but=current))

    def daily(self) -> None:
        app, day = self._app, today()
        if app.sitting.daily == day.isoformat() and app.sitting.in_progress:
            app.bar.say("This is today's deal")
            return
        deal = Deal.numbered(app.game, daily_number(app.game, day.toordinal()))
        links.offer(app, Sitting(History(deal), winnable=True, daily=day.isoformat()))

    def ask_number(self) -> None:
        by_id("number-error").textContent = ""
        by_id("deal-number").value = self._app.history.deal.number or ""
        dialogs.show("number")
        by_id("deal-number").select()

    def choose_game(self) -> None:
        by_id("game-list").innerHTML = chooser_markup(self._app.game)
        dialogs.show("games").querySelector("[aria-current]").focus()

    def keep_stocked(self) -> None:
        """Once the shipped winnable deals run low, have the worker find more."""
        app, deal = self._app, self._app.history.deal
        if app.settings["winnable_deals"] and deal != self._stock_checked:
            self._stock_checked = deal
            self._restock(deal.game)

    def _restock(self, game: Game) -> None:
        def on_found(answer: dict[str, Any]) -> None:
            self._app.dealer.add_found(game, answer["deal"])
            self._restock(game)

        if len(self._app.dealer.unplayed(game, self._app.history.deal.number)) < STOCK_WANTED:
            self._app.features.thinker.ask("find", game.id, on_found)

    def _deal_number(self, event: Event) -> None:
        event.preventDefault()
        try:
            number = read_deal_number(by_id("deal-number").value)
        except RecordError as error:
            by_id("number-error").textContent = f"Sorry: {error}."
            return
        by_id("number").close()
        links.open_history(self._app, History(Deal.numbered(self._app.game, number)))
