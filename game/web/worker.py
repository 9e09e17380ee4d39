"""What the PyScript worker exports. The page hands in jobs, and keeps asking for a report."""

import asyncio

from game.app.jobs.worker import JobRunner

__export__ = ["receive", "next_report"]

_jobs = JobRunner()
_messages: asyncio.Queue[str] = asyncio.Queue()


def receive(text: str) -> None:
    _messages.put_nowait(text)


async def next_report() -> str:
    """Works until there is something to tell the page. Any error reaches the page this way too."""
    while True:
        while not _messages.empty():
            _jobs.receive(_messages.get_nowait())
        report = _jobs.work()
        if report:
            return report
        if report is None:
            _jobs.receive(await _messages.get())
        else:
            await asyncio.sleep(0)  # lets a new job in, or a cancellation
