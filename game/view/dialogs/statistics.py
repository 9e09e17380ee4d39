"""The statistics of one game, or of all, as markup."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, tzinfo
from html import escape

from game.play.performance import Standing
from game.play.results import Result
from game.play.statistics import summarise
from game.play.winnable import LEVELS
from game.rules.catalogue import Game
from game.view.figures import figures_of
from game.view.medals import medal_markup, medal_text
from game.view.table.labels import clock_time, counted, day_text
from game.view.tiles import grid_markup, tiles_markup

CHARTED, LISTED = 30, 10
Played = tuple[Game, str, Result]  # with the deal's key


def statistics_markup(
    game: Game | None,
    played: Sequence[Played],
    *,
    names: Mapping[Game, str],
    replayable: Collection[str],
    streaks: tuple[int, int],
    zone: tzinfo | None,
) -> str:
    """With no game, the overview. `streaks` are the daily one and its best."""
    results = [result for _, _, result in played]
    totals = summarise(results)
    figures: dict[str, object] = {
        "Played": totals.played,
        "Won": totals.won,
        "Clean wins": totals.clean,
        "Wins with help": totals.won - totals.clean,
    }
    note = "A clean win has no undo, hint or second try."
    if game:
        figures |= _figures_of_one_game(game, results)
        note += " The coach's rate is over all deals, winnable or not." * (not game.is_house)
    if not (game and game.is_house):
        figures["Daily streak"], figures["Best daily streak"] = streaks
    markup = f'{tiles_markup(figures)}<p class="aside">{note}</p>'
    if not played:
        return markup + "<p>Finished games will be listed here.</p>"
    if not game:
        markup += _by_game(played, names)
    markup += _against_par(results) + _by_level(results)
    markup += _chart(results[-CHARTED:]) + _mistakes_chart(results)
    rows = "".join(
        _row(each, "" if game else names[each[0]], replayable, zone)
        for each in reversed(played[-LISTED:])
    )
    return f'{markup}<h3>Recent games</h3><ul class="recent">{rows}</ul>'


def _figures_of_one_game(game: Game, results: Sequence[Result]) -> dict[str, object]:
    totals = summarise(results)
    figures: dict[str, object] = {"Your rate": _rate(results)}
    if not game.is_house:
        measured = figures_of(game)
        figures["Coach's rate"] = f"{measured['coach_won'] / measured['deals']:.0%}"
    figures |= {
        "Streak": totals.streak,
        "Best streak": totals.best_streak,
        "Best time": None if totals.best_seconds is None else clock_time(totals.best_seconds),
        "Fewest moves": totals.fewest_moves,
    }
    if game.has_first_pass_score:
        mean = totals.mean_score
        figures["Best first pass"] = totals.best_score
        figures["Mean first pass"] = None if mean is None else f"{mean:.1f}"
    return figures


def _rate(results: Sequence[Result]) -> str | None:
    return f"{sum(result.won for result in results) / len(results):.0%}" if results else None


def _tally(results: Sequence[Result]) -> tuple[object, ...]:
    return len(results), sum(result.won for result in results), _rate(results)


def _by_game(played: Sequence[Played], names: Mapping[Game, str]) -> str:
    by_game: dict[Game, list[Result]] = {}
    for game, _, result in played:
        by_game.setdefault(game, []).append(result)
    rows = [
        (
            f'<button data-command="statistics" data-value="{game.id}">'
            f"{escape(names[game])}</button>",
            *_tally(results),
        )
        for game, results in sorted(by_game.items(), key=lambda item: -len(item[1]))
    ]
    return "<h3>By game</h3>" + grid_markup(("Game", "Played", "Won", "Rate"), rows)


def _by_level(results: Sequence[Result]) -> str:
    if not any(result.level for result in results):
        return ""
    rows = [
        (level.capitalize(), *_tally([each for each in results if each.level == level]))
        for level in LEVELS
    ]
    return "<h3>By level</h3>" + grid_markup(("Level", "Played", "Won", "Rate"), rows)


def _against_par(results: Sequence[Result]) -> str:
    counts = Counter((each.standing, bool(each.help)) for each in results if each.standing)
    if not counts:
        return ""
    names: dict[Standing, str] = {"beat": "Beaten", "made": "Matched", "missed": "Missed"}
    rows = [(name, counts[each, False], counts[each, True]) for each, name in names.items()]
    return "<h3>Against par</h3>" + grid_markup(("Par", "Clean", "With help"), rows)


def _kind(result: Result) -> str:
    return "lost" if not result.won else "helped" if result.help else "clean"


def _chart(results: Sequence[Result]) -> str:
    """Wins rise above the line, the clean ones higher, and losses hang below it."""
    shapes = {"clean": (2, 30), "helped": (14, 18), "lost": (34, 12)}
    bars = "".join(
        '<rect class="{}" x="{}" y="{}" width="8" height="{}" rx="2"/>'.format(
            _kind(result), index * 10 + 1, *shapes[_kind(result)]
        )
        for index, result in enumerate(results)
    )
    title = f"The last {len(results)} games" if results[1:] else "The last game"
    label = f"{title}: {sum(result.won for result in results)} won"
    return (
        f'<h3>{title}</h3><svg class="chart" viewBox="0 0 {CHARTED * 10} 48" role="img" '
        f'aria-label="{label}"><path d="M0 33H{CHARTED * 10}"/>{bars}</svg>'
        '<p class="aside">Tall: a clean win. Short: a win with help. Below the line: a loss.</p>'
    )


def _mistakes_chart(results: Sequence[Result]) -> str:
    counts = [result.mistakes for result in results if result.mistakes is not None][-CHARTED:]
    if not counts:
        return ""
    scale = 26 / max(*counts, 3)
    bars = "".join(
        f'<rect class="lost" x="{index * 10 + 1}" y="{34 - count * scale:.1f}" width="8" '
        f'height="{count * scale + 1:.1f}"/>'
        f'<text x="{index * 10 + 5}" y="{32 - count * scale:.1f}">{count}</text>'
        for index, count in enumerate(counts)
    )
    mean = f"{sum(counts) / len(counts):.1f} a game in the last {len(counts)}, the oldest first"
    return (
        f'<h3>Mistakes per game</h3><svg class="chart" viewBox="0 0 {CHARTED * 10} 36" role="img" '
        f'aria-label="{", ".join(map(str, counts))}">{bars}</svg>'
        f'<p class="aside">Mistakes and blunders, as the review counts them: {mean}.</p>'
    )


def _row(played: Played, game_name: str, kept: Collection[str], zone: tzinfo | None) -> str:
    game, key, result = played
    name = f"Deal {key}" if key.isdigit() else "Your own deck"
    name, replayable = (
        f"{game_name}, {name.lower()}" if game_name else name,
        f"{game.id}:{key}" in kept,
    )
    day = datetime.fromtimestamp(result.at, zone).date().isoformat()
    time = f", {clock_time(result.seconds)}" if result.timed else ""
    commands = {
        "Review": ("review-result", replayable),
        "Replay": ("deal-again", replayable or key.isdigit()),
    }
    buttons = "".join(
        f'<button data-command="{command}" data-value="{game.id}:{escape(key)}" '
        f'aria-label="{words} {escape(name)}">{words}</button>'
        for words, (command, offered) in commands.items()
        if offered
    )
    outcome = f"{medal_markup(result)} <b>{medal_text(result)}</b>"
    detail = f"{escape(name)}, {counted(result.moves, 'move')}{time}, {day_text(day)} {day[:4]}"
    return f"<li><span>{outcome} <small>{detail}</small></span>{buttons}</li>"
