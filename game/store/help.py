"""The help taken on a deal that has no result yet. It outlasts the attempt that took it."""

from datetime import date

from game.play.deal import Deal
from game.play.winnable import is_of_this_round
from game.store.entries import Entry, Store, field
from game.store.saves import read_help


def read_taken(entry: Entry) -> tuple[set[str], int]:
    return set(read_help(entry)), field(entry, "at", int)


def help_on(store: Store, deal: Deal, day: date | None) -> set[str]:
    """For the deal of a `day`, help from its earlier rounds is forgotten."""
    kinds, at = store.read(f"help:{deal.name}", read_taken) or (set(), 0)
    return kinds if is_of_this_round(at, day) else set()


def add_help(store: Store, deal: Deal, kind: str, today: date, now: int) -> None:
    if kind not in (kinds := help_on(store, deal, today)):
        store.write(f"help:{deal.name}", {"help": sorted({*kinds, kind}), "at": now})
