"""The worker's side: jobs that take turns in short slices, so that any can be cancelled."""

import json
import time
import traceback
from typing import NamedTuple, get_args

from game.app.jobs.kinds import Json
from game.app.jobs.tasks import AnyJob, Tasks
from game.solver.work import Work

SLICE = 0.02  # seconds
REPORT_EVERY = 0.3  # the parts found so far, or just a sign of life for the page's watchdog
KINDS: dict[str, type[AnyJob]] = {job.kind: job for job in get_args(AnyJob)}  # most urgent first


class _Running(NamedTuple):
    number: int
    work: Work[Json]
    parts: list[Json]  # not yet reported


class JobRunner:
    def __init__(self) -> None:
        self._tasks = Tasks()
        self._reported = time.perf_counter()
        self._running: dict[str, _Running] = {}

    def receive(self, text: str) -> None:
        """Start a job in place of any of its kind. With no number, only cancel."""
        message = json.loads(text)
        kind = message["kind"]
        self._running.pop(kind, None)
        if "number" in message:
            parts: list[Json] = []
            work = self._tasks.do(KINDS[kind](**message["fields"]), parts.append)
            self._running[kind] = _Running(message["number"], work, parts)

    def work(self) -> str | None:
        """One slice. Returns any message for the page, or None if there is nothing to do."""
        kind = next((kind for kind in KINDS if kind in self._running), None)
        if kind is None:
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
        except Exception:  # a fault in one job must not stop the others
            traceback.print_exc()
            del self._running[kind]
            return json.dumps(message | {"failed": True})
        if until - self._reported < REPORT_EVERY:
            return ""
        self._reported, text = until, json.dumps(message)
        job.parts.clear()
        return text
