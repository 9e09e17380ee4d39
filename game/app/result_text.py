"""What a game counts for, in words. Each sentence is read off the same Reckoning that is stored."""

from collections.abc import Sequence
from datetime import date

from game.app.screen import Outcome
from game.play.attempt import Attempt
from game.play.history import History
from game.play.performance import Challenge
from game.play.results import Reckoning
from game.play.winnable import day_of
from game.rules import engine
from game.view.medals import feat_text, medal_markup
from game.view.table.labels import clock_time, counted, day_text

_STANDINGS = {"beat": ", and you beat it", "made": ", and you matched it", "missed": ""}


def outcome(attempt: Attempt, reckoning: Reckoning | None, news: Sequence[str]) -> Outcome:
    """There is no reckoning for a table that is not the saved game."""
    history = attempt.history
    won = history.status == "won"
    if won:
        title = "You won!" if attempt.counts else "Won"
        time = f" in {clock_time(attempt.seconds)}" if attempt.timed else ""
        text = counted(history.move_count, "move") + time
    else:
        title, text = "No way on", engine.why_lost(history.position, history.legal) or ""
    sentences = [text]
    if reckoning is None or reckoning.effect in ("left out", "untouched") or not reckoning.result:
        sentences.append("This game is left out of your statistics")
    elif not reckoning.result.won:
        sentences.append("It counts as a loss, until you win this deal")
    elif reckoning.effect == "standing":
        sentences.append("Your first win of this deal stands in your statistics")
    elif reckoning.result.help:
        sentences.append("It counts as a win with help")
    else:
        sentences[0] += ", with no undo or hint"
    if (score := history.first_pass_score) is not None:
        sentences.append(f"First pass: {score} of {history.deal.game.best_score}")
    mine = attempt.as_challenge
    if name := {"passes": "Passes", "home": "Cards home"}.get(mine.feat.kind):
        sentences.append(f"{name}: {mine.feat.amount}")
    targets = []
    if attempt.par:
        verdict = _STANDINGS[mine.feat.against(attempt.par)] * attempt.counts
        targets.append(f"Par is {feat_text(attempt.par)}{verdict}")
    if attempt.to_beat:
        targets.append(
            to_beat(attempt.to_beat) + _STANDINGS[mine.against(attempt.to_beat)] * attempt.counts
        )
    if reckoning and won and attempt.late:
        targets.append("Played late, so no streak is mended")
    own = reckoning.result if reckoning and reckoning.effect in ("new", "entered") else None
    later = "".join(f"{each}. " for each in (*targets, *news)).rstrip()
    return Outcome(history.status, title, ". ".join(sentences) + ".", later, medal_markup(own))


def to_beat(challenge: Challenge) -> str:
    return f"The score to beat is {_with_time(challenge)}"


def _with_time(challenge: Challenge) -> str:
    time = "" if challenge.seconds is None else f" ({clock_time(challenge.seconds)})"
    return feat_text(challenge.feat) + time


def to_share(attempt: Attempt, today: date) -> str:
    """It tells nothing of the cards, nor what par is."""
    deal = attempt.history.deal
    day = day_of(deal, today)
    title = f"deal of {day_text(day.isoformat())}" if day else deal.title.lower()
    heading = f"{deal.game.name}, {title if deal.number else 'a typed deck'}"
    if not attempt.counts:
        return heading
    mine = attempt.as_challenge
    standing = mine.feat.against(attempt.par) if attempt.par else "missed"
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


def cost_of_giving_up(attempt: Attempt, reckoning: Reckoning, name: str) -> str:
    history = attempt.history
    text = f"Your game of {name} is {progress(history)}."
    if reckoning.effect == "new":
        return f"{text} Giving it up counts as a loss."
    if reckoning.result:
        verb = "won" if reckoning.result.won else "lost"
        return f"{text} You have already {verb} this deal, and that result stands."
    kept = "" if history.deal.number else ", but the deck is kept nowhere else"
    return f"{text} Giving it up adds nothing to your statistics{kept}."


def cost_of_borrowing(reckoning: Reckoning, player: str) -> str:
    text = f"A game with {player}'s moves in it is left out of your statistics."
    if reckoning.result and reckoning.result.won:
        return f"{text} Your win of this deal stands."
    return f"{text} If you restart and win it yourself, that is a win with help."
