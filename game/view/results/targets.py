"""A performance, such as par, in words."""

from game.play.performance import Performance
from game.words import _, ngettext


def performance_text(performance: Performance) -> str:
    """It always follows a colon, so it need not agree with any sentence."""
    count = performance.amount
    match performance.kind:
        case "score":
            text = ngettext(
                "a win with {count} card home before the redeal",
                "a win with {count} cards home before the redeal",
                count,
            )
        case "passes":
            text = ngettext("a win in {count} pass", "a win in {count} passes", count)
        case "home":
            text = ngettext("{count} card home", "{count} cards home", count)
        case _:
            text = _("a win")
    return text.format(count=count)


def par_sentence(par: Performance) -> str:
    return _("Par: {result}.").format(result=performance_text(par))
