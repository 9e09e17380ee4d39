"""What the review says at each move, and in its summary."""

from html import escape

from game.app.modes import Branch, Reviewing
from game.app.screen import Action, Dialog, Message
from game.coach.grades import MARKED_DOWN, Grade
from game.rules.moves import Move
from game.view.table.labels import counted, describe_move
from game.view.table.layout import Hit
from game.view.table.twins import twins_of
from game.view.tiles import tiles_markup

_NAMES = {"inaccuracy": "an inaccuracy", "mistake": "a mistake", "blunder": "a blunder"}
_FAILED = "The coach could not start; open the summary to try again"
MOST_LISTED = 12


def _action(label: str, value: str) -> Action:
    return Action(label, "reviewing", value)


def describe_step(review: Reviewing) -> Message:
    line, index, branch = review.line, review.index, review.branch
    if branch and not branch.is_a_win:
        return _trial(review, branch)
    move = line.move_at(index) if index < line.move_count else None
    if move is None and line.status == "won":
        return Message("Won")
    step = f"Move {index + 1}: {describe_move(review.position, move)}" if move else "The end"
    if branch:
        return Message(f"A winning line. {step}", move=move)
    is_known = review.findings if review.in_hindsight else index in review.grades or review.summary
    if not is_known and review.failed:
        return Message(f"{step}. {_FAILED}", "refusal", move=move)
    if not is_known:
        return Message(f"{step}. The coach is going through the game", "busy", move=move)
    if review.in_hindsight:
        text, marked = _in_hindsight(review, step, move)
        actions = _action("Turning point", "hindsight"), _action("Winning line", "line")
        return Message(f"Hindsight: {text}", "", actions, marked)
    if move is None:
        return Message(f"{step}. {review.summary.verdict}" if review.summary else step)
    grade = review.grades[index]
    if grade.is_marked_down:
        return _mistake(review, move, grade)
    return Message(f"{step}. {grade.name.capitalize()}{_outlook(grade)}", move=move)


def _outlook(grade: Grade) -> str:
    if grade.chance is not None:
        return f", {grade.chance:.0%} to win"
    return "" if grade.score is None else f", with a score of {grade.score:.1f} to expect"


def _mistake(review: Reviewing, move: Move, grade: Grade) -> Message:
    index, played = review.index, describe_move(review.position, move)
    if review.retry == "asked":
        marked = review.marked_down
        text = (
            f"{marked.index(index) + 1} of {len(marked)}. You played: {played}. Find a better move"
        )
        ways_out = _action("Answer", "answer"), _action("Skip", "retry-next")
        return Message(text, "", ways_out, played=move)
    assert grade.better is not None
    better = describe_move(review.position, grade.better)
    text = f"Move {index + 1}, {_NAMES[grade.name]}. {grade.reason}. Better: {better}"
    actions = (_action("Next", "retry-next"),) * bool(review.retry)
    if not actions and review.summary and review.summary.mistake == index:
        actions = (_action("See it win", "win"),)
    twins = twins_of(review.position, Hit(move.source)) if move.goes_home else {}
    cards = tuple((card, "kin") for card in twins)
    return Message(text, "hint", actions, grade.better, cards, played=move)


def _trial(review: Reviewing, branch: Branch) -> Message:
    last = branch.history.move_count - 1
    before, grade = branch.history.position_at(last), branch.grade
    tried, again = (
        describe_move(before, branch.history.move_at(last)),
        _action("Try again", "again"),
    )
    if grade is None:
        ending = _FAILED if review.failed else "The coach is grading it"
        return Message(f"{tried}. {ending}", "refusal" if review.failed else "busy", (again,))
    if not grade.is_marked_down:
        onwards = _action("Next", "retry-next") if review.retry else _action("Back", "again")
        return Message(
            f"{tried}: {'the only' if grade.name == 'forced' else 'a good'} move{_outlook(grade)}",
            "hint",
            (onwards,),
        )
    actions = (again, _action("Answer", "answer")) if review.retry else (again,)
    return Message(f"That is {_NAMES[grade.name]}. {grade.reason}", "refusal", actions)


def _in_hindsight(review: Reviewing, step: str, move: Move | None) -> tuple[str, Move | None]:
    assert review.findings is not None
    (alive, dead, line), index, position = review.findings, review.index, review.position
    if index == alive and line:
        better = describe_move(position, line[0])
        if move is None:
            return f"this can still be won. Next: {better}", line[0]
        fate = "lost the game" if dead == index + 1 else "left no win that the solver can find"
        return f"move {index + 1} {fate}. This would have won: {better}", line[0]
    if index <= alive:
        return f"still winnable. {step}", move
    if index >= dead:
        return f"{'lost from the deal' if dead == 0 else 'already lost'}. {step}", move
    return f"the solver cannot tell whether this can be won. {step}", move


def summary_dialog(review: Reviewing, game_name: str) -> Dialog:
    grades, summary = review.grades, review.summary
    names = [grade.name for grade in grades.values()]
    titles = ("Inaccuracies", "Mistakes", "Blunders")
    figures = {
        title: str(names.count(name)) for title, name in zip(titles, MARKED_DOWN, strict=True)
    }
    note = "Each move is graded from the cards that you had seen by then."
    if summary and summary.given is not None and summary.luck is not None:
        figures |= {"Given away": f"{summary.given:g}", "Luck": f"{summary.luck + 0:+g}"}
        note += f" What you gave away, and your luck, are in {summary.unit}."
    waiting = f"Graded {len(grades)} of {counted(review.played.move_count, 'move')}"
    verdict = (
        summary.verdict if summary else "The coach could not start" if review.failed else waiting
    )
    worst = sorted(review.marked_down, key=lambda index: not grades[index].is_mistake)[:MOST_LISTED]
    rows = "".join(
        f'<button data-command="review-move" data-value="{index}">'
        f"<b>Move {index + 1}, {_NAMES[grades[index].name]}</b> "
        f"<small>{escape(grades[index].reason or '')}</small></button>"
        for index in sorted(worst)
    )
    texts = {
        "summary-title": f"{game_name}, {review.played.deal.title.lower()}",
        "summary-verdict": verdict,
        "summary-note": note,
        "summary-retry": "Retry my mistakes" if rows else "",
    }
    return Dialog(
        "summary", texts, {"summary-figures": tiles_markup(figures), "summary-moves": rows}
    )
