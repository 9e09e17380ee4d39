"""How a day's deal went."""

from collections.abc import Iterator

from game.play.day import Day
from game.play.deal import Deal
from game.play.performance import Challenge
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, aside, button, tag
from game.view.results import card
from game.view.results.medals import medal_icon
from game.view.results.shared import day_title
from game.words import _
from game.words.sentences import listed


class DayResult(Dialog):
    id = "day-result"

    deal: Deal
    day: Day  # which has a result
    to_beat: Challenge | None  # a friend's
    replay: str  # the name that its moves are kept under, if they are

    def heading(self) -> Content:
        return day_title(self.deal.game, self.day.day)

    def body(self) -> Iterator[Content]:
        result = self.day.result
        assert result is not None
        if mine := result.as_challenge:  # the first release kept no score
            standings = card.standings_of(mine, result.par, self.to_beat)
            parts = card.card_markup(mine.performance, self.deal.game.packs, standings, result)
            yield tag("div", parts, class_="result")
        length = card.length_labels(result.moves, result.seconds if result.timed else None)
        labels = [_("Won") if result.won else _("Lost"), *length]
        labels += [card.help_label(result)] if result.won else []
        labels += [_("late")] if self.day.is_late else []
        yield aside(None if result.won else medal_icon("lost"), " ", listed(labels))
        again = _("Play on") if self.day.is_begun else _("Play again")
        yield tag(
            "div",
            button(again, "play-day-again"),
            button(_("Review"), "review-result", self.replay) if self.replay else None,
            button(_("Share"), "share-day", class_="primary", autofocus=True),
            class_="row end",
        )
