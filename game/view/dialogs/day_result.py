"""How a day's deal went."""

from collections.abc import Iterator

from game.play.day import Day
from game.play.deal import Deal
from game.play.performance import Challenge
from game.view.dialogs.dialog import Dialog
from game.view.dialogs.today import day_medal, day_status
from game.view.html import Content, button, tag
from game.view.results.shared import day_title
from game.view.results.targets import challenge_text, par_sentence, to_beat_sentence
from game.words import _
from game.words.sentences import paragraph


class DayResult(Dialog):
    id = "day-result"

    deal: Deal
    day: Day  # which has a result
    to_beat: Challenge | None  # a friend's
    replay: str  # the name that its moves are kept under, if they are

    def heading(self) -> Content:
        return day_title(self.deal.game, self.day.day)

    def body(self) -> Iterator[Content]:
        yield tag("p", day_medal(self.day), " ", day_status(self.day), class_="headline")
        yield tag("p", self.text, id="day-result-text")
        again = _("Play on") if self.day.is_begun else _("Play again")
        yield tag(
            "div",
            button(again, "play-day-again"),
            button(_("Review"), "review-result", self.replay) if self.replay else None,
            button(_("Share"), "share-day", class_="primary", autofocus=True),
            class_="row end",
        )

    @property
    def text(self) -> str:
        result, sentences = self.day.result, []
        mine = result.as_challenge if result else None
        if mine:
            sentences.append(_("Your result: {result}.").format(result=challenge_text(mine)))
        if result and result.par:
            sentences.append(par_sentence(result.par))
        if self.to_beat:
            sentences.append(to_beat_sentence(self.to_beat))
        if self.to_beat and mine:
            comparisons = {
                "beat": _("You beat it."),
                "made": _("You matched it."),
                "missed": _("You did not reach it."),
            }
            sentences.append(comparisons[mine.against(self.to_beat)])
        return paragraph(*sentences)
