"""The medal that a result earns."""

from game.play.results import Result
from game.view.html import Html, tag
from game.words import _
from game.words.sentences import listed


def medal_icon(medal: str, *, helped: bool = False) -> Html:
    """Each has a sign of its own, so that none is told by colour alone."""
    classes = f"medal {medal} helped" if helped else f"medal {medal}"
    return tag("svg", tag("use", href=f"#medal-{medal}"), class_=classes, aria_hidden="true")


def medal_markup(result: Result | None) -> Html:
    if result and result.medal:
        return medal_icon(result.medal, helped=bool(result.help))
    return Html()


def medal_name(medal: str) -> str:
    return {"win": _("Bronze medal"), "made": _("Silver medal"), "beat": _("Gold medal")}[medal]


def medal_meaning(medal: str) -> str:
    return {"win": _("a win"), "made": _("par"), "beat": _("par beaten")}[medal]


def result_text(result: Result) -> str:
    """A list of labels: `Won, par beaten, with help`."""
    labels = [_("Won") if result.won else _("Lost")]
    if result.standing in ("made", "beat"):
        labels.append(medal_meaning(result.standing))
    if result.help and result.medal:
        labels.append(_("with help"))
    return listed(labels)
