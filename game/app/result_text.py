"""What a game counts for, in words. Each sentence is read off the result that is stored."""

from collections.abc import Sequence
from datetime import date

from game.app.screen import Outcome
from game.play.attempt import Attempt
from game.play.history import History
from game.play.performance import Challenge
from game.play.results import CountedResult
from game.play.winnable import day_of
from game.rules import engine
from game.view.medals import medal_markup, performance_text
from game.view.table.labels import clock_time, counted, day_text

_STANDINGS = {"beat": ", and you beat it", "made": ", and you matched it", "missed": ""}


def outcome(attempt: Attempt, counted_result: CountedResult | None, news: Sequence[str]) -> Outcome:
    """There is no counted_result for a table that is not the saved game."""
    history = attempt.history
    won = history.status == "won"
    if won:
        title = "You won!" if attempt.counts else "Won"
        time = f" in {clock_time(attempt.seconds)}" if attempt.timed else ""
        text = counted(history.move_count, "move") + time
    else:
        title, text = "No way on", engine.why_lost(history.position, history.legal) or ""
    sentences = [text]
    if (
        counted_result is None
        or counted_result.effect in ("left out", "untouched")
        or not counted_result.result
    ):
        sentences.append("This game is left out of your statistics")
    elif not counted_result.result.won:
        sentences.append("It counts as a loss, until you win this deal")
    elif counted_result.effect == "standing":
        sentences.append("Your first win of this deal stands in your statistics")
    elif counted_result.result.help:
        sentences.append("It counts as a win with help")
    else:
        sentences[0] += ", with no undo or hint"
    if (score := history.first_pass_score) is not None:
        sentences.append(f"First pass: {score} of {history.deal.game.best_score}")
    mine = attempt.as_challenge
    if name := {"passes": "Passes", "home": "Cards home"}.get(mine.performance.kind):
        sentences.append(f"{name}: {mine.performance.amount}")
    targets = []
    if attempt.par:
        verdict = _STANDINGS[mine.performance.against(attempt.par)] * attempt.counts
        targets.append(f"Par is {performance_text(attempt.par)}{verdict}")
    if attempt.to_beat:
        targets.append(
            to_beat(attempt.to_beat) + _STANDINGS[mine.against(attempt.to_beat)] * attempt.counts
        )
    if counted_result and won and attempt.late:
        targets.append("Played late, so no streak is mended")
    own = (
        counted_result.result
        if counted_result and counted_result.effect in ("new", "entered")
        else None
    )
    later = "".join(f"{each}. " for each in (*targets, *news)).rstrip()
    return Outcome(history.status, title, ". ".join(sentences) + ".", later, medal_markup(own))


def to_beat(challenge: Challenge) -> str:
    return f"The score to beat is {_with_time(challenge)}"


def _with_time(challenge: Challenge) -> str:
    time = "" if challenge.seconds is None else f" ({clock_time(challenge.seconds)})"
    return performance_text(challenge.performance) + time


def to_share(attempt: Attempt, today: date) -> str:
    """It tells nothing of the cards, nor what par is."""
    deal = attempt.history.deal
    day = day_of(deal, today)
    title = f"deal of {day_text(day.isoformat())}" if day else deal.title.lower()
    heading = f"{deal.game.name}, {title if deal.number else 'a typed deck'}"
    if not attempt.counts:
        return heading
    mine = attempt.as_challenge
    standing = mine.performance.against(attempt.par) if attempt.par else "missed"
    notes = {"beat": ["beating par"], "made": ["making par"], "missed": []}[standing]
    notes += ["with help"] * bool(attempt.help) + ["played late"] * attempt.late
    return f"{heading}: {', '.join([_with_time(mine), *notes])}."


def progress(history: History) -> str:
    """`deal 7, after 12 moves`."""
    deal = f"deal {history.deal.number}" if history.deal.number else "a typed deck"
    if not history.move_count:
        return f"{deal}, {'restarted' if history.turns else 'with no move made'}"
    ending = "" if history.status == "playing" else f"{history.status} "
    return f"{deal}, {ending}after {counted(history.move_count, 'move')}"


def cost_of_giving_up(attempt: Attempt, counted_result: CountedResult, name: str) -> str:
    history = attempt.history
    text = f"Your game of {name} is {progress(history)}."
    if counted_result.effect == "new":
        return f"{text} Giving it up counts as a loss."
    if counted_result.result:
        verb = "won" if counted_result.result.won else "lost"
        return f"{text} You have already {verb} this deal, and that result stands."
    kept = "" if history.deal.number else ", but the deck is kept nowhere else"
    return f"{text} Giving it up adds nothing to your statistics{kept}."


def cost_of_borrowing(counted_result: CountedResult, player: str) -> str:
    text = f"A game with {player}'s moves in it is left out of your statistics."
    if counted_result.result and counted_result.result.won:
        return f"{text} Your win of this deal stands."
    return f"{text} If you restart and win it yourself, that is a win with help."
