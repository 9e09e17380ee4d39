"""The statistics of one game, or of all."""

from collections.abc import Collection, Iterator, Mapping
from datetime import date

from game.play.overview import Overview, Played, Totals
from game.play.settings import LEVEL_NAMES
from game.play.winnable import LEVELS
from game.rules.catalogue import Game
from game.view.dialogs.dialog import Dialog
from game.view.figures import figures_of
from game.view.html import Content, Html, aside, button, select, tag
from game.view.results.charts import mistakes_chart, par_chart, trend
from game.view.results.medals import medal_markup, result_text
from game.view.table.labels import moves_text
from game.view.tiles import Figure, grid, tiles
from game.words import _, ngettext, number, percent, pgettext
from game.words.dates import clock_time, short_date
from game.words.sentences import listed, paragraph

LISTED = 10


class Statistics(Dialog):
    id = "statistics"
    is_wide = True

    game: Game | None  # None for all games together
    names: Mapping[Game, str]
    overview: Overview | None = None  # until the results have been counted
    dates: Mapping[str, date] = {}  # of the latest results, by their names
    replayable: Collection[str] = ()  # the names of the results whose moves are kept
    streak: int = 0  # of the daily deals
    best_streak: int = 0

    def heading(self) -> Content:
        return _("Statistics")

    def body(self) -> Iterator[Content]:
        games = {"": _("All games")} | {game.id: name for game, name in self.names.items()}
        chosen, overview = self.game.id if self.game else "", self.overview
        yield select(
            games, chosen, id="statistics-game", data_input="statistics", aria_label=_("Game")
        )
        if overview is None:
            yield tag("p", _("Counting your results…"), role="status")
            return
        if with_par := list(overview.with_par):
            headline, figures = trend(with_par)
            yield tag("p", headline, id="statistics-par", class_="headline"), tag("p", figures)
            yield par_chart(with_par)
        yield self._totals(overview.totals, is_first=not with_par)
        yield tag("details", tag("summary", _("More figures")), self._more(overview))
        if not (latest := list(overview.latest)):
            return
        recent = tag("ul", map(self._row, reversed(latest[-LISTED:])), class_="recent")
        yield tag("details", tag("summary", _("Recent games")), recent)
        clear = button(_("Clear these statistics"), "clear-statistics", chosen)
        yield tag("div", clear, class_="row end")

    def _totals(self, totals: Totals, *, is_first: bool) -> Html:
        headline = ngettext(
            "You have won {won} of {count} game.",
            "You have won {won} of {count} games.",
            totals.played,
        ).format(won=totals.won, count=totals.played)
        if not totals.played:
            headline = _("You have not finished a game yet.")
        return tag("p", headline, id="statistics-headline", class_="headline" if is_first else None)

    def _more(self, overview: Overview) -> Iterator[Content]:
        yield self._more_figures(overview.totals)
        if overview.by_game and not self.game:
            yield self._by_game(overview.by_game)
        yield _against_par(overview), _by_level(overview), mistakes_chart(overview.mistakes)

    def _more_figures(self, totals: Totals) -> Content:
        game = self.game
        figures: dict[str, Figure] = {
            _("Played"): totals.played,
            pgettext("how many games", "Won"): totals.won,
            _("Your rate"): _rate(totals),
            _("Clean wins"): totals.clean,
            _("Wins with help"): totals.won - totals.clean,
        }
        notes = [_("A clean win has no undo, hint or second try.")]
        if game:
            if not game.is_house:
                measured = figures_of(game)
                figures[_("Coach's rate")] = percent(measured["coach_won"] / measured["deals"])
                notes.append(_("The coach's rate includes deals that cannot be won."))
            best_time = None if totals.best_seconds is None else clock_time(totals.best_seconds)
            figures[_("Streak")], figures[_("Best streak")] = totals.streak, totals.best_streak
            figures[_("Best time")], figures[_("Fewest moves")] = best_time, totals.fewest_moves
        if game and game.has_first_pass_score:
            mean = totals.mean_score
            figures[_("Best first pass")] = totals.best_score
            figures[_("Average first pass")] = None if mean is None else number(mean, ".1f")
        if not (game and game.is_house):
            figures[_("Daily streak")] = self.streak
            figures[_("Best daily streak")] = self.best_streak
        return tiles(figures), aside(paragraph(*notes))

    def _by_game(self, by_game: Mapping[Game, Totals]) -> Content:
        rows = [
            (button(self.names[game], "statistics", game.id), *_tally(totals))
            for game, totals in sorted(by_game.items(), key=lambda item: -item[1].played)
        ]
        return tag("h3", _("By game")), grid(
            (_("Game"), _("Played"), pgettext("how many games", "Won"), _("Rate")), rows
        )

    def _row(self, played: Played) -> Html:
        result, title = played.result, self._title(played)
        day = self.dates[played.name]
        details = [title, moves_text(result.moves)]
        if result.timed:
            details.append(clock_time(result.seconds))
        details.append(_("{date} {year}").format(date=short_date(day), year=day.year))
        buttons, is_replayable = [], played.name in self.replayable
        if is_replayable:
            label = _("Review {deal}").format(deal=title)
            buttons.append(button(_("Review"), "review-result", played.name, aria_label=label))
        if is_replayable or played.deal_key.isdigit():
            label = _("Replay {deal}").format(deal=title)
            buttons.append(button(_("Replay"), "deal-again", played.name, aria_label=label))
            label = _("Share {deal}").format(deal=title)
            buttons.append(button(_("Share"), "share-stored", played.name, aria_label=label))
        outcome = medal_markup(result), " ", tag("b", result_text(result))
        return tag("li", tag("span", outcome, " ", tag("small", listed(details))), buttons)

    def _title(self, played: Played) -> str:
        if played.deal_key.isdigit():
            title = _("Deal {number}") if self.game else _("{game}, deal {number}")
        else:
            title = _("Your own deck") if self.game else _("{game}, your own deck")
        return title.format(game=self.names[played.game], number=played.deal_key)


def _rate(totals: Totals) -> str | None:
    return percent(totals.won / totals.played) if totals.played else None


def _tally(totals: Totals) -> tuple[Figure, ...]:
    return totals.played, totals.won, _rate(totals)


def _by_level(overview: Overview) -> Content:
    if not (levels := overview.by_level):
        return None
    rows = [(_(LEVEL_NAMES[level]), *_tally(levels.get(level, Totals()))) for level in LEVELS]
    return tag("h3", _("By level")), grid(
        (_("Level"), _("Played"), pgettext("how many games", "Won"), _("Rate")), rows
    )


def _against_par(overview: Overview) -> Content:
    if not (counts := overview.against_par):
        return None
    names = {"beat": _("Beaten"), "made": _("Matched"), "missed": _("Missed")}
    rows = [(name, counts[each, False], counts[each, True]) for each, name in names.items()]
    return tag("h3", _("Against par")), grid((_("Par"), _("Clean"), _("With help")), rows)
