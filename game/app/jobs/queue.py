"""The page's side of the worker: what it is asked, and what happens when it fails."""

import json
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from game.app.jobs.timers import Timers
from game.app.ports import Worker
from game.coach.grades import Grade, Summary
from game.play.history import History
from game.play.performance import Performance, parse_performance
from game.play.record import write_link
from game.rules.moves import Move, parse_move
from game.solver.answer import Findings, Verdict

START_WITHIN = 90  # seconds
ANSWER_WITHIN = 5  # a busy worker reports far more often than this
MOST_RESTARTS = 2
T = TypeVar("T")


class Kind(NamedTuple, Generic[T]):
    name: str  # of a method of game.app.tasks.Tasks, whose arguments are the job's subject
    read: Callable[[Any], T]  # from the worker's JSON


class Advice(NamedTuple):
    move: Move | None
    reason: str
    ratings: dict[str, str]


HINT: Kind[Advice] = Kind(
    "hint",
    lambda answer: Advice(**answer)._replace(move=answer["move"] and parse_move(answer["move"])),
)
VERDICT: Kind[Verdict] = Kind("verdict", lambda answer: answer)
REVIEW = Kind("review", Summary.from_json)  # its parts are the grades, each with its index
TRIAL = Kind("trial", Grade.from_json)
HINDSIGHT: Kind[Findings] = Kind(
    "hindsight",
    lambda answer: Findings(**answer)._replace(line=tuple(map(parse_move, answer["line"]))),
)
PAR = Kind("par", parse_performance)
APPRAISAL: Kind[tuple[int, Performance | None]] = Kind(
    "appraisal", lambda answer: (answer[0], parse_performance(answer[1]))
)
FIND: Kind[int | None] = Kind("find", lambda answer: answer)
ESTIMATE: Kind[None] = Kind("estimate", lambda answer: None)


class _Job(NamedTuple):
    number: int
    subject: dict[str, object]
    on_answer: Callable[[Any], None]
    on_failure: Callable[[], None]
    on_parts: Callable[[list[Any]], None]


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
        subject: dict[str, object],
        on_answer: Callable[[T], None],
        on_failure: Callable[[], None] = lambda: None,
        on_parts: Callable[[list[Any]], None] = lambda parts: None,
    ) -> None:
        self._numbered += 1
        self._jobs[kind.name] = _Job(
            self._numbered,
            subject,
            lambda answer: on_answer(kind.read(answer)),
            on_failure,
            on_parts,
        )
        if not self._is_started:
            self._start()
        elif self._is_up:
            self._send(kind.name)
            if "watchdog" not in self._timers:
                self._timers.start("watchdog", ANSWER_WITHIN, self.replace_worker)

    def __contains__(self, kind: Kind[Any]) -> bool:
        return kind.name in self._jobs

    def cancel(self, *kinds: Kind[Any]) -> None:
        for kind in kinds:
            if self._jobs.pop(kind.name, None) and self._is_up:
                self._worker.send(json.dumps({"kind": kind.name}))
        if self._is_up and not self._jobs:
            self._timers.cancel("watchdog")

    def receive(self, text: str) -> None:
        """An answer, some parts of one, or only a sign of life."""
        if not self._is_up:
            self._is_up = True
            for name in self._jobs:
                self._send(name)
        message = json.loads(text)
        job = self._jobs.get(message.get("kind"))
        self._timers.cancel("watchdog")
        if job and job.number == message["number"]:
            if message["parts"]:
                job.on_parts(message["parts"])
            if "answer" in message:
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


def about(history: History, **more: object) -> dict[str, object]:
    """The subject of a job on this game as it stands."""
    return {"record": write_link(history, with_moves=True), **more}
