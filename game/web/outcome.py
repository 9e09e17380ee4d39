"""The end of a game: a celebration, or why it is lost and the way back."""

from collections.abc import Sequence

from game.rules import engine
from game.rules.moves import Move
from game.view.celebration import confetti_markup
from game.view.labels import clock_time, counted
from game.web.app import App
from game.web.dom import by_id
from game.web.table import LONGEST_SHOW


class Outcome:
    def __init__(self, app: App) -> None:
        self._app = app

    def show(self, moves: Sequence[Move]) -> None:
        """The dialog is not modal: the table can still be read, and Ctrl+Z still works."""
        sitting, dialog = self._app.sitting, by_id("outcome")
        history = sitting.history
        won = history.status == "won"
        if won:
            title = "You won!" if sitting.counts else "Won"
            text = f"{counted(history.move_count, 'move')} in {clock_time(sitting.seconds)}"
            if not sitting.counts:
                text += ". This game is left out of your statistics"
            elif not sitting.help:
                text += ", with no undo or hint"
        else:
            title, text = "No way on", engine.why_lost(history.position, history.legal) or ""
        if (score := history.first_pass_score) is not None:
            text += f". First pass: {score} of 48"
        by_id("outcome-title").textContent = title
        by_id("outcome-text").textContent = text + "."
        by_id("confetti").innerHTML = confetti_markup() if won and moves else ""
        dialog.className = history.status
        wait = min(LONGEST_SHOW, 110 * len(moves))  # for the last cards to land
        dialog.parentElement.style.setProperty("--wait", f"{wait}ms")
        dialog.show()
        by_id("outcome-title").focus()  # not a button, which a hurried Space would press
        self._app.bar.announce(f"{title} {text}")
