"""What the review says at each step."""

from game.app.jobs.kinds import HindsightJob, ReviewJob, TrialJob
from game.app.learning.choosing import OpenExercise
from game.app.learning.exercise import lesson_actions
from game.app.review.hindsight import ShowTurningPoint, ShowWinningLine
from game.app.review.retry import RetryNext, ShowAnswer, TryAgain
from game.app.review.review import Branch, Review
from game.app.review.steps import SeeItWin
from game.app.screen import Action, Message
from game.app.state import State
from game.reasons.grades import Grade
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.solver.answer import Findings
from game.view.coaching.facts import fact_sentence, facts_text
from game.view.review.grades import grade_sentence, graded_move, outlook_sentence
from game.view.table.layout import Hit
from game.view.table.speech import describe_move
from game.view.table.twins import twins_of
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
        return _waiting(step, is_running=state.jobs.is_running(HindsightJob))
    if step.move and (grade := review.grades.get(index)):
        if grade.is_marked_down:
            return _mistake(review, step.move, grade)
        return _adding(step, grade_sentence(grade), outlook_sentence(grade))
    if review.summary:
        return _adding(step, fact_sentence(line.deal.game, review.summary.verdict))
    return _waiting(step, is_running=state.jobs.is_running(ReviewJob))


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


def _waiting(step: Message, *, is_running: bool) -> Message:
    """A job that has not answered and is not running has failed."""
    if is_running:
        return _adding(step, _("The coach is going through the game"))._replace(tone="busy")
    failed = _("The coach could not start. Open the summary to try again.")
    return _adding(step, failed)._replace(tone="refusal")


def _mistake(review: Review, move: Move, grade: Grade) -> Message:
    index, position = review.index, review.position
    if review.retry == "asked":
        text = _("{number} of {count}. You played: {move}. Find a better move.").format(
            number=review.marked_down.index(index) + 1,
            count=len(review.marked_down),
            move=describe_move(position, move),
        )
        ways_out = Action(_("Answer"), ShowAnswer()), Action(_("Skip"), RetryNext())
        return Message(text, actions=ways_out, played=move, piles=_piles_of(move))
    assert grade.better is not None
    better = _("Better: {move}.").format(move=describe_move(position, grade.better))
    actions: tuple[Action, ...] = ()
    if review.retry:
        actions = (Action(_("Next"), RetryNext()),)
    elif review.summary and review.summary.mistake == index:
        actions = (Action(_("See it win"), SeeItWin()),)
    if not review.retry:
        actions += lesson_actions(grade.idea, OpenExercise)
    twins = twins_of(position, Hit(move.source)) if move.goes_home else {}
    return Message(
        paragraph(graded_move(index, grade), facts_text(position.game, grade.reason), better),
        "hint",
        actions,
        move=grade.better,
        played=move,
        cards=dict.fromkeys(twins, "twin"),
        piles=(*_named_in(grade), *_piles_of(grade.better)),
    )


def _named_in(grade: Grade) -> tuple[str, ...]:
    return grade.reason.piles if grade.reason else ()


def _trial(state: State, review: Review, branch: Branch) -> Message:
    last, grade = branch.history.move_count - 1, branch.grade
    move, again = branch.history.move_at(last), Action(_("Try again"), TryAgain())
    words = as_sentence(describe_move(branch.history.position_at(last), move))
    tried = Message(words, actions=(again,), piles=_piles_of(move))
    if grade is None and state.jobs.is_running(TrialJob):
        return _adding(tried, _("The coach is grading it"))._replace(tone="busy")
    if grade is None:
        return _adding(tried, _("The coach could not start."))._replace(tone="refusal")
    ways_on = (again, Action(_("Answer"), ShowAnswer())) if review.retry else (again,)
    if grade.is_marked_down:
        text = paragraph(grade_sentence(grade), facts_text(review.position.game, grade.reason))
        return Message(text, "refusal", ways_on, piles=_named_in(grade))
    played = review.grades.get(branch.start)
    is_in_its_place = last == branch.start and played is not None and played.is_marked_down
    if is_in_its_place and not review.is_answered_well:
        no_better = _adding(tried, _("That is no better than the move you played."))
        return no_better._replace(tone="refusal", actions=ways_on)
    praised = _adding(tried, grade_sentence(grade), outlook_sentence(grade))._replace(tone="hint")
    if not (review.retry and review.is_answered_well):
        return praised._replace(actions=(Action(_("Back"), TryAgain()),))
    return _with_the_best(praised, review, move)._replace(actions=(Action(_("Next"), RetryNext()),))


def _with_the_best(praise: Message, review: Review, answer: Move) -> Message:
    index = review.shared_moves
    before, best = review.played.position_at(index), review.grades[index].better
    if best is None or are_alike(before, engine.spelled_out(before, answer), best):
        return praise
    text = _("The coach's choice: {move}.").format(move=describe_move(before, best))
    return _adding(praise, text)._replace(piles=(*praise.piles, *_piles_of(best)))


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
