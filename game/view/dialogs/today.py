"""Today's deals, and the calendar."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from game.play.day import Day
from game.play.puzzles import Puzzle
from game.play.settings import LEVEL_NAMES
from game.rules.catalogue import GAMES, TRAITS, Game
from game.rules.names import game_name
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, aside, button, icon, select, tag
from game.view.learning.puzzle_words import kind_name
from game.view.results.medals import medal_icon, medal_markup, medal_name, result_text
from game.view.rules.diagram import miniature
from game.view.tiles import tiles
from game.words import _
from game.words.dates import full_date, month_and_year, weekday_names
from game.words.sentences import listed


def days_of(month: date) -> list[date]:
    days = (month + timedelta(offset) for offset in range(31))
    return [day for day in days if day.month == month.month]


class Today(Dialog):
    id = "today"

    today: date
    deals: Mapping[Game, Day]  # today's, of every game
    streak: int
    best_streak: int
    game: Game  # of the calendar
    month: date  # its first day
    first_weekday: int  # Monday is 0
    days: Mapping[date, Day]  # those of the month that can be played
    puzzles: Mapping[Puzzle, bool]  # today's, and whether each is solved

    def heading(self) -> Content:
        return _("Today"), " ", tag("small", full_date(self.today), id="today-date")

    def body(self) -> Iterator[Content]:
        streaks = tiles({_("Streak, in days"): self.streak, _("Best streak"): self.best_streak})
        yield tag("div", self._deals(), streaks, id="today-deals")
        yield tag("h3", _("Today's puzzles"))
        yield tag("div", self._puzzles(), id="today-puzzles")
        yield select(
            {game.id: game_name(game) for game in GAMES.values()},
            self.game.id,
            id="today-game",
            data_input="today-game",
            aria_label=_("Game of the calendar"),
        )
        yield tag(
            "div",
            button(
                icon("back"), "today-month", "-1", data_stays=True, aria_label=_("Previous month")
            ),
            tag("h3", month_and_year(self.month), id="month", aria_live="polite"),
            button(
                icon("forward"), "today-month", "1", data_stays=True, aria_label=_("Next month")
            ),
            class_="months",
        )
        yield tag("div", self._calendar(), _key(), id="calendar")
        yield aside(
            _(
                "Win the deal of the day in any game to keep your streak. "
                "You can play past days. They do not count towards your streak, and nor do puzzles."
            )
        )

    def _deals(self) -> Content:
        heads, others = list[Html](), list[Html]()
        for game, day in self.deals.items():
            name, status = game_name(game), tag("span", day_medal(day), " ", day_status(day))
            which = f"{game.id}:{day.day}"
            if game.id == TRAITS.of(game).head:
                contents = [miniature(game), tag("b", name), " ", status]
                heads.append(button(contents, "daily", which, autofocus=not heads))
            else:
                others.append(button([name, " ", status], "daily", which))
        folded = tag("summary", _("The other games")), tag("div", others, class_="grid")
        return tag("div", heads, class_="heads"), tag("details", folded)

    def _puzzles(self) -> Iterator[Content]:
        for puzzle, is_solved in self.puzzles.items():
            mark = [medal_icon("win"), tag("span", _(", done"), class_="unseen")]
            level = tag("b", _(LEVEL_NAMES[puzzle.level]), mark if is_solved else None)
            contents = [level, " ", tag("small", kind_name(puzzle))]
            yield button(contents, "exercise", f"puzzle={puzzle.id} today")

    def _calendar(self) -> Html:
        cells = [tag("b", name, aria_hidden="true") for name in weekday_names(self.first_weekday)]
        cells += [tag("span") for _blank in range((self.month.weekday() - self.first_weekday) % 7)]
        for each in days_of(self.month):
            day = self.days.get(each)
            cells.append(self._day(day) if day else tag("span", each.day, aria_hidden="true"))
        return tag("div", cells, class_="days")

    def _day(self, day: Day) -> Html:
        label = _("{date}: {status}").format(date=full_date(day.day), status=day_status(day))
        contents = [
            tag("span", day.day.day, aria_hidden="true"),
            tag("span", label, class_="unseen"),
            day_medal(day),
            tag("small", _("late"), aria_hidden="true") if day.is_late else None,
        ]
        current = "date" if day.day == self.today else None
        return button(contents, "daily", f"{self.game.id}:{day.day}", aria_current=current)


def day_status(day: Day) -> str:
    if day.result and day.is_late:
        return listed([result_text(day.result), _("late")])
    if day.result:
        return result_text(day.result)
    if day.is_on_time:
        return _("Won")
    return _("Begun") if day.is_begun else _("Not played")


def day_medal(day: Day) -> Html | None:
    if day.result:
        return medal_markup(day.result) or medal_icon("lost")
    return medal_icon("win") if day.is_on_time else None


def _key() -> Html:
    signs = [(medal_icon(medal), medal_name(medal)) for medal in ("win", "made", "beat")]
    signs += [(medal_icon("win", helped=True), _("with help")), (medal_icon("lost"), _("lost"))]
    return tag("p", (tag("span", sign, " ", words) for sign, words in signs), class_="aside key")
