"""Progress in Learn. Each thing done is an entry of its own, so two tabs or a backup only add."""

from typing import NamedTuple

from game.reasons.grades import MARKED_DOWN, Grade, Name, Review
from game.rules.moves import MalformedMoveError, Move, parse_move
from game.store.entries import Entry, SaveError, Store, damaged, field
from game.store.results import Replay, latest_replays


def done(store: Store) -> set[str]:
    """Names such as `lesson:puss:bands`."""
    return {key.removeprefix("done:") for key in store.keys("done:")}


def is_done(store: Store, name: str) -> bool:
    return store.text(f"done:{name}") is not None


def mark_done(store: Store, name: str) -> None:
    if not is_done(store, name):
        store.write(f"done:{name}", {})


def has_progress_changed(store: Store) -> bool:
    return store.has_changed("done:", "begun:", "faults:", "replay:")


def place_in(store: Store, series: str) -> str:
    """The name of the puzzle or mistake at which that series was left, or ""."""
    return store.read(f"place:{series}", lambda entry: field(entry, "name", str)) or ""


def keep_place(store: Store, series: str, name: str) -> None:
    store.write(f"place:{series}", {"name": name})


def how_far_with(store: Store, name: str) -> str:
    """The help taken and the moves made in an unsolved puzzle or mistake, as in a bookmark."""
    return store.read(f"begun:{name}", lambda entry: field(entry, "how_far", str)) or ""


def keep_how_far(store: Store, name: str, how_far: str) -> None:
    if how_far and not is_done(store, name):
        store.write(f"begun:{name}", {"how_far": how_far})
    elif store.text(f"begun:{name}") is not None:
        store.remove(f"begun:{name}")


class Fault(NamedTuple):
    """A move that the review marks down, with all that is needed to judge another in its place."""

    move_index: int
    better: Move
    risk: int  # as in its grade
    threw_a_win_away: bool  # which the better move keeps
    grade_name: Name

    @classmethod
    def found_in(cls, review: Review, index: int) -> "Fault":
        grade = review.grades[index]
        assert grade.better is not None
        return cls(
            index, grade.better, int(grade.risk), index == review.summary.mistake, grade.name
        )

    @property
    def grade(self) -> Grade:
        return Grade(self.grade_name, self.better, risk=self.risk)


def faults_of(review: Review) -> list[Fault]:
    """The moments of a game that can be tried again, the worst first."""
    worst = (index for index in review.summary.worst if index in review.moments)
    return [Fault.found_in(review, index) for index in worst]


def mistake_name(game_name: str, replay: Replay, move_index: int) -> str:
    return f"mistake:{game_name}:{replay.at}:{move_index}"


class Mistake(NamedTuple):
    game_name: str  # of the replay: GAME:DEAL
    replay: Replay
    fault: Fault

    @property
    def name(self) -> str:
        return mistake_name(self.game_name, self.replay, self.fault.move_index)


def read_faults(entry: Entry) -> tuple[int, list[Fault]]:
    """With the time of the replay that they were found in."""
    try:
        faults = [_read_fault(each) for each in field(entry, "faults", list)]
    except (AttributeError, MalformedMoveError, SaveError):
        raise damaged("faults") from None
    return field(entry, "at", int), faults


def _read_fault(entry: Entry) -> Fault:
    risk, is_lost = field(entry, "risk", int), field(entry, "lost", bool)
    by_its_harm: Name = "blunder" if is_lost else "mistake" if risk else "inaccuracy"
    name = next((each for each in MARKED_DOWN if each == entry.get("grade")), by_its_harm)
    better = parse_move(field(entry, "better", str))
    return Fault(field(entry, "move", int), better, risk, is_lost, name)


def faults_in(store: Store, name: str, replay: Replay) -> list[Fault] | None:
    """None if that game has not been examined."""
    found = store.read(f"faults:{name}", read_faults)
    return found[1] if found and found[0] == replay.at else None


def mistakes(store: Store) -> list[Mistake]:
    """Solved or not, from the latest game back."""
    return [
        Mistake(name, replay, fault)
        for name, replay in latest_replays(store)
        for fault in faults_in(store, name, replay) or ()
    ]


def keep_faults(store: Store, name: str, replay: Replay, faults: list[Fault]) -> None:
    entries = [
        {"move": index, "better": str(better), "risk": risk, "lost": lost, "grade": grade}
        for index, better, risk, lost, grade in faults
    ]
    store.write(f"faults:{name}", {"at": replay.at, "faults": entries})
    _forget_those_of_old_games(store)


def _forget_those_of_old_games(store: Store) -> None:
    for key in store.keys("faults:"):
        if store.text(f"replay:{key.removeprefix('faults:')}") is None:
            store.remove(key)
    kept = tuple(f"mistake:{name}:{replay.at}:" for name, replay in latest_replays(store))
    for key in (*store.keys("done:mistake:"), *store.keys("begun:mistake:")):
        if not key.partition(":")[2].startswith(kept):
            store.remove(key)
