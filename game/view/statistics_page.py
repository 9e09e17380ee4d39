"""The statistics of one game, as markup."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime, tzinfo
from html import escape

from game.play.results import Result
from game.play.statistics import summarise
from game.rules.catalogue import GAMES, Game
from game.view.figures import figures_of
from game.view.labels import clock_time, counted, day_text

CHARTED, LISTED = 30, 10


def game_options() -> str:
    return "".join(
        f'<option value="{game.id}">{escape(game.name)}</option>' for game in GAMES.values()
    )


def statistics_markup(
    game: Game,
    results: Mapping[str, Result],
    *,
    replayable: Collection[str],
    daily_streak: int,
    zone: tzinfo | None,
) -> str:
    ordered = list(results.values())
    totals, measured = summarise(ordered), figures_of(game)
    figures: dict[str, object] = {
        "Played": totals.played,
        "Won": totals.won,
        "Clean wins": totals.clean,
        "Wins with help": totals.won - totals.clean,
        "Your rate": f"{totals.won / totals.played:.0%}" if totals.played else None,
        "Coach's rate": f"{measured['coach_won'] / measured['deals']:.0%}",
        "Streak": totals.streak,
        "Best streak": totals.best_streak,
        "Best time": None if totals.best_seconds is None else clock_time(totals.best_seconds),
        "Fewest moves": totals.fewest_moves,
        "Daily streak": daily_streak,
    }
    if game.has_first_pass_score:
        figures["Best first pass"] = totals.best_score
        figures["Mean first pass"] = (
            None if totals.mean_score is None else f"{totals.mean_score:.1f}"
        )
    tiles = "".join(
        f"<div><dt>{name}</dt><dd>{'&ndash;' if value is None else value}</dd></div>"
        for name, value in figures.items()
    )
    note = (
        "A clean win has no undo, hint or second try. "
        "The coach's rate is over all deals, winnable or not."
    )
    markup = f'<dl class="figures">{tiles}</dl><p class="aside">{note}</p>'
    if not ordered:
        return markup + "<p>Finished games will be listed here.</p>"
    recent = reversed(list(results.items())[-LISTED:])
    rows = "".join(_row(game, key, result, key in replayable, zone) for key, result in recent)
    markup += _chart(ordered[-CHARTED:]) + _mistakes_chart(ordered)
    return f'{markup}<h3>Recent games</h3><ul class="recent">{rows}</ul>'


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
    title = f"The last {counted(len(results), 'game')}"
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


def _row(game: Game, key: str, result: Result, replayable: bool, zone: tzinfo | None) -> str:
    name = f"Deal {key}" if key.isdigit() else "Your own deck"
    outcome = {"lost": "Lost", "helped": "Won with help", "clean": "Won"}[_kind(result)]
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
    detail = f"{escape(name)}, {counted(result.moves, 'move')}{time}, {day_text(day)} {day[:4]}"
    return f"<li><span><b>{outcome}</b> <small>{detail}</small></span>{buttons}</li>"
