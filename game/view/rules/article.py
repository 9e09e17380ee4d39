"""One game's rules, as markup."""

from html import escape

from game.rules.catalogue import Game
from game.view.rules.diagram import diagram
from game.view.rules.history import Grid
from game.view.rules.text import Spoiler, sections
from game.view.tiles import grid_markup


def article_markup(game: Game, name: str) -> str:
    lines = [f'<article data-rules="{game.id}" hidden><h3>{escape(name)}</h3>']
    for title, points in sections(game).items():
        plain = [escape(point, quote=False) for point in points if isinstance(point, str)]
        items = "".join(f"<li>{point}</li>" for point in plain)
        lines.append(
            f"<h4>{title}</h4>" + (f"<ul>{items}</ul>" if plain[1:] else f"<p>{plain[0]}</p>")
        )
        lines += [folded(point) for point in points if isinstance(point, Spoiler)]
        lines += [grid_markup(*point) for point in points if isinstance(point, Grid)]
        if title == "Layout":
            lines.append(diagram(game))
    return "\n".join([*lines, "</article>"])


def folded(spoiler: Spoiler) -> str:
    return f"<details><summary>{spoiler.title}</summary><p>{spoiler.text}</p></details>"
