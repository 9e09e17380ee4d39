"""Progress in Learn. Each thing done is an entry of its own, so two tabs or a backup only add."""

from typing import NamedTuple

from game.rules.moves import MalformedMoveError, Move, parse_move
from game.store.entries import Entry, SaveError, Store, damaged, field
from game.store.results import Replay, all_replays

GAMES_EXAMINED = 10  # the latest. Mistakes once found stay for as long as their game's replay


def done(store: Store) -> set[str]:
    """Names such as `lesson:puss:bands`."""
    return {key.removeprefix("done:") for key in store.keys("done:")}


def is_done(store: Store, name: str) -> bool:
    return store.text(f"done:{name}") is not None


def mark_done(store: Store, name: str) -> None:
    if not is_done(store, name):
        store.write(f"done:{name}", {})


def has_progress_changed(store: Store) -> bool:
    return store.has_changed("done:", "faults:", "replay:")


class Fault(NamedTuple):
    """A move that the review marks down."""

    move_index: int
    better: Move
    risk: int  # as in its grade
    lost_the_game: bool


class Mistake(NamedTuple):
    game_name: str  # of the replay: GAME:DEAL
    replay: Replay
    fault: Fault

    @property
    def name(self) -> str:
        return f"mistake:{self.game_name}:{self.replay.at}:{self.fault.move_index}"


def read_faults(entry: Entry) -> tuple[int, list[Fault]]:
    """With the time of the replay that they were found in."""
    try:
        faults = [
            Fault(
                field(each, "move", int),
                parse_move(field(each, "better", str)),
                field(each, "risk", int),
                field(each, "lost", bool),
            )
            for each in field(entry, "faults", list)
        ]
    except (AttributeError, MalformedMoveError, SaveError):
        raise damaged("faults") from None
    return field(entry, "at", int), faults


def _latest_replays(store: Store) -> list[tuple[str, Replay]]:
    return sorted(all_replays(store).items(), key=lambda each: (-each[1].at, each[0]))


def _faults_in(store: Store, name: str, replay: Replay) -> list[Fault] | None:
    """None if that game has not been examined."""
    found = store.read(f"faults:{name}", read_faults)
    return found[1] if found and found[0] == replay.at else None


def unexamined(store: Store) -> list[tuple[str, Replay]]:
    latest = _latest_replays(store)[:GAMES_EXAMINED]
    return [(name, replay) for name, replay in latest if _faults_in(store, name, replay) is None]


def mistakes(store: Store) -> list[Mistake]:
    """Solved or not, from the latest game back."""
    return [
        Mistake(name, replay, fault)
        for name, replay in _latest_replays(store)
        for fault in _faults_in(store, name, replay) or ()
    ]


def keep_faults(store: Store, name: str, replay: Replay, faults: list[Fault]) -> None:
    entries = [
        {"move": index, "better": str(better), "risk": risk, "lost": lost_the_game}
        for index, better, risk, lost_the_game in faults
    ]
    store.write(f"faults:{name}", {"at": replay.at, "faults": entries})
    _forget_those_of_old_games(store)


def _forget_those_of_old_games(store: Store) -> None:
    for key in store.keys("faults:"):
        if store.text(f"replay:{key.removeprefix('faults:')}") is None:
            store.remove(key)
    current = {f"done:{each.name}" for each in mistakes(store)}
    for key in set(store.keys("done:mistake:")) - current:
        store.remove(key)
