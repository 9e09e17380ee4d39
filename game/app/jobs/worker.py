"""The worker's side: jobs that take turns in short slices, so that any can be cancelled."""

import json
import time
from typing import Any, NamedTuple

from game.app.jobs.tasks import Tasks
from game.solver.work import Work

SLICE = 0.02  # seconds
REPORT_EVERY = 0.3  # the parts found so far, or just a sign of life for the page's watchdog
MOST_URGENT_FIRST = (
    "hint",
    "trial",
    "verdict",
    "hindsight",
    "review",
    "par",
    "estimate",
    "appraisal",
    "find",
)


class _Job(NamedTuple):
    number: int
    work: Work[Any]
    parts: list[object]  # not yet reported


class JobRunner:
    def __init__(self) -> None:
        self._tasks = Tasks(report=lambda part: self._running[self._kind].parts.append(part))
        self._reported = time.perf_counter()
        self._running: dict[str, _Job] = {}
        self._kind = ""  # of the job that is being worked on

    def receive(self, text: str) -> None:
        """Start a job in place of any of its kind; with no number, only cancel."""
        message = json.loads(text)
        self._running.pop(message["kind"], None)
        if "number" in message:
            work = getattr(self._tasks, message["kind"])(**message["subject"])
            self._running[message["kind"]] = _Job(message["number"], work, [])

    def work(self) -> str | None:
        """One slice. Returns any message for the page, or None if there is nothing to do."""
        kind = self._kind = next((kind for kind in MOST_URGENT_FIRST if kind in self._running), "")
        if not kind:
            return None
        job, until = self._running[kind], time.perf_counter() + SLICE
        message = {"kind": kind, "number": job.number, "parts": job.parts}
        try:
            next(job.work)
            while time.perf_counter() < until:
                next(job.work)
        except StopIteration as end:
            del self._running[kind]
            return json.dumps(message | {"answer": end.value})
        if until - self._reported < REPORT_EVERY:
            return ""
        self._reported, text = until, json.dumps(message)
        job.parts.clear()
        return text
