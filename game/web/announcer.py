"""What a screen reader is told."""

from pyscript import document

from game.view.table.speech import for_speech
from game.web.dom import Timer, by_id

AFTER = 30  # milliseconds, so that a move is drawn first
LINES_KEPT = 4


class Announcer:
    """Each announcement is a new line of a log, so none cuts off the one before."""

    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._timer = Timer(self._write)

    def say(self, text: str) -> None:
        if not self._waiting:
            self._timer.start(AFTER)
        self._waiting.append(text)

    def _write(self) -> None:
        log, texts, self._waiting = by_id("announcer"), self._waiting, []
        for text in texts:
            line = document.createElement("p")
            line.textContent = for_speech(text)
            log.append(line)
        while log.childElementCount > LINES_KEPT:
            log.firstChild.remove()
