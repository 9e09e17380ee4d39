"""Figures as markup: a row of tiles, or a table."""

from collections.abc import Iterable, Mapping, Sequence

from game.view.html import Html, tag

Figure = str | int | None  # None is shown as a dash


def tiles(figures: Mapping[str, Figure]) -> Html:
    items = (tag("div", tag("dt", name), tag("dd", _shown(each))) for name, each in figures.items())
    return tag("dl", items, class_="figures")


def grid(columns: Sequence[str], rows: Iterable[Sequence[Figure]]) -> Html:
    """The first cell of each row is its heading."""
    head = tag("tr", (tag("th", name, scope="col") for name in columns))
    body = [
        tag("tr", tag("th", name, scope="row"), [tag("td", _shown(each)) for each in cells])
        for name, *cells in rows
    ]
    return tag("table", tag("thead", head), tag("tbody", body))


def _shown(figure: Figure) -> str | int:
    return "\N{EN DASH}" if figure is None else figure
