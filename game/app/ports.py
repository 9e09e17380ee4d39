"""All that the application needs from outside. game/web has the browser's; tests have their own."""

from datetime import date, datetime
from typing import NamedTuple, Protocol

from game.store.entries import Storage


class Clock(Protocol):
    def elapsed(self) -> float:
        """Seconds since some fixed moment. It never runs backwards."""

    def now(self) -> datetime:
        """In the player's time zone."""

    def date_at(self, timestamp: int) -> date:
        """By the player's clock as it was then, in summer time or not."""

    def first_weekday(self) -> int:
        """Of a calendar where the player is. Monday is 0."""

    def wake_in(self, seconds: float) -> None:
        """Send the command `Wake` then, in place of any that was asked for before."""


class Worker(Protocol):
    """Runs game.app.jobs.worker, and reports by the commands `WorkerSaid` and `WorkerFailed`."""

    def start(self) -> None: ...
    def send(self, text: str) -> None: ...
    def stop(self) -> None: ...


class Ports(NamedTuple):
    storage: Storage  # shared by all tabs
    tab_storage: Storage  # this tab's alone; it outlasts a reload
    clock: Clock
    worker: Worker
    address: str  # of the page, for links to it
