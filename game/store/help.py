"""The help taken on a deal that has no result yet. It outlasts the attempt that took it."""

from datetime import date

from game.play.deal import Deal
from game.play.winnable import is_of_this_round
from game.store.entries import Entry, Store, field, optional_field
from game.store.saves import read_help

Taken = set[tuple[str, int]]  # kinds of help, each with a time at which it was taken


def read_taken(entry: Entry) -> Taken:
    """Earlier releases stored only `at`, and a tab of one may still add a kind with no time."""
    latest, times = field(entry, "at", int), optional_field(entry, "times", dict) or {}
    taken = set()
    for kind in read_help(entry):
        for at in optional_field(times, kind, list) or [latest]:
            taken.add((kind, field({"times": at}, "times", int)))
    return taken


def write_taken(taken: Taken) -> Entry:
    times: dict[str, list[int]] = {}
    for kind, at in sorted(taken):
        times.setdefault(kind, []).append(at)
    return {"help": list(times), "at": max(at for _kind, at in taken), "times": times}


def _taken_on(store: Store, deal: Deal) -> Taken:
    return store.read(f"help:{deal.name}", read_taken) or set()


def help_on(store: Store, deal: Deal, day: date | None) -> set[str]:
    """For the deal of a `day`, help from its earlier rounds is forgotten."""
    return {kind for kind, at in _taken_on(store, deal) if is_of_this_round(at, day)}


def add_help(store: Store, deal: Deal, kind: str, today: date, now: int) -> None:
    """Earlier times are kept, as a restore may bring a win that came between them and now."""
    if kind not in help_on(store, deal, today):
        store.write(f"help:{deal.name}", write_taken(_taken_on(store, deal) | {(kind, now)}))
