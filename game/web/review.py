"""Stepping through a game, to see where it was lost and what would have won."""

from collections.abc import Sequence
from typing import Any

from game.play.history import History
from game.play.record import replay, write_link
from game.play.sitting import Sitting
from game.rules.moves import Move, parse_move
from game.view.review_text import Findings, describe_step, track_colours
from game.web import links
from game.web.app import App
from game.web.dom import by_id, listen


class Review:
    _line: History

    def __init__(self, app: App) -> None:
        self._app = app
        self._index = 0
        self._findings: Findings | None = None
        self._own_moves = 0  # the rest of the line is the solver's
        self._win: tuple[Move, ...] = ()  # from the last position known to be winnable
        self._is_open = self._is_current = self._has_moved = self._wants_win = False
        self._slider = by_id("review-slider")
        listen(self._slider, "input", lambda _: self._step_to(int(self._slider.value)))
        app.on_change.insert(0, self._on_change)

    def control(self, action: str) -> None:
        findings = self._findings
        if action in ("back", "forward"):
            self._step_to(self._index + (1 if action == "forward" else -1))
        elif action == "turning-point":
            self._step_to(max(0, findings.alive) if findings else self._index)
        elif action == "line":
            self._show_win()
        elif action == "play-on":
            self._play_on()
        elif action == "close":
            self._app.changed(save=False)
        else:
            self.open(self._app.history)

    def open(self, history: History) -> None:
        app = self._app
        app.features.watch.stop()
        self._close()
        self._line, self._own_moves, self._findings = history, history.move_count, None
        self._is_open, self._is_current, self._has_moved = True, history is app.history, False
        if history.deal == app.history.deal and app.history.status == "playing":
            app.note_help()
        by_id("outcome").close()
        app.clock.run_for(None)
        app.bar.set_mode("review")
        self._show(history.move_count)
        self._slider.focus()
        app.features.thinker.ask("review", write_link(history, with_moves=True), self._on_findings)

    def _on_findings(self, answer: dict[str, Any]) -> None:
        self._win = tuple(map(parse_move, answer["line"]))
        self._findings = Findings(answer["alive"], answer["dead"], next(iter(self._win), None))
        self._show(self._index if self._has_moved else max(0, answer["alive"]))
        if self._wants_win:
            self._show_win()

    def _step_to(self, index: int) -> None:
        self._has_moved = True
        self._show(min(max(0, index), self._line.move_count))

    def _show(self, index: int) -> None:
        app, line, findings = self._app, self._line, self._findings
        self._index, app.selection = index, None
        app.reviewed = line.positions[index]
        text, app.suggested = describe_step(line, index, findings, self._own_moves)
        app.draw()
        app.bar.show_line(line.deal, index)
        app.bar.say(text, tone="" if findings else "busy")
        self._slider.max, self._slider.value = line.move_count, index
        self._slider.style.setProperty("--track", track_colours(findings, line.move_count))

    def _first_moves(self, count: int) -> History:
        return replay(self._line.deal, [[str(move)] for move in self._line.moves[:count]])

    def _show_win(self) -> None:
        """The player's moves for as long as they could win, and the solver's from there."""
        findings = self._findings
        if findings is None:
            self._wants_win = True
            self._app.bar.say("The solver is looking for a win", tone="busy")
        elif findings.dead == 0:
            self._app.bar.say("There is no winning line: this was lost from the deal")
        elif findings.alive < 0:
            self._app.bar.say("The solver found no win, nor a proof that there is none")
        else:
            if self._win:
                self._line, self._own_moves = self._first_moves(findings.alive), findings.alive
                for move in self._win:
                    self._line.play([move])
                self._findings = Findings(self._line.move_count, self._line.move_count + 1, None)
                self._win = ()
            self._show(self._own_moves if self._own_moves < self._line.move_count else 0)

    def _play_on(self) -> None:
        app, index, history = self._app, self._index, self._first_moves(self._index)
        self.control("close")
        if self._is_current and history.deal == app.history.deal:
            app.rewind(min(index, self._own_moves))
            if solver_moves := history.moves[self._own_moves :]:
                app.play(solver_moves, by_coach=True)
        else:
            sitting = Sitting(history, winnable=app.dealer.is_known_winnable(history.deal))
            sitting.counts, sitting.help = index <= self._own_moves, {"retry"}
            links.offer(app, sitting)

    def _on_change(self, _: Sequence[Move]) -> None:
        if self._is_open:
            self._close()
            self._app.bar.set_mode("play")

    def _close(self) -> None:
        self._is_open = self._wants_win = False
        self._app.features.thinker.cancel("review")
