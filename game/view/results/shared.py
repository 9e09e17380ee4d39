"""A result as it is sent to a friend."""

from datetime import date

from game.play.deal import Deal
from game.play.results import Result
from game.rules.catalogue import Game
from game.rules.names import game_name
from game.view.results.targets import challenge_text
from game.words import _
from game.words.dates import short_date
from game.words.sentences import paragraph


def day_title(game: Game, day: date) -> str:
    return _("{game}, deal of {date}").format(game=game_name(game), date=short_date(day))


def shared_text(deal: Deal, day: date | None, result: Result | None) -> str:
    """It gives away nothing about the cards, nor what par is."""
    title = day_title(deal.game, day) if day else deal.full_title(game_name(deal.game))
    if result is None:
        return title
    if mine := result.as_challenge:
        how_it_went = challenge_text(mine)
    else:
        how_it_went = _("a win") if result.won else _("a loss")
    sentences = [_("{deal}: {result}.").format(deal=title, result=how_it_went)]
    if result.standing in ("beat", "made"):
        sentences.append(_("I beat par.") if result.standing == "beat" else _("I made par."))
    if result.help:
        sentences.append(_("I had help."))
    if result.late:
        sentences.append(_("I played it late."))
    return paragraph(*sentences)
