"""The page's side of the worker: sending it jobs, and what happens when it fails."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from game.app.jobs.kinds import Job, Part, Result, Subject
from game.app.jobs.timers import Timers
from game.app.ports import Worker

START_WITHIN = 90  # seconds
ANSWER_WITHIN = 5  # a busy worker reports far more often than this
MOST_RESTARTS = 2


class _Asked(NamedTuple):
    number: int  # tells its answer from that of an earlier job of the same kind
    job: Job[Any, Any]
    on_answer: Callable[[Any], None]
    on_failure: Callable[[], object]
    on_part: Callable[[Any], None]


class Jobs:
    """One job of each kind at a time. Asking again or cancelling drops the old job's answer."""

    def __init__(self, worker: Worker, timers: Timers) -> None:
        self._worker, self._timers = worker, timers
        self._is_started = self._is_up = False
        self._asked: dict[str, _Asked] = {}
        self._last_number = self._restarts = 0
        self.could_not_start = False  # at the latest failure. Else it was at work when it failed

    def ask(
        self,
        job: Job[Result, Part],
        on_answer: Callable[[Result], None],
        on_failure: Callable[[], object] = lambda: None,
        on_part: Callable[[Part], None] = lambda part: None,
    ) -> None:
        self._last_number += 1
        self._asked[job.kind] = _Asked(self._last_number, job, on_answer, on_failure, on_part)
        if not self._is_started:
            self._start()
        elif self._is_up:
            self._send(job.kind)
            if "watchdog" not in self._timers:
                self._timers.start("watchdog", ANSWER_WITHIN, self.replace_worker)

    def is_running(self, kind: type[Job[Any, Any]]) -> bool:
        """A job that was asked for, is not running and has not answered, has failed."""
        return kind.kind in self._asked

    def cancel(self, kind: type[Job[Any, Any]]) -> None:
        if self._asked.pop(kind.kind, None) and self._is_up:
            self._worker.send(json.dumps({"kind": kind.kind}))
            if not self._asked:
                self._timers.cancel("watchdog")

    def cancel_all(self, subject: Subject) -> None:
        for asked in list(self._asked.values()):
            if asked.job.is_about == subject:
                self.cancel(type(asked.job))

    def receive(self, text: str) -> None:
        """An answer, some parts of one, a failure, or only a sign of life."""
        if not self._is_up:
            self._is_up = True
            for kind in self._asked:
                self._send(kind)
        message = json.loads(text)
        asked = self._asked.get(message.get("kind"))
        self._timers.cancel("watchdog")
        if asked and asked.number == message["number"]:
            for part in message["parts"]:
                asked.on_part(asked.job.read_part(part))
            if "answer" in message:
                del self._asked[asked.job.kind]
                self._restarts = 0
                asked.on_answer(asked.job.read(message["answer"]))
            elif "failed" in message:
                del self._asked[asked.job.kind]
                self.could_not_start = False
                asked.on_failure()
        if self._asked:
            self._timers.start("watchdog", ANSWER_WITHIN, self.replace_worker)

    def replace_worker(self) -> None:
        """It has failed or fallen silent. After a few tries, every job fails."""
        self._worker.stop()
        self._timers.cancel("watchdog")
        self.could_not_start = not self._is_up
        self._is_started = self._is_up = False
        if self._asked and self._restarts < MOST_RESTARTS:
            self._restarts += 1
            self._start()
            return
        failed, self._asked, self._restarts = self._asked, {}, 0
        for asked in failed.values():
            asked.on_failure()

    def _start(self) -> None:
        self._is_started = True
        self._worker.start()
        self._timers.start("watchdog", START_WITHIN, self.replace_worker)

    def _send(self, kind: str) -> None:
        asked = self._asked[kind]
        message = {"kind": kind, "number": asked.number, "fields": vars(asked.job)}
        self._worker.send(json.dumps(message))
