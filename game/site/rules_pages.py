"""The rules, set as the page's HTML and as docs/rules.md."""

from html import escape

from game.rules.catalogue import GAMES
from game.site.rules_text import Spoiler, sections
from game.view.statistics_page import game_options
from game.view.summary import summary


def as_html() -> str:
    lines = ["<!-- Written by `python -m game sync` from game/site/rules_text.py. -->"]
    lines.append(f'<select aria-label="Game">{game_options()}</select>')
    for game in GAMES.values():
        lines.append(f'<article data-rules="{game.id}" hidden><h3>{escape(game.name)}</h3>')
        for title, points in sections(game).items():
            plain = [escape(point, quote=False) for point in points if isinstance(point, str)]
            items = "".join(f"<li>{point}</li>" for point in plain)
            lines.append(
                f"<h4>{title}</h4>"
                + (f"<ul>{items}</ul>" if len(plain) > 1 else f"<p>{plain[0]}</p>")
            )
            lines += [_folded(point) for point in points if isinstance(point, Spoiler)]
        lines.append("</article>")
    return "\n".join(lines) + "\n"


def as_markdown() -> str:
    lines = [
        "# Rules",
        "",
        "<!-- Written by `python -m game sync` from game/site/rules_text.py. -->",
        "",
    ]
    lines += ["| id | game | in short |", "|---|---|---|"]
    lines += [f"| `{game.id}` | {game.name} | {summary(game)} |" for game in GAMES.values()]
    for game in GAMES.values():
        lines += ["", f"## {game.name}"]
        for title, points in sections(game).items():
            text = " ".join(point for point in points if isinstance(point, str))
            lines += ["", f"**{title}.** {text}"]
            lines += [f"\n{_folded(point)}" for point in points if isinstance(point, Spoiler)]
    return "\n".join(lines) + "\n"


def _folded(spoiler: Spoiler) -> str:
    return f"<details><summary>{spoiler.title}</summary><p>{spoiler.text}</p></details>"
