"""What the review says and shows at each move."""

from game.app.screen import Message
from game.play.history import History
from game.solver.answer import Findings
from game.view.labels import describe_move


def describe_step(
    line: History, index: int, findings: Findings | None, own_moves: int, failed: bool = False
) -> Message:
    position = line.positions[index]
    move = line.moves[index] if index < line.move_count else None
    step = f"Move {index + 1}: {describe_move(position, move)}" if move else "The end"
    if move is None and line.status == "won":
        return Message("Won")
    if findings is None and failed:
        advice = "The solver could not start; Winning line tries again"
        return Message(f"{step}. {advice}", "refusal", move=move)
    if findings is None:
        return Message(f"{step}. The solver is going through the game", "busy", move=move)
    if move and index >= own_moves:
        return Message(f"A winning line. {step}", move=move)
    if index == findings.alive and findings.line:
        better = describe_move(position, findings.line[0])
        if move is None:
            return Message(f"This can still be won. Next: {better}", move=findings.line[0])
        played = f"Move {index + 1} ({describe_move(position, move)})"
        is_proved = findings.dead == index + 1
        verdict = "lost the game" if is_proved else "may have lost it; the solver cannot tell"
        return Message(f"{played} {verdict}. This would have won: {better}", move=findings.line[0])
    if index <= findings.alive:
        return Message(f"Still winnable. {step}", move=move)
    if index >= findings.dead:
        lost = "Lost from the deal" if findings.dead == 0 else "Already lost"
        return Message(f"{lost}. {step}", move=move)
    return Message(f"The solver could not decide whether this can be won. {step}", move=move)


def track_colours(findings: Findings | None, move_count: int, *, is_a_win: bool) -> str:
    """Colour stops for the slider: winnable, undecided, lost."""
    if is_a_win:
        return "var(--alive), var(--alive)"
    if findings is None:
        return "var(--undecided), var(--undecided)"
    length = max(1, move_count)
    alive, dead = (findings.alive + 0.5) / length, (findings.dead - 0.5) / length
    return f"var(--alive) {alive:.1%}, var(--undecided) 0 {dead:.1%}, var(--dead) 0"
