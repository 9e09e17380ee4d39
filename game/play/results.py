"""Finished games: one result for each game and deal, and the moves of the latest few."""

from typing import NamedTuple

from game.play.history import History
from game.play.record import write_link
from game.play.shelf import Entry, Shelf, field
from game.play.sitting import Sitting, read_help
from game.rules.catalogue import Game

REPLAYS_KEPT = 50


class Result(NamedTuple):
    won: bool
    moves: int
    seconds: int
    help: tuple[str, ...]
    score: int | None  # Puss's first pass
    at: int  # seconds since 1970

    def replaces(self, old: "Result | None") -> bool:
        return old is None or (self.won and not old.won)


class Replay(NamedTuple):
    link: str
    at: int


def read_result(entry: Entry) -> Result:
    return Result(
        field(entry, "won", bool),
        field(entry, "moves", int),
        field(entry, "seconds", int),
        read_help(entry),
        None if entry.get("score") is None else field(entry, "score", int),
        field(entry, "at", int),
    )


def read_replay(entry: Entry) -> Replay:
    return Replay(field(entry, "link", str), field(entry, "at", int))


def record_result(shelf: Shelf, sitting: Sitting, now: int) -> None:
    """Enter a game that has ended, or is being given up. Entering it again changes nothing."""
    history = sitting.history
    if not sitting.counts or not history.turns:
        return
    name, won = f"{history.deal.game.id}:{history.deal.key}", history.status == "won"
    if won and sitting.daily:
        shelf.write(f"daily:{history.deal.game.id}:{sitting.daily}", {})
    old = shelf.read(f"result:{name}", read_result)
    help_taken = tuple(sorted(sitting.help | ({"retry"} if old else set())))
    result = Result(won, history.move_count, int(sitting.seconds), help_taken, _score(history), now)
    if result.replaces(old):
        shelf.write(f"result:{name}", result._asdict())
        shelf.write(f"replay:{name}", Replay(write_link(history, with_moves=True), now)._asdict())
        forget_old_replays(shelf)


def _score(history: History) -> int | None:
    """A first pass that was given up half-way has no score."""
    position = history.position
    finished = position.redeals_used or not position.piles["stock"]
    return history.first_pass_score if finished else None


def forget_old_replays(shelf: Shelf) -> None:
    replays = shelf.read_all("replay:", read_replay)
    for name in sorted(replays, key=lambda name: replays[name].at)[:-REPLAYS_KEPT]:
        shelf.remove(f"replay:{name}")


def results_of(shelf: Shelf, game: Game) -> dict[str, Result]:
    """By deal key, oldest first."""
    results = shelf.read_all(f"result:{game.id}:", read_result)
    return dict(sorted(results.items(), key=lambda item: item[1].at))
