"""The worker's side: jobs that take turns in short slices, so that any can be cancelled."""

import json
import time
from collections.abc import Callable, Generator
from typing import Any

from game.coach.advice import Coach
from game.coach.sight import sight_of
from game.play.deal import Deal
from game.play.record import read_record
from game.play.winnable import random_below
from game.rules.catalogue import GAMES
from game.rules.shuffle import LAST_DEAL
from game.solver.review import in_slices, review

SLICE = 0.02  # seconds
REPORT_EVERY = 0.5  # a sign of life, for the page's watchdog
VERDICT_STEPS = 60_000
REVIEW_STEPS = 12_000  # for each position tried
FIND_STEPS = 10_000
Work = Generator[None, None, dict[str, Any]]


class JobRunner:
    def __init__(self) -> None:
        self._coach = Coach()
        self._reported = time.perf_counter()
        self._running: dict[str, tuple[int, Work]] = {}
        # The most urgent first.
        self._kinds: dict[str, Callable[[str], Work]] = {
            "hint": self._hint,
            "verdict": _verdict,
            "review": _review,
            "find": _find,
        }

    def receive(self, text: str) -> None:
        """Start a job in place of any of its kind; with no number, only cancel."""
        message = json.loads(text)
        self._running.pop(message["kind"], None)
        if "number" in message:
            work = self._kinds[message["kind"]](message["subject"])
            self._running[message["kind"]] = message["number"], work

    def work(self) -> str | None:
        """One slice. Returns any message for the page, or None if there is nothing to do."""
        kind = next((kind for kind in self._kinds if kind in self._running), None)
        if kind is None:
            return None
        (number, work), until = self._running[kind], time.perf_counter() + SLICE
        try:
            next(work)
            while time.perf_counter() < until:
                next(work)
        except StopIteration as end:
            del self._running[kind]
            return json.dumps({"kind": kind, "number": number, "answer": end.value})
        if until - self._reported < REPORT_EVERY:
            return ""
        self._reported = until
        return "{}"

    def _hint(self, record: str) -> Work:
        history = read_record(record)
        yield
        move, reason = self._coach.hint(sight_of(history.positions, history.moves))
        return {"move": move and str(move), "reason": reason}


def _verdict(record: str) -> Work:
    answer = yield from in_slices(read_record(record).position, VERDICT_STEPS)
    return {"verdict": answer.verdict}


def _review(record: str) -> Work:
    history = read_record(record)
    findings = yield from review(history.positions, history.moves, REVIEW_STEPS)
    return findings._asdict() | {"line": list(map(str, findings.line))}


def _find(game_id: str) -> Work:
    while True:
        deal = Deal.numbered(GAMES[game_id], 1 + random_below(LAST_DEAL))
        if (yield from in_slices(deal.start(), FIND_STEPS)).verdict == "winnable":
            return {"deal": deal.number}
        yield
