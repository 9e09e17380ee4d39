"""The rules of one game, with a list from which to choose another."""

from collections.abc import Iterator, Mapping

from game.rules.catalogue import Game
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, aside, select, tag
from game.view.rules.article import article_markup
from game.view.rules.history import SOURCES
from game.view.rules.keys import keys_markup
from game.view.table.legend import legend_markup
from game.words import _


class Rules(Dialog):
    id = "rules"
    is_wide = True

    game: Game
    names: Mapping[Game, str]  # of the games in the list
    shows_keys: bool = False

    def heading(self) -> Content:
        return _("Rules")

    def body(self) -> Iterator[Content]:
        names = {game.id: name for game, name in self.names.items()}
        yield select(names, self.game.id, data_input="rules-game", aria_label=_("Game"))
        yield keys_markup(is_open=self.shows_keys), legend_markup()
        yield article_markup(self.game, self.names[self.game])
        if not self.game.is_house:
            yield tag("footer", tag("h4", _("Sources")), aside(_(SOURCES)))
