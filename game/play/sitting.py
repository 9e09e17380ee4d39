"""One attempt at a deal: its moves, its clock and the help taken. This is what a save holds."""

import re

from game.play.fields import RecordError
from game.play.history import History
from game.play.record import read_deal, replay
from game.play.shelf import Entry, SaveError, field

HELP = ("undo", "hint", "retry")


class Sitting:
    def __init__(self, history: History, *, winnable: bool = False, daily: str = "") -> None:
        self.history = history
        self.winnable = winnable  # a win from the deal is known
        self.daily = daily  # the date on which this was the deal of the day
        self.seconds = 0.0
        self.help: set[str] = set()
        self.counts = not history.turns  # false if imported part-played, or once the coach plays

    @property
    def in_progress(self) -> bool:
        return bool(self.history.turns) and self.history.status == "playing"

    def entry(self) -> Entry:
        return {
            **self.history.deal.fields(),
            "turns": " ".join(self.history.turns),
            "done": self.history.turns_done,
            "seconds": int(self.seconds),
            "help": sorted(self.help),
            "counts": self.counts,
            "winnable": self.winnable,
            "daily": self.daily,
        }


def read_sitting(entry: Entry) -> Sitting:
    fields = {name: field(entry, name, str) for name in entry.keys() & {"game", "deal", "deck"}}
    turns = [turn.split("+") for turn in field(entry, "turns", str).split()]
    try:
        history = replay(read_deal(fields), turns)
    except RecordError as error:
        raise SaveError(str(error)) from None
    if field(entry, "done", int) > len(turns):
        raise SaveError("it has more turns done than recorded")
    history.turns_done = entry["done"]
    daily = field(entry, "daily", str)
    if not re.fullmatch(r"([0-9]{4}-[0-9]{2}-[0-9]{2})?", daily):
        raise SaveError('its "daily" is not a date')
    sitting = Sitting(history, winnable=field(entry, "winnable", bool), daily=daily)
    sitting.seconds = field(entry, "seconds", int)
    sitting.help = set(read_help(entry))
    sitting.counts = field(entry, "counts", bool)
    return sitting


def read_help(entry: Entry) -> tuple[str, ...]:
    kinds = field(entry, "help", list)
    if any(kind not in HELP for kind in kinds):
        raise SaveError('its "help" is damaged')
    return tuple(kinds)
