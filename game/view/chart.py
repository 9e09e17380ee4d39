"""A game as a chart: the cards home, the outlook, the redeals and the moves marked down."""

from collections.abc import Iterable, Mapping

from game.play.history import History

MOST_POINTS = 400
SIGNS = {"inaccuracy": "?!", "mistake": "?", "blunder": "??"}


def chart_markup(
    history: History,
    outlook: Mapping[int, float],
    marks: Mapping[int, str],
    winnable: tuple[int, int] | None = None,
) -> str:
    """Each by the number of moves made. The outlook is from 0 to 1.

    `winnable` is the last position known to be so, and the first known not to be.
    """
    length, cards = max(1, history.move_count), 52 * history.deal.game.packs
    counts = [*range(0, history.move_count, 1 + length // MOST_POINTS), history.move_count]
    home = _points((count, history.position_at(count).cards_home / cards) for count in counts)
    shapes = f'<polygon points="0,100 {home} {length},100"/>'
    if line := _points((count, outlook[count]) for count in counts if count in outlook):
        shapes += f'<polyline points="{line}"/>'
    redeals = [index for index, move in enumerate(history.moves) if move.kind == "redeal"]
    shapes += "".join(f'<path d="M{index + 0.5} 0V100"/>' for index in redeals[:MOST_POINTS])
    signs = "".join(
        f'<b class="{name}" style="left:{index / length:.2%}">{SIGNS[name]}</b>'
        # The worst go last, so that they lie on top.
        for index, name in sorted(marks.items(), key=lambda mark: list(SIGNS).index(mark[1]))
    )
    if winnable:
        alive, dead = (winnable[0] + 0.5) / length, (winnable[1] - 0.5) / length
        stops = f"var(--alive) {alive:.1%},var(--undecided) 0 {dead:.1%},var(--dead) 0"
        signs += f'<i style="background:linear-gradient(90deg,{stops})"></i>'
    return f'<svg viewBox="0 0 {length} 100" preserveAspectRatio="none">{shapes}</svg>{signs}'


def _points(shares: Iterable[tuple[int, float]]) -> str:
    return " ".join(f"{count},{98 - 96 * share:.0f}" for count, share in shares)
