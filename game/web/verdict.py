"""Can this still be won?"""

from collections.abc import Sequence
from typing import Any

from game.play.record import write_link
from game.rules.moves import Move
from game.solver.proof import explain, find_jam
from game.web.app import App
from game.web.bar import Action
from game.web.dom import Text, document

PATIENCE = 400  # this proof runs on the page's own thread
_WORDS = {"winnable": "yes", "lost": "no", "unknown": "not known"}
_SENTENCES = {
    "winnable": "Yes, this can still be won",
    "lost": "No, this can no longer be won",
    "unknown": "Not known: the solver found neither a win nor a proof of loss",
}


class Verdict:
    def __init__(self, app: App) -> None:
        self._app = app
        self._badge = Text("verdict")
        self._was_asked = False
        app.on_change.append(self._on_change)

    def ask(self) -> None:
        self._app.cancel()
        if not self._report_jam():
            self._was_asked = True
            self._app.bar.say("The solver is looking at every card", tone="busy")
            self._solve()

    def check(self) -> None:
        """Unasked: speak up if the face-up cards prove a loss, and keep the badge current."""
        app = self._app
        if app.history.status != "playing" or app.reviewed or self._was_asked:
            return
        quiet = app.bar.message or document.body.dataset.mode != "play"
        jammed = not quiet and self._report_jam()
        if not app.settings["always_verdict"]:
            app.features.thinker.cancel("verdict")
            self._badge.set("")
        elif jammed:
            self._badge.set("Still winnable: no")
        else:
            self._badge.set("Still winnable: …")
            self._solve()

    def _report_jam(self) -> bool:
        history = self._app.history
        jam = find_jam(history.position, PATIENCE)
        if jam:
            way_out = (
                Action("Undo", "undo") if history.turns_done else Action("New deal", "new-deal")
            )
            why = explain(history.position, jam)
            self._app.bar.say(f"This cannot be won. {why}.", way_out, tone="refusal")
        return bool(jam)

    def _solve(self) -> None:
        record = write_link(self._app.history, with_moves=True)
        self._app.features.thinker.ask("verdict", record, self._show)

    def _show(self, answer: dict[str, Any]) -> None:
        app = self._app
        if app.history.status == "playing":
            app.note_help()
        if app.settings["always_verdict"]:
            self._badge.set(f"Still winnable: {_WORDS[answer['verdict']]}")
        if self._was_asked and not app.reviewed:
            actions = [Action("Review", "review")] if answer["verdict"] == "lost" else []
            app.bar.say(
                f"{_SENTENCES[answer['verdict']]}. This answer looks at hidden cards.", *actions
            )
        self._was_asked = False

    def _on_change(self, _: Sequence[Move]) -> None:
        self._was_asked = False
        self._badge.set("")
        self._app.features.thinker.cancel("verdict")
