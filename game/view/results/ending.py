"""The end of a game. What it counts for is read off the result that is stored, so the two agree."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.performance import Performance
from game.play.results import Best, CountedResult, Result
from game.rules import engine
from game.view.html import Content, aside, button, tag
from game.view.results import card
from game.view.results.medals import medal_name
from game.words import _, ngettext
from game.words.dates import short_date
from game.words.sentences import as_sentence, listed


class Achievements(NamedTuple):
    bests: Sequence[Best] = ()
    daily_streak: int = 0
    counts_on: date | None = None  # the day that has been won ahead of its time
    wins: int | None = None  # in this game, once the results have been read
    wins_in_a_row: int = 0


class Way(NamedTuple):
    """A button that leads on from a result."""

    label: str
    command: str
    value: str = ""


class Ending(NamedTuple):
    status: engine.Status
    title: str
    performance: Performance
    packs: int
    standings: list[str]  # par may arrive later
    result: Result | None  # for its medal, if it is this game's own
    news: str  # a best and the streak, or why the game is lost
    text: str  # the small line
    ways: list[Way]  # the main one first

    def body(self) -> Iterator[Content]:
        yield card.card_markup(self.performance, self.packs, self.standings, self.result)
        yield tag("p", self.news, id="outcome-news")
        main, *others = self.ways
        yield button(*main, class_="primary")
        yield tag("div", (button(*way, class_="plain") for way in others), class_="row")
        yield aside(self.text)

    def sentences(self) -> list[str]:
        """For a screen reader."""
        figure, unit = card.figure_and_unit(self.performance, self.packs)
        medal = medal_name(self.result.medal) if self.result and self.result.medal else ""
        parts = (
            self.title,
            f"{figure} {unit}",
            *self.standings,
            medal,
            *self.news.splitlines(),
            self.text,
        )
        return [as_sentence(part) for part in parts if part]


def ending_of(
    attempt: Attempt, counted: CountedResult | None, achievements: Achievements, onward: Way | None
) -> Ending:
    """Nothing is `counted` for a game that is not the saved one. A day's table has an `onward`."""
    history, mine = attempt.history, attempt.as_challenge
    review, share = Way(_("Review"), "review"), Way(_("Share"), "share-result")
    new_deal, go_back = Way(_("New deal"), "new-deal"), Way(_("Go back"), "go-back")
    if history.status == "won":
        title, ways = _("You won!") if attempt.counts else _("Won"), [onward or new_deal, review]
    else:
        title = _("No moves left")
        ways = [onward, review, go_back] if onward else [review, new_deal, go_back]
    is_own = counted is not None and counted.effect in ("new", "entered")
    labels = card.length_labels(history.move_count, attempt.seconds if attempt.timed else None)
    return Ending(
        history.status,
        title,
        mine.performance,
        history.deal.game.packs,
        card.standings_of(mine, attempt.par, attempt.to_beat),
        counted and (counted.result if is_own else counted.for_the_day),
        engine.why_lost(history.position, history.legal) or "\n".join(_achieved(achievements)),
        listed([*labels, *_counts_as(attempt, counted)]),
        [*ways, share],
    )


def _counts_as(attempt: Attempt, counted: CountedResult | None) -> Iterator[str]:
    if counted is None or counted.effect in ("left out", "untouched") or not counted.result:
        yield _("not counted")
    elif not counted.result.won:
        yield _("counts as a loss")
    elif counted.effect != "standing":
        yield card.help_label(counted.result)
    else:
        yield (
            _("now your result for the day") if counted.for_the_day else _("your first win stands")
        )
    if counted and attempt.history.status == "won" and attempt.late:
        yield _("too late for your streak")


def _achieved(achievements: Achievements) -> list[str]:
    bests: dict[Best, str] = {
        "score": _("Your best first pass yet!"),
        "time": _("Your fastest win yet!"),
        "moves": _("Your fewest moves yet!"),
    }
    if achievements.wins == 1:
        sentences = [_("Your first win!")]
    else:
        sentences = [bests[each] for each in achievements.bests[:1]]
    if day := achievements.counts_on:
        sentences.append(_("It joins your streak on {date}.").format(date=short_date(day)))
    if count := achievements.daily_streak:
        streak = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", count)
        sentences.append(streak.format(count=count))
    elif (count := achievements.wins_in_a_row) > 1:
        streak = ngettext("{count} win in a row.", "{count} wins in a row.", count)
        sentences.append(streak.format(count=count))
    return sentences
