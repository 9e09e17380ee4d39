"""Stepping through a game, to see where it was lost and what would have won."""

from game.app import games, result_text, saving, turns
from game.app.jobs import REVIEW
from game.app.modes import Playing, Reviewing
from game.app.screen import Message, Question
from game.app.state import State
from game.play.history import History
from game.play.record import write_link
from game.solver.answer import Findings
from game.store.results import reckoning_of


def review_table(state: State) -> None:
    saving.follow_other_tab(state)
    review(state, state.table.history)


def review(state: State, played: History) -> None:
    reviewing = Reviewing(state.table, played)
    state.show(reviewing)
    saving.note_help(state, played.deal)
    state.cue("focus", "review-slider")
    _ask_solver(state, reviewing)


def control(state: State, action: str) -> None:
    reviewing = state.mode
    if not isinstance(reviewing, Reviewing):
        return
    if action in ("back", "forward"):
        step_to(state, reviewing.index + (1 if action == "forward" else -1))
    elif action == "play-on":
        _play_on(state, reviewing)
    elif action == "close":
        state.show(reviewing.table)
        saving.follow_other_tab(state)
    elif reviewing.findings:
        _go_to(state, reviewing, reviewing.findings, action)
    else:
        reviewing.heading_for = action
        if reviewing.failed:
            _ask_solver(state, reviewing)


def step_to(state: State, index: int) -> None:
    if isinstance(reviewing := state.mode, Reviewing):
        reviewing.step = min(max(0, index), reviewing.line.move_count)
        reviewing.heading_for = ""


def _ask_solver(state: State, reviewing: Reviewing) -> None:
    def show(findings: Findings) -> None:
        reviewing.findings = findings
        if reviewing.heading_for:
            _go_to(state, reviewing, findings, reviewing.heading_for)

    def fail() -> None:
        reviewing.failed = True

    reviewing.failed = False
    state.jobs.ask(REVIEW, write_link(reviewing.played, with_moves=True), show, fail)


def _go_to(state: State, reviewing: Reviewing, findings: Findings, place: str) -> None:
    if place == "turning-point":
        reviewing.winning, reviewing.step = None, max(0, findings.alive)
    elif findings.dead == 0:
        state.notice = Message("There is no winning line: this was lost from the deal")
    elif findings.alive < 0:
        state.notice = Message("The solver found no win, nor a proof that there is none")
    elif not findings.line:  # the game itself is the win
        reviewing.step = 0
    else:
        reviewing.winning, reviewing.step = History(reviewing.played.deal), findings.alive
        for move in (*reviewing.played.moves[: findings.alive], *findings.line):
            reviewing.winning.play([move])


def _play_on(state: State, reviewing: Reviewing) -> None:
    table, deal = reviewing.table, reviewing.played.deal
    moves = reviewing.line.moves[: reviewing.index]
    own, borrowed = moves[: reviewing.own_moves], moves[reviewing.own_moves :]
    reviewing.heading_for = ""

    def warning() -> str:
        return result_text.cost_of_borrowing(reckoning_of(state.store, attempt), "the solver")

    def question() -> Question | None:
        if saving.follow_other_tab(state) or state.mode is not reviewing:
            return None
        answers = {"Cancel": None, "Play from here": go_on}
        return Question("Play on from the solver's moves?", warning(), answers, question)

    def go_on() -> None:
        state.show(table)
        turns.rewind(state, len(own))
        if borrowed:
            turns.play(state, borrowed, borrowed=True)

    if reviewing.played is not table.history:
        attempt = games.attempt_at(state, History(deal))
        for index, move in enumerate(moves):
            attempt.play([move], borrowed=index >= len(own))
        attempt.timed = not moves
        attempt.help.add("retry")
        games.offer(state, attempt, warning=warning() if borrowed else "")
    elif not saving.follow_other_tab(state):
        attempt = table.attempt
        if borrowed and isinstance(table, Playing) and attempt.counts_at(len(own)):
            state.dialog = question()
        else:
            go_on()
