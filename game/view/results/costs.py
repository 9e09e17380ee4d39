"""What the player stands to lose, for the questions that are asked first."""

from game.play.attempt import Attempt
from game.play.history import History
from game.play.performance import Performance
from game.play.results import CountedResult
from game.view.results.targets import performance_text
from game.view.table.labels import moves_text
from game.words import _, ngettext
from game.words.sentences import listed, paragraph


def progress(history: History, game_name: str) -> str:
    """A list of labels, to follow a colon: `Pigtail, deal 7, after 12 moves`."""
    count = history.move_count
    if history.is_at_the_start and history.can_redo:
        how_far = _("restarted")
    elif not count:
        how_far = _("no move made")
    elif history.status == "won":
        how_far = ngettext("won after {count} move", "won after {count} moves", count)
    elif history.status == "lost":
        how_far = ngettext("lost after {count} move", "lost after {count} moves", count)
    else:
        how_far = ngettext("after {count} move", "after {count} moves", count)
    return listed([history.deal.full_title(game_name), how_far.format(count=count)])


def how_far_it_is(history: History) -> str:
    """`Deal 7, 12 moves, 5 cards home`."""
    home = Performance("home", history.position.cards_home)
    return listed([history.deal.title, moves_text(history.move_count), performance_text(home)])


def cost_of_giving_up(attempt: Attempt, counted: CountedResult, game_name: str) -> str:
    history = attempt.history
    if counted.effect == "new":
        cost = _("Giving it up counts as a loss.")
    elif counted.result and counted.result.won:
        cost = _("You have already won this deal, and your statistics keep that win.")
    elif counted.result:
        cost = _("You have already lost this deal, so giving it up changes nothing.")
    elif history.deal.number:
        cost = _("Giving it up adds nothing to your statistics.")
    else:
        cost = _("Giving it up adds nothing to your statistics, but the deck is kept nowhere else.")
    return paragraph(_("Your game: {game}.").format(game=progress(history, game_name)), cost)


def cost_of_borrowing(counted: CountedResult) -> str:
    """Of playing on from moves that the coach or the solver has made."""
    left_out = _("A game with moves that are not yours is left out of your statistics.")
    if counted.result and counted.result.won:
        return paragraph(left_out, _("You keep your earlier win of this deal."))
    return paragraph(left_out, _("If you restart and win it yourself, that is a win with help."))
