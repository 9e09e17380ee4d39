"""The face-up piles, spread out to be read."""

from game.view.spreads import piles_markup
from game.web import dialogs
from game.web.app import App
from game.web.dom import by_id


class Look:
    def __init__(self, app: App) -> None:
        self._app = app

    def open(self, pile: str | None = None) -> None:
        position = self._app.table.position
        if pile is None or (pile != "stock" and position.piles[pile]):
            by_id("look-piles").innerHTML = piles_markup(position, pile)
            dialogs.show("look")
