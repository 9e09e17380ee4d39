"""A result as it is sent to a friend."""

from datetime import date

from game.play.attempt import Attempt
from game.play.winnable import day_of
from game.rules.names import game_name
from game.view.results.targets import challenge_text
from game.words import _
from game.words.dates import short_date
from game.words.sentences import paragraph


def shared_text(attempt: Attempt, today: date) -> str:
    """It gives away nothing about the cards, nor what par is."""
    deal, name = attempt.history.deal, game_name(attempt.history.deal.game)
    title = deal.full_title(name)
    if day := day_of(deal, today):
        title = _("{game}, deal of {date}").format(game=name, date=short_date(day.isoformat()))
    if not attempt.counts:
        return title
    mine = attempt.as_challenge
    sentences = [_("{deal}: {result}.").format(deal=title, result=challenge_text(mine))]
    standing = mine.performance.against(attempt.par) if attempt.par else "missed"
    if standing != "missed":
        sentences.append(_("I beat par.") if standing == "beat" else _("I made par."))
    if attempt.help:
        sentences.append(_("I had help."))
    if attempt.late:
        sentences.append(_("I played it late."))
    return paragraph(*sentences)
