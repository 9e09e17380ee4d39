"""The catalogue's rules as docs/rules.md, and as a page to read while Python is starting."""

from collections.abc import Sequence
from gettext import NullTranslations

from game.rules.catalogue import GAMES
from game.rules.names import game_name
from game.view.rules.article import article_markup, folded
from game.view.rules.history import SOURCES, Grid
from game.view.rules.summary import summary
from game.view.rules.text import Point, Spoiler, Steps, sections
from game.words import ENGLISH, use

_WRITTEN = "<!-- Written by `python -m game sync` from game/view/rules/. -->"


def as_html(language: NullTranslations) -> str:
    use(language)
    try:
        return "\n".join(article_markup(game, game_name(game)) for game in GAMES.values())
    finally:
        use(ENGLISH)


def as_markdown() -> str:
    """The page gives each game whole. Here, what they share is said once."""
    index = tuple((f"`{game.id}`", game.name, summary(game)) for game in GAMES.values())
    lines = ["# Rules", "", _WRITTEN, _table(Grid(("id", "game", "in short"), index))]
    shared = _sentences_of_every_game()
    lines += ["", "## In every game", "", " ".join(shared)]
    first_with: dict[str, str] = {}  # the game under which a section's text stands
    for game in GAMES.values():
        lines += ["", f"## {game.name}"]
        for title, points, _has_diagram in sections(game):
            text = _section([point for point in points if point not in shared])
            if first_with.setdefault(text, game.name) != game.name:
                text = f"As in {first_with[text]}."
            lines += ["", f"**{title}.** {text}"]
    return "\n".join([*lines, "", "## Sources", "", SOURCES]) + "\n"


def _sentences_of_every_game() -> list[str]:
    first, *others = (
        [point for section in sections(game) for point in section.points] for game in GAMES.values()
    )
    return [
        point for point in first if isinstance(point, str) and all(point in each for each in others)
    ]


def _section(points: Sequence[Point]) -> str:
    lines = [" ".join(point for point in points if isinstance(point, str))]
    lines += [f"\n{folded(point)}" for point in points if isinstance(point, Spoiler)]
    lines += [_numbered(point) for point in points if isinstance(point, Steps)]
    lines += [_table(point) for point in points if isinstance(point, Grid)]
    return "\n".join(lines)


def _numbered(steps: Steps) -> str:
    items = enumerate(steps.items, 1)
    return "".join(f"\n{number}. **{name}** {text}" for number, (name, text, _idea) in items)


def _table(grid: Grid) -> str:
    rows = (grid.columns, ["---"] * len(grid.columns), *grid.rows)
    return "".join(f"\n| {' | '.join(row)} |" for row in rows)
