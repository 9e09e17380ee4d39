"""The track above the table: how far the player has got, against par and a friend."""

from collections.abc import Callable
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

    def flag(target: Performance | None, text: str, words: Callable[[Performance], str]) -> Flag:
        """A target that is counted in some other way has no place on it, but only `words`."""
        if target is None:
            return Flag()
        if target.kind == counted.kind:
            return Flag(text.format(target=target.amount), target.amount / length)
        return Flag(words(target))

    par, friend = attempt.par, attempt.to_beat and attempt.to_beat.performance
    return Track(
        counted.amount,
        unit,
        counted.amount / length,
        passes,
        flag(par, _("Par: {target}"), lambda par: _par_in_words(par, this_pass)),
        flag(friend, _("Friend: {target}"), _friend_in_words),
        is_past_par=par is not None and (counted.margin_over(par) or 0) > 0,
    )


def _pass_text(game: Game, number: int) -> str:
    if game.redeals is None:
        return _("Pass {number}").format(number=number)
    return _("Pass {number} of {count}").format(number=number, count=game.redeals + 1)


def _par_in_words(par: Performance, this_pass: int) -> str:
    """Once par's pass has come, the player need not compare two numbers."""
    if par.kind == "home":
        text = ngettext("{count} card home", "{count} cards home", par.amount)
        return _("Par: {target}").format(target=text.format(count=par.amount))
    if par.kind != "passes":
        return _("Par: {target}").format(target=_("a win"))
    if this_pass < par.amount:
        return _("Par: win in pass {number}").format(number=par.amount)
    if behind := this_pass - par.amount:
        text = ngettext("{count} pass behind par", "{count} passes behind par", behind)
        return text.format(count=behind)
    return _("Par: win in this pass")


def _friend_in_words(friend: Performance) -> str:
    """A loser's cards home are left out, as in Puss they would look like a score far ahead."""
    if friend.kind == "passes":
        return _("Friend: pass {number}").format(number=friend.amount)
    return _("Friend: {target}").format(target=_("a win")) if friend.is_a_win else _("Friend: lost")
