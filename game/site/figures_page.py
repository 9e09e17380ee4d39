"""The tables and the chart of docs/figures.md, from the figures that `bench --save` keeps."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from game.play.record import read_game
from game.play.statistics import wilson_interval
from game.play.winnable import LEVELS
from game.reasons.ideas import method_of
from game.view.figures import FIGURES_FILE

Figures = Mapping[str, Mapping[str, Any]]
_COLOURS = {"winnable": "#2f8f5b", "unknown": "#b9beb6", "lost": "#b5483a"}


def _share(count: int, total: int) -> str:
    low, high = wilson_interval(count, total)
    return f"{100 * count / total:.1f} ({100 * low:.1f}-{100 * high:.1f})"


def _table(rows: Sequence[Sequence[object]]) -> str:
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    ruled = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(
        "| "
        + " | ".join(str(cell).ljust(width) for cell, width in zip(row, widths, strict=True))
        + " |"
        for row in ruled
    )


def tables(games: Figures) -> str:
    return "\n\n".join(filter(None, (block(games) for block in _BLOCKS.values())))


def _tables(*tables: Sequence[Sequence[object]]) -> str:
    return "\n\n".join(_table(rows) for rows in tables if len(rows) > 1)


def _review_tables(games: Figures) -> str:
    fifths: list[Sequence[object]] = [
        ["game", "games", *(f"{n}-{n + 20}%" for n in range(0, 100, 20))]
    ]
    named: list[Sequence[object]] = [["game", "deals", "losses", "with a named mistake %"]]
    for game_id, each in (
        (name, each["review"]) for name, each in games.items() if "review" in each
    ):
        if "fifths" in each:
            cells = {min(4, int(said // 20)): f"{said} / {won}" for said, won in each["fifths"]}
            fifths.append([game_id, each["deals"], *(cells.get(n, "") for n in range(5))])
        elif each["losses"]:
            named.append(
                [game_id, each["deals"], each["losses"], _share(each["named"], each["losses"])]
            )
    return _tables(fifths, named)


def _play_tables(games: Figures) -> str:
    rates: list[Sequence[object]] = [
        ["game", "deals", "winnable %", "lost %", "unknown %", "coach wins %"]
    ]
    times: list[Sequence[object]] = [
        ["game", "hint, ms", "cold hint, ms", "coached game, s", "moves"]
    ]
    puss: list[Sequence[object]] = [
        ["game", "decided after a random first pass %", "coach's mean first-pass score"]
    ]
    for game_id, each in ((name, each) for name, each in games.items() if "deals" in each):
        shares = (
            _share(each[name], each["deals"])
            for name in ("winnable", "lost", "unknown", "coach_won")
        )
        rates.append([game_id, each["deals"], *shares])
        timed = ("hint_p95_ms", "cold_hint_p95_ms", "game_seconds", "moves")
        times.append([game_id, *(each[name] for name in timed)])
        if "mean_score" in each:
            puss.append(
                [game_id, _share(each["muddled_decided"], each["deals"]), each["mean_score"]]
            )
    return _tables(rates, puss, times)


def _levels_table(games: Figures) -> str:
    rows: list[Sequence[object]] = [["game", "deals a level", *(f"{n} %" for n in LEVELS), "gap"]]
    for game_id, figures in games.items():
        if each := figures.get("levels"):
            gap = round(each["easy"] - each["hard"], 1)
            rows.append([game_id, each["deals"], *(each[level] for level in LEVELS), gap])
    return _tables(rows)


def _method_table(games: Figures) -> str:
    rows: list[Sequence[object]] = [
        ["game", "deals", "winnable", "rule added", "wins %", "of winnable %", "first pass"]
    ]
    for game_id, figures in games.items():
        if each := figures.get("method"):
            heading: Sequence[object] = game_id, each["deals"], each["winnable"]
            for count, rule in enumerate(("no rule", *method_of(read_game(game_id)))):
                won, score = each["won"][count], each["score"][count] if "score" in each else ""
                shares = (f"{100 * won / max(1, each[of]):.1f}" for of in ("deals", "winnable"))
                rows.append([*heading, rule, *shares, score])
                heading = "", "", ""
    return _tables(rows)


def _luck_table(games: Figures) -> str:
    players = ("coach", "bands", "careless")
    rows: list[Sequence[object]] = [["rules", "deals", "unit", *players]]
    for figures in games.values():
        for game_id, each in figures.get("luck", {}).items():
            unit = "cards" if read_game(game_id).has_first_pass_score else "points"
            means = ("{:+.1f} ± {:.1f}".format(*each[player]) for player in players)
            rows.append([game_id, each["deals"], unit, *means])
    return _tables(rows)


_BLOCKS = {
    "play": _play_tables,
    "method": _method_table,
    "review": _review_tables,
    "luck": _luck_table,
    "levels": _levels_table,
}


def chart(games: Figures) -> str:
    left, width, height = 140, 520, 70 + 26 * len(games)
    parts = [f'<rect width="700" height="{height}" fill="#fff"/>']
    for row, (game_id, each) in enumerate(games.items()):
        x, y = float(left), 40 + 26 * row
        parts.append(f'<text x="{left - 8}" y="{y + 14}" text-anchor="end">{game_id}</text>')
        for verdict, colour in _COLOURS.items():
            length = width * each[verdict] / each["deals"]
            parts.append(
                f'<rect x="{x:.1f}" y="{y}" width="{length:.1f}" height="20" fill="{colour}"/>'
            )
            x += length
        low, high = (
            left + width * end for end in wilson_interval(each["coach_won"], each["deals"])
        )
        parts.append(f'<path d="M{low:.1f} {y + 10}H{high:.1f}" stroke="#111" stroke-width="2"/>')
        parts.append(_dot(left + width * each["coach_won"] / each["deals"], y + 10))
    for column, (verdict, colour) in enumerate(_COLOURS.items()):
        parts.append(
            f'<rect x="{left + 100 * column}" y="12" width="14" height="14" fill="{colour}"/>'
        )
        parts.append(f'<text x="{left + 100 * column + 20}" y="24">{verdict}</text>')
    parts.append(
        _dot(left + 290, 19) + f'<text x="{left + 302}" y="24">coach wins, with 95% interval</text>'
    )
    parts += [
        f'<text x="{left + width * share // 100}" y="{height - 12}" '
        f'text-anchor="middle">{share}%</text>'
        for share in range(0, 101, 25)
    ]
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 700 {height}" '
        'font-family="sans-serif" font-size="13">'
    )
    return "\n".join([opening, *parts, "</svg>\n"])


def _dot(x: float, y: float) -> str:
    return f'<circle cx="{x:.1f}" cy="{y}" r="5" fill="#fff" stroke="#111" stroke-width="2"/>'


def pages(docs: Path) -> dict[str, str]:
    saved = json.loads(FIGURES_FILE.read_text())
    page = (docs / "figures.md").read_text(encoding="utf-8")
    for name, block in _BLOCKS.items():
        machine = f"Measured with {saved['machine']}.\n\n" if name == "play" else ""
        begin, end = f"<!-- sync: {name} -->\n", "<!-- sync: end -->"
        before, _, rest = page.partition(begin)
        page = f"{before}{begin}{machine}{block(saved['games'])}\n{rest[rest.index(end) :]}"
    return {"docs/figures.md": page, "docs/figures.svg": chart(saved["games"])}
