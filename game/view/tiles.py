"""Figures as markup: a row of tiles, or a table."""

from collections.abc import Iterable, Mapping, Sequence


def tiles_markup(figures: Mapping[str, object]) -> str:
    tiles = "".join(
        f"<div><dt>{name}</dt><dd>{_shown(value)}</dd></div>" for name, value in figures.items()
    )
    return f'<dl class="figures">{tiles}</dl>'


def grid_markup(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The first cell of each row is its heading. Cells are markup."""
    head = "".join(f'<th scope="col">{name}</th>' for name in columns)
    body = ""
    for name, *cells in rows:
        figures = "".join(f"<td>{_shown(each)}</td>" for each in cells)
        body += f'<tr><th scope="row">{name}</th>{figures}</tr>'
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _shown(value: object) -> object:
    return "&ndash;" if value is None else value
