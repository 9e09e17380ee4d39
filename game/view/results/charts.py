"""The latest results, as charts."""

from collections.abc import Iterator, Sequence

from game.play.overview import LATEST
from game.play.results import Result
from game.view.html import Content, Html, aside, tag
from game.view.results.card import against_par
from game.words import _, ngettext
from game.words.sentences import as_sentence, listed, paragraph

_WIDTH = LATEST * 10
_MOST_NUMBERED = LATEST // 2  # bars that have room for a number which a phone can show
_PAR_LINE, _LONGEST_BAR, _LETTER = 50, 44, 8.5
_LARGE_MARGIN = {"passes": 2, "score": 10, "home": 20}  # which gets the longest bar
FEWEST_TO_COMPARE = 3  # games in each half


def par_chart(results: Sequence[Result]) -> Iterator[Content]:
    """Each result is a bar that rises above par's line, or hangs below it."""
    first_bar = _LETTER * len(_("Par")) + 10
    shapes = [
        tag("path", class_="par", d=f"M{first_bar - 4} {_PAR_LINE}H{_WIDTH}"),
        tag("text", _("Par"), x=int(first_bar / 2) - 3, y=_PAR_LINE + 4),
    ]
    labels, pitch = [], min(22, (_WIDTH - first_bar) / len(results))
    for index, result in enumerate(results):
        mine, par = result.performance, result.par
        assert mine and par
        margin = mine.margin_over(par)
        share = 1 if margin is None else min(1, abs(margin) / _LARGE_MARGIN.get(mine.kind, 1))
        height = max(6, share * _LONGEST_BAR)
        top = _PAR_LINE - {"beat": height, "made": height / 2, "missed": 0}[mine.against(par)]
        left = _WIDTH - (len(results) - index) * pitch
        box = {"x": left, "y": top, "width": 0.8 * pitch, "height": height}
        kind = mine.against(par) if result.won else "lost"
        shapes.append(tag("rect", class_=kind, **{name: f"{at:.1f}" for name, at in box.items()}))
        labels.append(as_sentence(against_par(mine, par)))
    yield _chart(shapes, 2 * _PAR_LINE, paragraph(*labels))
    losses = "" if all(each.won for each in results) else _("A red bar is a loss.")
    yield aside(paragraph(_("Higher is better. Your latest game is on the right."), losses))


def trend(results: Sequence[Result]) -> tuple[str, str]:
    """A headline, and the figures behind it: the later half of these games against the earlier."""
    reached = [result.standing != "missed" for result in results]
    half = len(reached) // 2
    if half < FEWEST_TO_COMPARE:
        text = ngettext(
            "You reached par in {made} of {count} game.",
            "You reached par in {made} of {count} games.",
            len(reached),
        )
        return text.format(made=sum(reached), count=len(reached)), ""
    now, before = sum(reached[-half:]), sum(reached[-2 * half : -half])
    if abs(now - before) < 2:  # one game either way is luck
        headline = _("You are holding steady.")
    else:
        headline = _("You are improving.") if now > before else _("You have slipped lately.")
    text = _(
        "You reached par in {now} of your last {count} games, and {before} of the {count} before."
    )
    return headline, text.format(now=now, before=before, count=half)


def mistakes_chart(counts: Sequence[int]) -> Iterator[Content]:
    if not counts:
        return
    counts = list(counts)[-_MOST_NUMBERED:]
    bars, scale = [], 26 / max(*counts, 3)
    for index, count in enumerate(counts):
        top, height = 42 - count * scale, f"{count * scale + 1:.1f}"
        bars.append(
            tag("rect", class_="lost", x=index * 20 + 2, y=f"{top:.1f}", width=16, height=height)
        )
        bars.append(tag("text", count, x=index * 20 + 10, y=f"{top - 2:.1f}"))
    average = ngettext(
        "The average is {mean:.1f}, over {count} game.",
        "The average is {mean:.1f}, over {count} games.",
        len(counts),
    ).format(mean=sum(counts) / len(counts), count=len(counts))
    yield tag("h3", _("Mistakes per game"))
    yield _chart(bars, 44, listed(map(str, counts)))
    yield aside(_("The review's mistakes and blunders, with the oldest game first."), " ", average)


def _chart(shapes: Content, height: int, label: str) -> Html:
    box = f"0 0 {_WIDTH} {height}"
    return tag("svg", shapes, class_="chart", viewBox=box, role="img", aria_label=label)
