"""The `review` command."""

from collections.abc import Iterator
from dataclasses import asdict

from game.api.analysis import graded_move
from game.cli.records import Report
from game.coach.par import par_game
from game.coach.review import Reviewer
from game.play.history import History
from game.play.performance import performance_of
from game.reasons.grades import Review, most_missed
from game.solver.work import finish
from game.view.coaching.facts import fact_sentence, facts_text
from game.view.coaching.ideas import idea_rule
from game.view.review.grades import missed_sentence
from game.view.review.result import result_against_par
from game.words.sentences import paragraph

_UNITS = {"cards": "cards of the first pass", "points": "points of the chance of winning"}


def review_report(history: History, *, as_json: bool) -> Report:
    """Only the text has par, which takes a whole game to work out."""
    review = finish(Reviewer(history.positions, history.moves).review())
    game, summary = history.deal.game, review.summary
    graded = zip(history.moves, review.grades, strict=True)
    fields = {
        "game": game.id,
        "status": history.status,
        "moves": [asdict(graded_move(game, move, grade)) for move, grade in graded],
        "given_away": summary.given,
        "gained": summary.gained,
        "luck": summary.luck,
        "unit": summary.unit,
        "summary": summary.as_json() | {"verdict": fact_sentence(game, summary.verdict)},
    }
    return Report(dict(fields), "" if as_json else "\n".join(_lines(history, review)))


def _lines(history: History, review: Review) -> Iterator[str]:
    (grades, summary), game, start = review, history.deal.game, history.deal.start()
    par = performance_of(finish(par_game(start)))
    yield history.deal.full_title(game.name)
    yield paragraph(result_against_par(history, par), fact_sentence(game, summary.verdict))
    for index in summary.worst[:1]:
        yield f"Move {index + 1} cost most. {facts_text(game, grades[index].reason)}"
    if missed := most_missed(grades):
        yield paragraph(missed_sentence(game, *missed), idea_rule(game, missed[0]))
    names = [grade.name for grade in grades]
    yield (
        f"inaccuracies {names.count('inaccuracy')}, mistakes {names.count('mistake')}, "
        f"blunders {names.count('blunder')}"
    )
    if summary.unit:
        gained = f"gained by risks {summary.gained:g}, " if summary.gained else ""
        unit = _UNITS[summary.unit]
        yield f"given away {summary.given:g}, {gained}luck {summary.luck:+g}, in {unit}"
    for number, (move, grade) in enumerate(zip(history.moves, grades, strict=True), 1):
        if grade.is_marked_down:
            reason = facts_text(game, grade.reason)
            yield f"{number:4}. {move}  {grade.name}, better {grade.better}. {reason}"
