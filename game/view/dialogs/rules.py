"""The rules."""

from game.rules.catalogue import Game
from game.view.dialogs.dialog import Dialog
from game.view.html import Content
from game.words import _


class Rules(Dialog):
    """Its frame is in index.html, so that the rules can be read while Python is still loading.

    static/boot.js fills that from static/rules.html. Only house rules are left to draw here.
    """

    id = "rules"

    game: Game
    name: str

    def heading(self) -> Content:
        return _("Rules")

    def body(self) -> Content:
        if not self.game.is_house:
            return None
        from game.view.rules.article import article_markup  # from the second download

        return article_markup(self.game, self.name)
