"""The page's side of the worker: what it is asked, and what happens when it fails."""

import json
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from game.app.ports import Worker
from game.app.timers import Timers
from game.rules.moves import Move, parse_move
from game.solver.answer import Findings, Verdict

START_WITHIN = 90  # seconds
ANSWER_WITHIN = 5  # a busy worker reports far more often than this
MOST_RESTARTS = 2
T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    name: str
    read: Callable[[dict[str, Any]], T]  # from the worker's JSON


HINT: Kind[tuple[Move | None, str]] = Kind(
    "hint", lambda answer: (answer["move"] and parse_move(answer["move"]), answer["reason"])
)
VERDICT: Kind[Verdict] = Kind("verdict", lambda answer: answer["verdict"])
REVIEW: Kind[Findings] = Kind(
    "review",
    lambda answer: Findings(
        answer["alive"], answer["dead"], tuple(map(parse_move, answer["line"]))
    ),
)
FIND: Kind[int] = Kind("find", lambda answer: answer["deal"])


class _Job(NamedTuple):
    number: int
    subject: str
    on_answer: Callable[[dict[str, Any]], None]
    on_failure: Callable[[], None]


class Jobs:
    """One job of each kind at a time. Asking again or cancelling drops the old job's answer."""

    def __init__(self, worker: Worker, timers: Timers) -> None:
        self._worker, self._timers = worker, timers
        self._is_started = self._is_up = False
        self._jobs: dict[str, _Job] = {}
        self._numbered = self._restarts = 0

    def ask(
        self,
        kind: Kind[T],
        subject: str,
        on_answer: Callable[[T], None],
        on_failure: Callable[[], None] = lambda: None,
    ) -> None:
        self._numbered += 1
        self._jobs[kind.name] = _Job(
            self._numbered, subject, lambda answer: on_answer(kind.read(answer)), on_failure
        )
        if not self._is_started:
            self._start()
        elif self._is_up:
            self._send(kind.name)
            if "watchdog" not in self._timers:
                self._timers.start("watchdog", ANSWER_WITHIN, self.replace_worker)

    def cancel(self, *kinds: Kind[Any]) -> None:
        for kind in kinds:
            if self._jobs.pop(kind.name, None) and self._is_up:
                self._worker.send(json.dumps({"kind": kind.name}))
        if self._is_up and not self._jobs:
            self._timers.cancel("watchdog")

    def receive(self, text: str) -> None:
        """An answer, or only a sign of life."""
        if not self._is_up:
            self._is_up = True
            for name in self._jobs:
                self._send(name)
        message = json.loads(text)
        job = self._jobs.get(message.get("kind"))
        self._timers.cancel("watchdog")
        if job and job.number == message["number"]:
            del self._jobs[message["kind"]]
            self._restarts = 0
            job.on_answer(message["answer"])
        if self._jobs:
            self._timers.start("watchdog", ANSWER_WITHIN, self.replace_worker)

    def replace_worker(self) -> None:
        """It has failed or fallen silent. After a few tries, every job fails."""
        self._worker.stop()
        self._timers.cancel("watchdog")
        self._is_started = self._is_up = False
        if self._jobs and self._restarts < MOST_RESTARTS:
            self._restarts += 1
            self._start()
            return
        failed, self._jobs, self._restarts = self._jobs, {}, 0
        for job in failed.values():
            job.on_failure()

    def _start(self) -> None:
        self._is_started = True
        self._worker.start()
        self._timers.start("watchdog", START_WITHIN, self.replace_worker)

    def _send(self, name: str) -> None:
        job = self._jobs[name]
        self._worker.send(json.dumps({"kind": name, "number": job.number, "subject": job.subject}))
