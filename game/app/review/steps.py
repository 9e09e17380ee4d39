"""Going through a game: its grades, its mistakes again, and the view in hindsight."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.app.jobs.queue import HINDSIGHT, REVIEW, TRIAL, about
from game.app.modes import Branch, Moment, Reviewing
from game.app.review import playing_on
from game.app.review.messages import summary_dialog
from game.app.saving import saves as saving
from game.app.screen import Message
from game.app.state import State
from game.coach.grades import Grade, Summary
from game.play.history import History
from game.rules.moves import Move
from game.solver.answer import Findings
from game.view.chart import chart_markup


def review_table(state: State) -> None:
    saving.follow_other_tab(state)
    review(state, state.table.history)


def review(state: State, played: History) -> None:
    reviewing = Reviewing(state.table, played)
    state.show(reviewing)
    saving.note_help(state, played.deal)
    _show_summary(state, reviewing)


def control(state: State, action: str) -> None:
    if isinstance(reviewing := state.mode, Reviewing):
        _CONTROLS[action](state, reviewing)


def step_to(state: State, index: int) -> None:
    """Along a winning line if that is on show, and else along the game."""
    if isinstance(reviewing := state.mode, Reviewing):
        branch = reviewing.branch
        stays = branch and branch.is_a_win and index >= branch.start
        _go(state, reviewing, index, branch if stays else None)


def go_to_move(state: State, index: int) -> None:
    if isinstance(reviewing := state.mode, Reviewing):
        reviewing.in_hindsight = False
        _go(state, reviewing, index)


def _go(state: State, reviewing: Reviewing, index: int, branch: Branch | None = None) -> None:
    state.jobs.cancel(TRIAL)
    reviewing.branch, reviewing.retry, reviewing.table.moment = branch, "", Moment()
    reviewing.step = min(max(0, index), reviewing.line.move_count)
    _draw_chart(reviewing)


def _draw_chart(reviewing: Reviewing) -> None:
    branch, findings, played = reviewing.branch, reviewing.findings, reviewing.played
    if branch and branch.is_a_win:
        reviewing.chart = chart_markup(branch.history, {}, {})
    elif reviewing.in_hindsight:
        reviewing.chart = chart_markup(played, {}, {}, findings and findings[:2])
    else:
        grades, best = reviewing.grades.items(), played.deal.game.best_score
        outlook = {at + 1: each.chance for at, each in grades if each.chance is not None}
        outlook |= {at + 1: each.score / best for at, each in grades if each.score is not None}
        marks = {at: each.name for at, each in grades if each.is_marked_down}
        reviewing.chart = chart_markup(played, outlook, marks)


def _show_summary(state: State, reviewing: Reviewing) -> None:
    name = state.name_of(reviewing.played.deal.game)

    def refresh() -> None:
        _draw_chart(reviewing)
        if state.open_dialog("summary"):
            state.dialog = summary_dialog(reviewing, name)

    def take_grades(parts: list[tuple[int, Any]]) -> None:
        reviewing.grades |= {index: Grade.from_json(grade) for index, grade in parts}
        refresh()

    def take_summary(summary: Summary) -> None:
        reviewing.summary = summary
        refresh()

    def fail() -> None:
        reviewing.failed = True
        refresh()

    reviewing.failed = False
    if reviewing.summary is None and REVIEW not in state.jobs:
        state.jobs.ask(REVIEW, about(reviewing.played), take_summary, fail, take_grades)
    state.dialog = summary_dialog(reviewing, name)
    _draw_chart(reviewing)


def _step_through(state: State, reviewing: Reviewing) -> None:
    go_to_move(state, next(iter(reviewing.marked_down), 0))
    state.cue("focus", "review-slider")


def _to_a_mistake(state: State, reviewing: Reviewing, *, onwards: bool) -> None:
    here = min(reviewing.index, reviewing.own_moves)
    beyond = [at for at in reviewing.marked_down if at != here and (at > here) == onwards]
    if beyond:
        go_to_move(state, beyond[0 if onwards else -1])
    else:
        so_far = "" if reviewing.summary else " so far"
        state.notice = Message(
            f"No {'later' if onwards else 'earlier'} move is marked down{so_far}"
        )


def _retry(state: State, reviewing: Reviewing, after: int) -> None:
    if later := [index for index in reviewing.marked_down if index > after]:
        go_to_move(state, later[0])
        reviewing.retry = "asked"
    else:
        go_to_move(state, after)
        _show_summary(state, reviewing)


def _back_from_a_trial(state: State, reviewing: Reviewing, *, tell: bool = False) -> None:
    retry = reviewing.retry
    _go(state, reviewing, min(reviewing.index, reviewing.own_moves))
    reviewing.retry = "answered" if retry and tell else retry


def _show_win(state: State, reviewing: Reviewing, start: int, win: tuple[Move, ...]) -> None:
    _go(state, reviewing, start, Branch(reviewing.played.branch(start, win), start, is_a_win=True))


def _win_after_the_mistake(state: State, reviewing: Reviewing) -> None:
    if (summary := reviewing.summary) and summary.mistake is not None:
        _show_win(state, reviewing, summary.mistake, summary.win)


def _hindsight(state: State, reviewing: Reviewing) -> None:
    def show(findings: Findings) -> None:
        reviewing.findings = findings
        if reviewing.in_hindsight and reviewing.table.moment is moment:  # the player has waited
            _go(state, reviewing, findings.alive)
        _draw_chart(reviewing)

    def fail() -> None:
        reviewing.failed = True

    reviewing.in_hindsight, reviewing.failed = True, False
    _go(state, reviewing, reviewing.findings.alive if reviewing.findings else reviewing.index)
    moment = reviewing.table.moment
    if reviewing.findings is None:
        state.jobs.ask(HINDSIGHT, about(reviewing.played), show, fail)


def _winning_line(state: State, reviewing: Reviewing) -> None:
    if not (findings := reviewing.findings):
        return
    if findings.dead == 0:
        state.notice = Message("There is no winning line: this was lost from the deal")
    elif findings.alive < 0:
        state.notice = Message("The solver found no win, nor a proof that there is none")
    elif not findings.line:  # the game itself is the win
        _go(state, reviewing, 0)
    else:
        _show_win(state, reviewing, findings.alive, findings.line)


def _back(state: State, reviewing: Reviewing) -> None:
    if reviewing.branch and not reviewing.branch.is_a_win:
        _back_from_a_trial(state, reviewing)
    else:
        step_to(state, reviewing.index - 1)


def _close(state: State, reviewing: Reviewing) -> None:
    state.show(reviewing.table)
    saving.follow_other_tab(state)


_CONTROLS: dict[str, Callable[[State, Reviewing], None]] = {
    "summary": _show_summary,
    "moves": _step_through,
    "back": _back,
    "forward": lambda state, reviewing: step_to(state, reviewing.index + 1),
    "earlier": partial(_to_a_mistake, onwards=False),
    "later": partial(_to_a_mistake, onwards=True),
    "retry": partial(_retry, after=-1),
    "retry-next": lambda state, it: _retry(state, it, min(it.index, it.own_moves)),
    "again": _back_from_a_trial,
    "answer": partial(_back_from_a_trial, tell=True),
    "win": _win_after_the_mistake,
    "hindsight": _hindsight,
    "line": _winning_line,
    "play-on": playing_on.play_on,
    "close": _close,
}
