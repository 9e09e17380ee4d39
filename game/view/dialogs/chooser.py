"""The list of games: Puss and Pigtail, then the player's own. The variants are folded."""

from collections.abc import Collection, Iterator, Mapping

from game.rules.catalogue import GAMES, TRAITS, Game
from game.rules.names import game_name
from game.view.dialogs.dialog import Dialog
from game.view.figures import figures_of
from game.view.html import Content, Html, aside, button, tag
from game.view.rules.diagram import miniature
from game.view.rules.summary import summary
from game.words import _, ngettext, percent
from game.words.sentences import paragraph


class Chooser(Dialog):
    id = "games"
    is_wide = True

    current: Game
    own: Mapping[Game, str]  # the house rules that the player keeps, with their names
    under_way: Collection[Game]

    def heading(self) -> Content:
        return _("Choose a game")

    def body(self) -> Iterator[Content]:
        heads, families = [], []
        for traits in TRAITS:
            head, *variants = (game for game in GAMES.values() if TRAITS.of(game) is traits)
            packs = ngettext("{count} pack.", "{count} packs.", traits.packs)
            heads.append(self._button(head, packs.format(count=traits.packs)))
            title = _("Variants of {game}").format(game=game_name(head))
            families.append(tag("section", tag("h3", title), map(self._button, variants)))
        invitation = _("Start from any game, and change it to the way you play")
        make_own = button([tag("b", _("Your rules")), " ", tag("span", invitation)], "house")
        own = tag("section", map(self._button, self.own), class_="yours") if self.own else None
        is_on_a_variant = any(
            not game.is_house and game.id != TRAITS.of(game).head
            for game in (self.current, *self.under_way)
        )
        note = _(
            "The figures are for shuffled deals. You are dealt winnable ones, unless you switch "
            "that off."
        )
        yield tag("div", heads, own, id="game-list", class_="games")
        yield tag(
            "details",
            tag("summary", _("More games, and your own rules")),
            tag("div", families, tag("section", make_own, class_="yours"), class_="games"),
            open=is_on_a_variant,
        )
        yield aside(paragraph(_("Each game is saved, so you can come back to it."), note))

    def _button(self, game: Game, lead: str = "") -> Html:
        mark = [" ", tag("mark", _("Under way"))] if game in self.under_way else None
        contents = [
            miniature(game),
            tag("b", self.own.get(game) or game_name(game), mark),
            " ",
            tag("span", paragraph(lead, summary(game))),
            " ",
            tag("span", _("House rules") if game.is_house else _prospects(game)),
        ]
        if game == self.current:
            return button(contents, "game", game.id, aria_current="true", autofocus=True)
        return button(contents, "game", game.id)


def _prospects(game: Game) -> str:
    figures = figures_of(game)
    share, count = 100 * figures["winnable"] / figures["deals"], round(figures["moves"], -1)
    # Where the solver left deals undecided, the true share may be higher.
    chance = percent(share / 100)
    if figures["unknown"]:
        chance = percent(int(share) / 100) + "+"
    return ngettext(
        "About {count} move · {chance} winnable", "About {count} moves · {chance} winnable", count
    ).format(count=count, chance=chance)
