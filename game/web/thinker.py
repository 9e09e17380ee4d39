"""The page's side of the worker that runs the solver and the coach."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple

from game.web.app import App
from game.web.dom import Event, Timer, listen, window

START_WITHIN = 90_000  # milliseconds
ANSWER_WITHIN = 5_000  # a busy worker reports far more often than this
MOST_RESTARTS = 2


class Job(NamedTuple):
    number: int
    subject: str
    on_answer: Callable[[dict[str, Any]], None]


class Thinker:
    """One job of each kind at a time. Asking again or cancelling drops the old job's answer."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._worker: Any = None
        self._is_up = False
        self._jobs: dict[str, Job] = {}
        self._numbered = self._restarts = 0
        self._watchdog = Timer(self._restart)

    def ask(self, kind: str, subject: str, on_answer: Callable[[dict[str, Any]], None]) -> None:
        self._numbered += 1
        was_idle = not self._jobs
        self._jobs[kind] = Job(self._numbered, subject, on_answer)
        if self._worker is None:
            self._start()
        elif self._is_up:
            self._send(kind)
            if was_idle:
                self._watchdog.start(ANSWER_WITHIN)

    def cancel(self, kind: str) -> None:
        if self._jobs.pop(kind, None) and self._is_up:
            self._worker.postMessage(json.dumps({"kind": kind}))

    def _start(self) -> None:
        self._worker, self._is_up = window.patience.startWorker("think"), False
        listen(self._worker, "message", self._on_message)
        listen(self._worker, "error", self._on_error)
        self._watchdog.start(START_WITHIN)

    def _send(self, kind: str) -> None:
        job = self._jobs[kind]
        self._worker.postMessage(
            json.dumps({"kind": kind, "number": job.number, "subject": job.subject})
        )

    def _on_message(self, event: Event) -> None:
        if event.target != self._worker:
            return
        self._watchdog.start(ANSWER_WITHIN)
        if not self._is_up:
            self._is_up = True
            for kind in self._jobs:
                self._send(kind)
        message = json.loads(event.data)
        job = self._jobs.get(message.get("kind"))
        if job and job.number == message["number"]:
            del self._jobs[message["kind"]]
            self._restarts = 0
            job.on_answer(message["answer"])

    def _on_error(self, event: Event) -> None:
        event.preventDefault()
        if event.target == self._worker:
            self._restart(failed=True)

    def _restart(self, *, failed: bool = False) -> None:
        if self._worker is None or not (self._jobs or failed or not self._is_up):
            return
        self._worker.terminate()
        self._worker, self._is_up = None, False
        if self._jobs and self._restarts < MOST_RESTARTS:
            self._restarts += 1
            self._start()
            return
        if self._jobs.keys() - {"find"}:
            self._app.bar.say(
                "The coach could not start. You can play on, and ask again.", tone="refusal"
            )
        self._jobs.clear()
        self._restarts = 0
