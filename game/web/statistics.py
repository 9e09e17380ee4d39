"""The statistics dialog."""

from game.play.deal import Deal
from game.play.fields import RecordError
from game.play.history import History
from game.play.record import read_deal_number, read_record
from game.play.results import read_replay, results_of
from game.play.statistics import daily_streak
from game.rules.catalogue import GAMES, Game
from game.view.statistics_page import game_options, statistics_markup
from game.web import dialogs, links
from game.web.app import App
from game.web.deals import today
from game.web.dom import by_id, listen, window


class Statistics:
    def __init__(self, app: App) -> None:
        self._app, self._shelf = app, app.keeper.shelf
        self._choice = by_id("statistics-game")
        self._choice.innerHTML = game_options()
        listen(self._choice, "change", lambda _: self._draw())

    @property
    def _game(self) -> Game:
        return GAMES[self._choice.value]

    def open(self) -> None:
        self._choice.value = self._app.game.id
        self._draw()
        dialogs.show("statistics")

    def review(self, key: str) -> None:
        if history := self._replay(key):
            self._app.features.review.open(history)

    def deal_again(self, key: str) -> None:
        if key.isdigit():
            links.open_history(self._app, History(Deal.numbered(self._game, read_deal_number(key))))
        elif history := self._replay(key):
            links.open_history(self._app, History(history.deal))

    def _replay(self, key: str) -> History | None:
        replay = self._shelf.read(f"replay:{self._game.id}:{key}", read_replay)
        try:
            return read_record(replay.link if replay else "")
        except RecordError as error:
            dialogs.tell("This game cannot be replayed", f"Its stored moves are damaged: {error}.")
            return None

    def _draw(self) -> None:
        game, shelf = self._game, self._shelf
        by_id("statistics-figures").innerHTML = statistics_markup(
            game,
            results_of(shelf, game),
            replayable=shelf.read_all(f"replay:{game.id}:", read_replay),
            daily_streak=daily_streak(shelf.read_all(f"daily:{game.id}:", dict), today()),
            utc_offset=-60 * window.Date.new().getTimezoneOffset(),
        )
