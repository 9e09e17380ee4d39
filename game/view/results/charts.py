"""The latest results, as charts."""

from collections.abc import Iterator, Sequence

from game.play.overview import LATEST, Score
from game.play.results import Result
from game.view.html import Content, Html, aside, tag
from game.words import _, ngettext
from game.words.sentences import listed, paragraph

_WIDTH = LATEST * 10
_MOST_NUMBERED = LATEST // 2  # bars that have room for a number which a phone can show
_BARS = {"clean": (2, 30), "helped": (14, 18), "lost": (34, 12)}  # each one's top and height


def wins_chart(results: Sequence[Result]) -> Iterator[Content]:
    """Wins rise above the line, the clean ones higher, and losses hang below it."""
    bars = []
    for index, result in enumerate(results):
        kind = "lost" if not result.won else "helped" if result.help else "clean"
        top, height = _BARS[kind]
        bars.append(tag("rect", class_=kind, x=index * 10 + 1, y=top, width=8, height=height, rx=2))
    count, won = len(results), sum(result.won for result in results)
    title = ngettext("The last game", "The last {count} games", count).format(count=count)
    label = _("Won: {won} of {count}").format(won=won, count=count)
    yield tag("h3", title)
    yield _chart([tag("path", d=f"M0 33H{_WIDTH}"), bars], 48, label)
    yield aside(_("Tall: a clean win. Short: a win with help. Below the line: a loss."))


def scores_headline(scores: Sequence[Score]) -> str:
    """Of the games that the chart shows."""
    scores = list(scores)[-_MOST_NUMBERED:]
    cards = round(sum(each.cards - each.par for each in scores) / len(scores))
    if cards == 0:
        return _("Your recent Puss scores average par.")
    if cards > 0:
        text = ngettext(
            "Your recent Puss scores average {count} card over par.",
            "Your recent Puss scores average {count} cards over par.",
            cards,
        )
    else:
        text = ngettext(
            "Your recent Puss scores average {count} card short of par.",
            "Your recent Puss scores average {count} cards short of par.",
            -cards,
        )
    return text.format(count=abs(cards))


def scores_chart(scores: Sequence[Score]) -> Iterator[Content]:
    """Each game's first-pass score is a bar, and its par is a line across it."""
    scores = list(scores)[-_MOST_NUMBERED:]
    shapes, scale = [], 50 / max(1, *(max(each.cards, each.par) for each in scores))
    for index, score in enumerate(scores):
        left, top, line = index * 20 + 2, 60 - score.cards * scale, 60 - score.par * scale
        kind = "lost" if not score.is_won else "clean" if score.has_reached_par else "helped"
        height = f"{score.cards * scale + 1:.1f}"
        shapes.append(tag("rect", class_=kind, x=left, y=f"{top:.1f}", width=16, height=height))
        shapes.append(tag("path", class_="par", d=f"M{left - 2} {line:.1f}h20"))
        shapes.append(tag("text", score.cards, x=left + 8, y=75))
    key = _("Each bar is your first pass, and the line is par. The oldest game is first.")
    losses = "" if all(each.is_won for each in scores) else _("A red bar is a loss.")
    made = ngettext(
        "You reached par in {made} of {count} game.",
        "You reached par in {made} of {count} games.",
        len(scores),
    ).format(made=sum(each.has_reached_par for each in scores), count=len(scores))
    yield _chart(shapes, 78, listed(map(_score_label, scores)))
    yield aside(paragraph(key, losses, made))


def _score_label(score: Score) -> str:
    text = _("{score} against {par}") if score.is_won else _("a loss with {score} against {par}")
    return text.format(score=score.cards, par=score.par)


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
