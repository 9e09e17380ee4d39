"""Today's checklist, with the calendar and the other games' deals behind it."""

from collections.abc import Iterator, Mapping, Set
from datetime import date, timedelta

from game.play.day import Day
from game.play.puzzles import Puzzle
from game.rules.catalogue import GAMES, TRAITS, Game
from game.rules.names import game_name
from game.view.dialogs.dialog import Dialog
from game.view.html import Content, Html, aside, button, icon, select, tag
from game.view.learning.puzzle_words import kind_name
from game.view.results.card import in_one_line
from game.view.results.medals import medal_icon, medal_markup, medal_meaning, result_text
from game.words import _, ngettext
from game.words.dates import full_date, month_and_year, weekday_names
from game.words.sentences import listed, paragraph

MAIN_GAMES = [GAMES[traits.head] for traits in TRAITS]
_Row = tuple[
    str, str, Html | None, str, str
]  # name, status, medal, and its button's command and value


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
    begun: Set[Puzzle]

    def heading(self) -> Content:
        return _("Today"), " ", tag("small", full_date(self.today), id="today-date")

    def body(self) -> Iterator[Content]:
        yield tag("ul", self._checklist(), id="today-list")
        streak = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", self.streak)
        best = _("Your best is {count}.").format(count=self.best_streak)
        has_a_better = self.best_streak > self.streak
        text = paragraph(streak.format(count=self.streak), best if has_a_better else "")
        yield tag("p", text, id="today-streak")
        yield tag("details", tag("summary", _("Calendar and other games")), self._more())

    def _checklist(self) -> Iterator[Content]:
        is_next = True  # the first that is still to do
        for name, status, medal, command, value in (*self._main_deals(), *self._puzzles()):
            box = medal or tag("span", class_="box")
            contents = [box, tag("b", name), " ", tag("span", status)]
            yield tag("li", button(contents, command, value, autofocus=is_next and not medal))
            is_next = is_next and bool(medal)

    def _main_deals(self) -> Iterator[_Row]:
        for game in MAIN_GAMES:
            day = self.deals[game]
            yield game_name(game), _outcome(game, day), day_medal(day), "daily", _value(game, day)

    def _puzzles(self) -> Iterator[_Row]:
        for puzzle, is_solved in self.puzzles.items():
            unsolved = _("Begun") if puzzle in self.begun else kind_name(puzzle)
            status = _("Solved") if is_solved else unsolved
            medal = medal_icon("win") if is_solved else None
            yield puzzle_title(puzzle), status, medal, "exercise", f"puzzle={puzzle.id} today"

    def _more(self) -> Iterator[Content]:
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
        yield aside(_("Win any game's deal on its day to keep your streak."))
        others = (
            button(
                [game_name(game), " ", tag("span", day_medal(day), " ", day_status(day))],
                "daily",
                _value(game, day),
            )
            for game, day in self.deals.items()
            if game not in MAIN_GAMES
        )
        yield tag("h3", _("Today in the other games"))
        yield tag("div", others, id="today-deals", class_="grid")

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
        return button(contents, "daily", _value(self.game, day), aria_current=current)


def _value(game: Game, day: Day) -> str:
    return f"{game.id}:{day.day}"


def puzzle_title(puzzle: Puzzle) -> str:
    titles = {"easy": _("Easy puzzle"), "medium": _("Medium puzzle"), "hard": _("Hard puzzle")}
    return titles[puzzle.level]


def _outcome(game: Game, day: Day) -> str:
    return in_one_line(game, day.result) if day.result else day_status(day)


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
    signs = [(medal_icon(medal), medal_meaning(medal)) for medal in ("win", "made", "beat")]
    signs += [(medal_icon("win", helped=True), _("with help")), (medal_icon("lost"), _("lost"))]
    return tag("p", (tag("span", sign, " ", words) for sign, words in signs), class_="aside key")
