"""The statistics of one game, or of all."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from game.play.results import Result
from game.play.settings import LEVEL_NAMES
from game.play.statistics import summarise
from game.play.winnable import LEVELS
from game.rules.catalogue import Game
from game.view.dialogs.dialog import Dialog
from game.view.figures import figures_of
from game.view.html import Content, Html, aside, button, select, tag
from game.view.results.charts import CHARTED, mistakes_chart, scores_chart, wins_chart
from game.view.results.medals import medal_markup, result_text
from game.view.table.labels import moves_text
from game.view.tiles import Figure, grid, tiles
from game.words import _
from game.words.dates import clock_time, short_date
from game.words.sentences import listed, paragraph

LISTED = 10


class Played(NamedTuple):
    game: Game
    deal_key: str
    result: Result

    @property
    def name(self) -> str:
        """As storage knows it."""
        return f"{self.game.id}:{self.deal_key}"


class Statistics(Dialog):
    id = "statistics"
    is_wide = True

    game: Game | None  # None for all games together
    played: Sequence[Played]  # oldest first
    names: Mapping[Game, str]
    replayable: Collection[str]  # the names of the results whose moves are kept
    streak: int  # of the daily deals
    best_streak: int
    zone: tzinfo | None

    @property
    def results(self) -> list[Result]:
        return [each.result for each in self.played]

    @property
    def mistakes(self) -> list[int]:
        """In each of the latest games for which they have been counted."""
        return [each.mistakes for each in self.results if each.mistakes is not None][-CHARTED:]

    @property
    def scores(self) -> list[tuple[int, int]]:
        """The first-pass score and its par, in each of the latest wins that have both."""
        pairs = ((each.performance, each.par) for each in self.results)
        return [
            (mine.amount, par.amount)
            for mine, par in pairs
            if mine and par and mine.kind == par.kind == "score"
        ][-CHARTED:]

    def heading(self) -> Content:
        return _("Statistics")

    def body(self) -> Iterator[Content]:
        games = {"": _("All games")} | {game.id: name for game, name in self.names.items()}
        chosen, results = self.game.id if self.game else "", self.results
        yield select(
            games, chosen, id="statistics-game", data_input="statistics", aria_label=_("Game")
        )
        yield self._totals(results)
        if not results:
            yield tag("p", _("Finished games will be listed here."))
            return
        if not self.game:
            yield self._by_game()
        yield scores_chart(self.scores), _against_par(results), _by_level(results)
        yield wins_chart(results[-CHARTED:]), mistakes_chart(self.mistakes)
        yield tag("h3", _("Recent games"))
        yield tag("ul", map(self._row, reversed(self.played[-LISTED:])), class_="recent")

    def _totals(self, results: Sequence[Result]) -> Content:
        game, totals = self.game, summarise(results)
        figures: dict[str, Figure] = {
            _("Played"): totals.played,
            _("Won"): totals.won,
            _("Clean wins"): totals.clean,
            _("Wins with help"): totals.won - totals.clean,
        }
        notes = [_("A clean win has no undo, hint or second try.")]
        if game:
            figures[_("Your rate")] = _rate(results)
            if not game.is_house:
                measured = figures_of(game)
                figures[_("Coach's rate")] = f"{measured['coach_won'] / measured['deals']:.0%}"
                notes.append(_("The coach's rate includes deals that cannot be won."))
            best_time = None if totals.best_seconds is None else clock_time(totals.best_seconds)
            figures[_("Streak")], figures[_("Best streak")] = totals.streak, totals.best_streak
            figures[_("Best time")], figures[_("Fewest moves")] = best_time, totals.fewest_moves
        if game and game.has_first_pass_score:
            mean = totals.mean_score
            figures[_("Best first pass")] = totals.best_score
            figures[_("Average first pass")] = None if mean is None else f"{mean:.1f}"
        if not (game and game.is_house):
            figures[_("Daily streak")] = self.streak
            figures[_("Best daily streak")] = self.best_streak
        return tiles(figures), aside(paragraph(*notes))

    def _by_game(self) -> Content:
        by_game: dict[Game, list[Result]] = {}
        for each in self.played:
            by_game.setdefault(each.game, []).append(each.result)
        rows = [
            (button(self.names[game], "statistics", game.id), *_tally(results))
            for game, results in sorted(by_game.items(), key=lambda item: -len(item[1]))
        ]
        return tag("h3", _("By game")), grid((_("Game"), _("Played"), _("Won"), _("Rate")), rows)

    def _row(self, played: Played) -> Html:
        result, title = played.result, self._title(played)
        day = datetime.fromtimestamp(result.at, self.zone).date()
        details = [title, moves_text(result.moves)]
        if result.timed:
            details.append(clock_time(result.seconds))
        details.append(_("{date} {year}").format(date=short_date(day.isoformat()), year=day.year))
        buttons, is_replayable = [], played.name in self.replayable
        if is_replayable:
            label = _("Review {deal}").format(deal=title)
            buttons.append(button(_("Review"), "review-result", played.name, aria_label=label))
        if is_replayable or played.deal_key.isdigit():
            label = _("Replay {deal}").format(deal=title)
            buttons.append(button(_("Replay"), "deal-again", played.name, aria_label=label))
        outcome = medal_markup(result), " ", tag("b", result_text(result))
        return tag("li", tag("span", outcome, " ", tag("small", listed(details))), buttons)

    def _title(self, played: Played) -> str:
        if played.deal_key.isdigit():
            title = _("Deal {number}") if self.game else _("{game}, deal {number}")
        else:
            title = _("Your own deck") if self.game else _("{game}, your own deck")
        return title.format(game=self.names[played.game], number=played.deal_key)


def _rate(results: Sequence[Result]) -> str | None:
    return f"{sum(result.won for result in results) / len(results):.0%}" if results else None


def _tally(results: Sequence[Result]) -> tuple[Figure, ...]:
    return len(results), sum(result.won for result in results), _rate(results)


def _by_level(results: Sequence[Result]) -> Content:
    if not any(result.level for result in results):
        return None
    rows = [
        (_(LEVEL_NAMES[level]), *_tally([each for each in results if each.level == level]))
        for level in LEVELS
    ]
    return tag("h3", _("By level")), grid((_("Level"), _("Played"), _("Won"), _("Rate")), rows)


def _against_par(results: Sequence[Result]) -> Content:
    counts = Counter((str(each.standing), bool(each.help)) for each in results if each.standing)
    if not counts:
        return None
    names = {"beat": _("Beaten"), "made": _("Matched"), "missed": _("Missed")}
    rows = [(name, counts[each, False], counts[each, True]) for each, name in names.items()]
    return tag("h3", _("Against par")), grid((_("Par"), _("Clean"), _("With help")), rows)
