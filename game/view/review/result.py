"""How a game stands against its par, as the review opens."""

from game.play.history import History
from game.play.performance import Performance, performance_of
from game.view.results.targets import par_sentence, performance_text
from game.words import _, ngettext
from game.words.sentences import paragraph


def result_against_par(history: History, par: Performance | None) -> str:
    """Par may not have been worked out yet."""
    if history.status == "playing":
        return par_sentence(par) if par else ""
    mine = performance_of(history.positions)
    if par and mine.kind == par.kind == "score":
        text = ngettext(
            "You sent {count} card home before the redeal, and par is {par}.",
            "You sent {count} cards home before the redeal, and par is {par}.",
            mine.amount,
        )
        return text.format(count=mine.amount, par=par.amount)
    result = _("Your result: {result}.").format(result=performance_text(mine))
    if par is None:
        return result
    return paragraph(result, _("That is par.") if mine == par else par_sentence(par))
