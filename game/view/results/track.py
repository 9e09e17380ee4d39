"""The track above the table: how far the player has got, against par and a friend."""

from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.performance import Performance, passes_used
from game.rules.catalogue import Game
from game.rules.options import PerFamily
from game.words import _, ngettext

_SHOWS_PASSES = PerFamily(corner=False, plait=True)


class Flag(NamedTuple):
    text: str = ""
    place: float | None = None  # along the track, from 0 to 1


class Track(NamedTuple):
    figure: int
    unit: str
    place: float
    passes: str  # in a plait game, the one that the player is on
    par: Flag  # with no text until par is known
    friend: Flag
    is_past_par: bool


def track_of(attempt: Attempt) -> Track:
    history, game = attempt.history, attempt.history.deal.game
    score = history.first_pass_score
    if score is not None:
        counted, length = Performance("score", score), game.best_score
        unit = ngettext(
            "card sent home before the redeal", "cards sent home before the redeal", score
        )
    else:
        counted, length = Performance("home", history.position.cards_home), 52 * game.packs
        unit = _("of {count} home").format(count=length)
    this_pass = passes_used(history.positions)
    passes = _pass_text(game, this_pass) if _SHOWS_PASSES.of(game) else ""

    def flag(target: Performance | None, text: str) -> Flag:
        """A target that is counted in some other way has no place on it."""
        if target is None:
            return Flag()
        if target.kind == counted.kind:
            return Flag(text.format(target=target.amount), target.amount / length)
        return Flag(text.format(target=_in_brief(target)))

    par, friend = attempt.par, attempt.to_beat and attempt.to_beat.performance
    # All of a loser's cards home would look like a first-pass score that is far ahead.
    has_friend_lost_puss = friend and not friend.is_a_win and score is not None
    return Track(
        counted.amount,
        unit,
        counted.amount / length,
        passes,
        _against_passes(par, this_pass) or flag(par, _("Par: {target}")),
        Flag(_("Friend: lost")) if has_friend_lost_puss else flag(friend, _("Friend: {target}")),
        is_past_par=par is not None and (counted.margin_over(par) or 0) > 0,
    )


def _against_passes(par: Performance | None, this_pass: int) -> Flag | None:
    """Once par's pass has come, the player need not compare two numbers."""
    if par is None or par.kind != "passes" or this_pass < par.amount:
        return None
    if behind := this_pass - par.amount:
        text = ngettext("{count} pass behind par", "{count} passes behind par", behind)
        return Flag(text.format(count=behind))
    return Flag(_("Par: win in this pass"))


def _pass_text(game: Game, number: int) -> str:
    if game.redeals is None:
        return _("Pass {number}").format(number=number)
    return _("Pass {number} of {count}").format(number=number, count=game.redeals + 1)


def _in_brief(target: Performance) -> str:
    if target.kind == "passes":
        return _("win in pass {number}").format(number=target.amount)
    if target.kind == "home":
        text = ngettext("{count} card home", "{count} cards home", target.amount)
        return text.format(count=target.amount)
    return _("a win")
