"""What the review says and shows at each move."""

from typing import NamedTuple

from game.play.history import History
from game.rules.moves import Move
from game.view.labels import describe_move


class Findings(NamedTuple):
    """Positions are numbered by the moves made. Between `alive` and `dead`, nothing is known."""

    alive: int  # the last shown to be winnable, or -1
    dead: int  # the first shown to be lost, or one past the end
    better: Move | None  # wins from `alive`


def describe_step(
    line: History, index: int, findings: Findings | None, own_moves: int
) -> tuple[str, Move | None]:
    """The words for this position, and the move to point at."""
    position = line.positions[index]
    move = line.moves[index] if index < line.move_count else None
    step = f"Move {index + 1}: {describe_move(position, move)}" if move else "The end"
    if findings is None:
        return f"{step}. The solver is going through the game", move
    if move and index >= own_moves:
        return f"A winning line. {step}", move
    if index == findings.alive and findings.better:
        better = describe_move(position, findings.better)
        if move is None:
            return f"This can still be won. Next: {better}", findings.better
        played = f"Move {index + 1} ({describe_move(position, move)})"
        verdict = (
            "lost the game"
            if findings.dead == index + 1
            else "may have lost it; the solver cannot tell"
        )
        return f"{played} {verdict}. This would have won: {better}", findings.better
    if index <= findings.alive:
        return (f"Still winnable. {step}" if move else "Won"), move
    if index >= findings.dead:
        return f"{'Lost from the deal' if findings.dead == 0 else 'Already lost'}. {step}", move
    return f"The solver could not decide whether this can be won. {step}", move


def track_colours(findings: Findings | None, move_count: int) -> str:
    """Colour stops for the slider: winnable, undecided, lost."""
    if findings is None:
        return "var(--undecided), var(--undecided)"
    length = max(1, move_count)
    alive, dead = (findings.alive + 0.5) / length, (findings.dead - 0.5) / length
    return f"var(--alive) {alive:.1%}, var(--undecided) 0 {dead:.1%}, var(--dead) 0"
