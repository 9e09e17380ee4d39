"""The reviews of stored games. Each is made once, and all that it gives is entered here."""

from contextlib import suppress

from game.play.errors import RecordError
from game.play.performance import Performance
from game.play.record import read_record
from game.reasons.grades import GRADING, Review
from game.store import progress
from game.store.entries import StorageError, Store, decode, encode
from game.store.results import Replay, enter_mistakes, enter_par, latest_replays

GAMES_REVIEWED = 10  # the latest. An older game is reviewed only when the player asks


def next_to_review(store: Store, but: set[str]) -> str | None:
    """The link of the latest game that the statistics or Learn are waiting for."""
    for age, (name, replay) in enumerate(latest_replays(store)):
        is_unexamined = age < GAMES_REVIEWED and progress.faults_in(store, name, replay) is None
        if (replay.is_uncounted or is_unexamined) and replay.link not in but:
            with suppress(RecordError):
                read_record(replay.link)
                return replay.link
    return None


def replays_of(store: Store, link: str) -> list[tuple[str, Replay]]:
    """Empty for a game that is under way, or is only being looked at."""
    return [(name, replay) for name, replay in latest_replays(store) if replay.link == link]


def enter_review(store: Store, link: str, review: Review, par: Performance | None) -> None:
    for name, replay in replays_of(store, link):
        if replay.is_uncounted:
            if par:  # for a game that was given up before its par was known
                enter_par(store, name, par)
            enter_mistakes(store, name, replay, review.mistakes)
        progress.keep_faults(store, name, replay, progress.faults_of(review))
        _keep(store, name, replay, review)


def _keep(store: Store, name: str, replay: Replay, review: Review) -> None:
    """It can be made again, so one that does not fit is no loss to tell the player of."""
    latest = {f"review:{each}" for each, _ in latest_replays(store)[:GAMES_REVIEWED]}
    for key in set(store.keys("review:")) - latest:
        store.remove(key)
    entry = {"at": replay.at, "grading": GRADING, "review": review.as_json()}
    with suppress(StorageError):
        store.write_all({f"review:{name}": encode(entry)})


def kept_review(store: Store, link: str) -> Review | None:
    """None too if it is damaged, or was graded by other rules."""
    for name, replay in replays_of(store, link):
        with suppress(AttributeError, KeyError, TypeError, ValueError):
            entry = decode(store.stored(f"review:{name}") or "")
            if (entry["at"], entry["grading"]) == (replay.at, GRADING):
                return Review.from_json(entry["review"])
    return None
