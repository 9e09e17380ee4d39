"""What the review says at each step."""

from game.app import grading
from game.app.jobs.failures import coach_failure, solver_failure
from game.app.jobs.kinds import HindsightJob, TrialJob
from game.app.learning.choosing import OpenExercise
from game.app.learning.exercise import lesson_actions
from game.app.review.hindsight import ShowTurningPoint, ShowWinningLine
from game.app.review.review import Branch, Review
from game.app.review.steps import SeeItWin
from game.app.review.trials import LeaveTrial
from game.app.screen import Action, Message
from game.app.state import State
from game.reasons.grades import Grade
from game.rules.moves import Move
from game.solver.answer import Findings
from game.view.coaching.facts import fact_sentence, facts_text
from game.view.review.grades import grade_sentence, graded_move, outlook_sentence
from game.view.table.speech import describe_move
from game.words import _
from game.words.sentences import as_sentence, paragraph


def at_this_step(state: State, review: Review) -> Message:
    if review.trial:
        return _trial(state, review, review.trial)
    line, index = review.line, review.index
    if index == line.move_count and line.status == "won":
        return Message(_("Won."))
    step = _plain_step(review)
    if review.branch:
        return step._replace(text=paragraph(_("A winning line."), step.text))
    if review.in_hindsight:
        if review.findings:
            return _in_hindsight(review, review.findings, step)
        if state.jobs.is_running(HindsightJob):
            return _adding(step, _("The solver is looking at every card"))._replace(tone="busy")
        return _adding(step, solver_failure(state.jobs))._replace(tone="refusal")
    if review.graded is None:
        return _ungraded(state, review, step)
    if step.move and (grade := review.grade_at(index)):
        if grade.is_marked_down:
            return _mistake(review, step.move, grade)
        return _adding(step, grade_sentence(grade), outlook_sentence(grade))
    return _adding(step, fact_sentence(line.deal.game, review.graded.summary.verdict))


def _plain_step(review: Review) -> Message:
    if review.index == review.line.move_count:
        return Message(_("The end."))
    move = review.line.move_at(review.index)
    text = _("Move {number}: {move}.")
    text = text.format(number=review.index + 1, move=describe_move(review.position, move))
    return Message(text, move=move, piles=_piles_of(move))


def _adding(message: Message, *sentences: str) -> Message:
    return message._replace(text=paragraph(message.text, *sentences))


def _piles_of(move: Move) -> tuple[str, ...]:
    return move.source, move.target


def _ungraded(state: State, review: Review, step: Message) -> Message:
    if grading.moves_graded(state, review.record) is not None:
        return _adding(step, _("The coach is going through the game"))._replace(tone="busy")
    way_on = _("Open the summary to try again.")
    return _adding(step, coach_failure(state.jobs), way_on)._replace(tone="refusal")


def _mistake(review: Review, move: Move, grade: Grade) -> Message:
    index, position = review.index, review.position
    assert review.graded and grade.better and grade.reason
    better = _("Better: {move}.").format(move=describe_move(position, grade.better))
    actions = lesson_actions(grade.idea, OpenExercise)
    if review.graded.summary.mistake == index:
        actions = (Action(_("See it win"), SeeItWin()), *actions)
    return Message(
        paragraph(graded_move(index, grade), facts_text(position.game, grade.reason), better),
        "hint",
        actions,
        move=grade.better,
        played=move,
        piles=_piles_of(grade.better),
    ).pointing_out(grade.reason)


def _trial(state: State, review: Review, branch: Branch) -> Message:
    last, grade = branch.history.move_count - 1, branch.grade
    move = branch.history.move_at(last)
    words = as_sentence(describe_move(branch.history.position_at(last), move))
    tried = Message(words, "refusal", (Action(_("Back"), LeaveTrial()),), piles=_piles_of(move))
    if grade is None and state.jobs.is_running(TrialJob):
        return _adding(tried, _("The coach is grading it"))._replace(tone="busy")
    if grade is None:
        return _adding(tried, coach_failure(state.jobs))
    played = review.grade_at(last) if last == branch.start else None
    if played and grade.improves_on(played):
        better = _("That is a better move.")
        return _adding(tried, better, outlook_sentence(grade))._replace(tone="hint")
    if grade.reason:
        text = paragraph(grade_sentence(grade), facts_text(review.position.game, grade.reason))
        return tried._replace(text=text).pointing_out(grade.reason)
    if played and played.is_marked_down:
        return _adding(tried, _("That is no better than the move you played."))
    said = _adding(tried, grade_sentence(grade), outlook_sentence(grade))
    return said if grade.is_too_late else said._replace(tone="hint")


def _in_hindsight(review: Review, findings: Findings, step: Message) -> Message:
    index = review.index
    actions = (
        Action(_("Turning point"), ShowTurningPoint()),
        Action(_("Winning line"), ShowWinningLine()),
    )
    if index == findings.alive and findings.line:
        better = findings.line[0]
        if step.move is None:
            text = _("Hindsight: this can still be won. Next: {move}.")
        elif findings.dead == index + 1:
            text = _("Hindsight: move {number} lost the game. This would have won: {move}.")
        else:
            text = _(
                "Hindsight: the solver finds no win after move {number}. "
                "This would have won: {move}."
            )
        text = text.format(number=index + 1, move=describe_move(review.position, better))
        return Message(text, actions=actions, move=better, piles=_piles_of(better))
    if index <= findings.alive:
        text = _("Hindsight: still winnable.")
    elif findings.dead == 0:
        text = _("Hindsight: lost from the deal.")
    elif index >= findings.dead:
        text = _("Hindsight: already lost.")
    else:
        text = _("Hindsight: the solver cannot tell whether this can be won.")
    return step._replace(text=paragraph(text, step.text), actions=actions)
