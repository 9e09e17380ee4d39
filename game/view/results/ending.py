"""The end of a game. Each sentence is read off the result that is stored, so the two agree."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from game.play.attempt import Attempt
from game.play.performance import Standing
from game.play.results import Best, CountedResult, Result
from game.rules import engine
from game.view.results.targets import expert_sentence, par_sentence, to_beat_sentence
from game.words import _, ngettext
from game.words.dates import clock_time, short_date
from game.words.sentences import paragraph


class Achievements(NamedTuple):
    bests: Sequence[Best] = ()
    daily_streak: int = 0
    counts_on: date | None = None  # the day that has been won ahead of its time
    wins: int | None = None  # in this game, once the results have been read
    wins_in_a_row: int = 0


class Ending(NamedTuple):
    status: engine.Status
    title: str
    score: str
    text: str  # the small print
    news: str  # par and the like, a line for each, which may arrive later
    result: Result | None  # for its medal, if it is this game's own


def ending_of(
    attempt: Attempt, counted: CountedResult | None, achievements: Achievements
) -> Ending:
    """Nothing is `counted` for a game that is not the saved one."""
    history = attempt.history
    if history.status == "won":
        title, how = _("You won!") if attempt.counts else _("Won"), _length(attempt)
    else:
        title, how = _("No moves left"), engine.why_lost(history.position, history.legal) or ""
    is_own = counted is not None and counted.effect in ("new", "entered")
    may_be_the_first_win = is_own and history.status == "won" and achievements.wins in (None, 1)
    news = [] if may_be_the_first_win else _against_par(attempt)
    if to_beat := attempt.to_beat:
        standing = attempt.as_challenge.against(to_beat)
        news.append(paragraph(to_beat_sentence(to_beat), _how_it_went(attempt, standing)))
    if counted and history.status == "won" and attempt.late:
        news.append(_("You played it late, so it does not count towards your streak."))
    if achieved := _achieved(achievements):
        news.append(paragraph(*achieved))
    result = counted and (counted.result if is_own else counted.for_the_day)
    text = paragraph(how, _counts_as(counted))
    return Ending(history.status, title, _score(attempt), text, "\n".join(news), result)


def _length(attempt: Attempt) -> str:
    count = attempt.history.move_count
    if not attempt.timed:
        return ngettext("{count} move.", "{count} moves.", count).format(count=count)
    message = ngettext("{count} move in {time}.", "{count} moves in {time}.", count)
    return message.format(count=count, time=clock_time(attempt.seconds))


def _counts_as(counted: CountedResult | None) -> str:
    if counted is None or counted.effect in ("left out", "untouched") or not counted.result:
        return _("This game is left out of your statistics.")
    if not counted.result.won:
        return _("It counts as a loss until you win this deal.")
    if counted.effect == "standing":
        kept = _("Your statistics keep your first win.")
        return paragraph(
            _("This is now your result for the day.") if counted.for_the_day else "", kept
        )
    if counted.result.help:
        return _("It counts as a win with help.")
    return _("You used no undo or hint.")


def _score(attempt: Attempt) -> str:
    """In the terms in which par is given."""
    kind, count = attempt.as_challenge.performance
    if kind == "score":
        text = ngettext(
            "{count} card home before the redeal", "{count} cards home before the redeal", count
        )
    elif kind == "passes":
        text = ngettext("All home in {count} pass", "All home in {count} passes", count)
    elif kind == "home":
        text = ngettext("{count} card home", "{count} cards home", count)
    else:
        text = _("Every card home")
    return text.format(count=count)


def _against_par(attempt: Attempt) -> list[str]:
    """The expert target is the next thing to aim at, so it waits until par has been reached."""
    if not attempt.par:
        return []
    mine = attempt.as_challenge.performance
    standing = mine.against(attempt.par)
    lines = [paragraph(par_sentence(attempt.par), _how_it_went(attempt, standing))]
    if standing != "missed" and (expert := attempt.expert_target):
        standing = mine.against(expert)
        lines.append(paragraph(expert_sentence(expert), _how_it_went(attempt, standing)))
    return lines


def _how_it_went(attempt: Attempt, standing: Standing) -> str:
    if not attempt.counts or standing == "missed":
        return ""
    return _("You beat it.") if standing == "beat" else _("You matched it.")


def _achieved(achievements: Achievements) -> list[str]:
    bests: dict[Best, str] = {
        "score": _("Your best first pass yet!"),
        "time": _("Your fastest win yet!"),
        "moves": _("Your fewest moves yet!"),
    }
    if achievements.wins == 1:
        sentences = [_("Your first win at this game. Well played!")]
    else:
        sentences = [bests[each] for each in achievements.bests]
    if day := achievements.counts_on:
        sentences.append(_("It joins your streak on {date}.").format(date=short_date(day)))
    if count := achievements.daily_streak:
        streak = ngettext("Daily streak: {count} day.", "Daily streak: {count} days.", count)
        sentences.append(streak.format(count=count))
    elif (count := achievements.wins_in_a_row) > 1:
        streak = ngettext("{count} win in a row.", "{count} wins in a row.", count)
        sentences.append(streak.format(count=count))
    return sentences
