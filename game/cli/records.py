"""The commands that read records: `check`, `solve`, `hint`, and `play`; review.py has `review`."""

import json
import sys
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.api.analysis import check_style
from game.api.pictures import as_text, listed
from game.coach.advice import Coach, play_out
from game.coach.sight import sight_of
from game.play.errors import RecordError
from game.play.fields import MOST_BYTES, decode
from game.play.history import History
from game.play.record import read_record
from game.reasons.ideas import Style
from game.rules import engine
from game.rules.cards import code
from game.rules.moves import Move
from game.solver.proof import explain, find_jam
from game.solver.search import solve
from game.solver.work import finish
from game.view.coaching.hints import hint_text


class Report(NamedTuple):
    fields: dict[str, object]  # public: the line that --json prints
    text: str


def report_on_each(
    files: Sequence[str], report: Callable[[History], Report], *, as_json: bool
) -> int:
    """Returns the exit status."""
    status = 0
    for name in files:
        try:
            result = report(read_record(decode(_read(name))))
        except RecordError as error:
            status = 1
            if as_json:
                print(json.dumps({"error": str(error)}), flush=True)
            else:
                print(f"{name}: {error}", file=sys.stderr)
            continue
        heading = f"{name}:\n" if len(files) > 1 else ""
        print(json.dumps(result.fields) if as_json else heading + result.text, flush=True)
    return status


def _read(name: str) -> bytes:
    try:
        if name == "-" and sys.stdin is None:
            raise RecordError("standard input is closed")
        if name == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RecordError(f"the file cannot be read: {error.strerror}") from None


def _names(moves: Sequence[Move]) -> list[str]:
    return [str(move) for move in moves]


def _more_moves(moves: Sequence[Move]) -> str:
    return "1 more move" if len(moves) == 1 else f"{len(moves)} more moves"


def check_report(history: History) -> Report:
    position, game = history.position, history.deal.game
    title = history.deal.full_title(game.name)
    lines = [as_text(position, title, history.status, history.move_count)]
    lines.append(listed("legal", history.legal))
    if lost := engine.why_lost(position, history.legal):
        lines.append(lost)
    piles = {pile: [code(card) for card in cards] for pile, cards in position.piles.items()}
    fields = {
        "game": game.id,
        "status": history.status,
        "piles": piles,
        "legal": _names(history.legal),
    }
    return Report(dict(fields), "\n".join(lines))


def solve_report(history: History, seconds: float) -> Report:
    started = time.perf_counter()
    verdict, moves = solve(history.position, seconds=seconds)
    took = time.perf_counter() - started
    text: str = verdict
    if verdict == "winnable":
        text += f" in {_more_moves(moves)}\n{listed('moves:', moves)}"
    elif verdict == "unknown" and took < seconds:
        text += f": the solver's widest search ended after {took:.0f} s with neither a win nor a "
        text += "proof of loss; more time would not help"
    elif verdict == "unknown":
        text += f": neither a win nor a proof of loss in {seconds:g} s; --seconds allows longer"
    elif jam := find_jam(history.position):
        text += f". {explain(history.position, jam)}"
    return Report({"verdict": verdict, "moves": _names(moves)}, text)


def hint_report(history: History, style: Style) -> Report:
    _check_style(history, style)
    move, reason = Coach().hint(sight_of(history.positions, history.moves), style)
    text = hint_text(history.position, move, reason)
    fields = {"move": move and str(move), "reason": text, "idea": reason.idea}
    return Report(dict(fields), f"{move}  {text}" if move else text)


def play_report(history: History, style: Style) -> Report:
    _check_style(history, style)
    positions, moves = list(history.positions), list(history.moves)
    finish(play_out(positions, moves, style))
    status, added = engine.status(positions[-1]), moves[history.move_count :]
    text = f"{status} after {_more_moves(added)}\n{listed('moves:', added)}"
    return Report({"status": status, "moves": _names(added)}, text)


def _check_style(history: History, style: Style) -> None:
    try:
        check_style(history.deal.game, style)
    except ValueError as error:
        raise RecordError(str(error)) from None
