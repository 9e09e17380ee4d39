"""A result as one card: a large figure, how it stands, and its medal."""

from collections.abc import Iterator

from game.play.performance import Challenge, Performance
from game.play.results import Result
from game.rules.catalogue import Game
from game.view.html import Content, tag
from game.view.results.medals import medal_markup, medal_name
from game.view.table.labels import moves_text
from game.words import _, ngettext
from game.words.dates import clock_time
from game.words.sentences import listed


def card_markup(
    mine: Performance, packs: int, standings: list[str], result: Result | None
) -> Iterator[Content]:
    figure, unit = figure_and_unit(mine, packs)
    yield tag("p", tag("b", figure), " ", tag("span", unit), class_="score")
    yield tag("p", (tag("span", each, " ") for each in standings), class_="standing")
    name = medal_name(result.medal) if result and result.medal else None
    yield tag("p", (medal_markup(result), " ", name) if name else None, class_="award")


def figure_and_unit(mine: Performance, packs: int) -> tuple[int, str]:
    count = 52 * packs if mine.kind == "win" else mine.amount
    if mine.kind == "score":
        return count, ngettext("card home before the redeal", "cards home before the redeal", count)
    if mine.kind == "passes":
        return count, ngettext("pass to win", "passes to win", count)
    return count, ngettext("card home", "cards home", count)


def standings_of(mine: Challenge, par: Performance | None, friend: Challenge | None) -> list[str]:
    against = [against_par(mine.performance, par)] if par else []
    return [*against, _against_a_friend(mine, friend)] if friend else against


def against_par(mine: Performance, par: Performance) -> str:
    margin = mine.margin_over(par)
    if margin is None:
        return _("Better than par") if mine.is_a_win else _("Par needs a win")
    count = abs(margin)
    if margin == 0:
        text = _("Level with par")
    elif mine.kind != "passes":
        text = _("{count} better than par") if margin > 0 else _("{count} short of par")
    elif margin > 0:
        text = ngettext("{count} pass better than par", "{count} passes better than par", count)
    else:
        text = ngettext("{count} pass worse than par", "{count} passes worse than par", count)
    return text.format(count=count)


def _against_a_friend(mine: Challenge, friend: Challenge) -> str:
    margin, standing = mine.performance.margin_over(friend.performance), mine.against(friend)
    if margin is None:
        return _("Your friend lost it") if standing == "beat" else _("Your friend won it")
    if margin == 0:
        return {
            "beat": _("Level with your friend, and quicker"),
            "made": _("Level with your friend"),
            "missed": _("Level with your friend, but slower"),
        }[standing]
    text = _("{count} ahead of your friend") if margin > 0 else _("{count} behind your friend")
    return text.format(count=abs(margin))


def length_labels(moves: int, seconds: float | None) -> list[str]:
    return [moves_text(moves), *([] if seconds is None else [clock_time(seconds)])]


def help_label(result: Result) -> str:
    return _("with help") if result.help else _("no help")


def in_one_line(game: Game, result: Result) -> str:
    mine, labels = result.performance, [] if result.won else [_("Lost")]
    if mine and mine.kind != "win":
        figure, unit = figure_and_unit(mine, game.packs)
        labels.append(f"{figure} {unit}")
    labels = labels or [_("Won")]
    if result.help:
        labels.append(_("with help"))
    if result.late:
        labels.append(_("late"))
    text = listed(labels)
    return f"{text} · {against_par(mine, result.par)}" if mine and result.par else text
