"""What decided a game: its mistakes, or its luck."""

from collections.abc import Sequence

from game.reasons.grades import Grade, Summary
from game.rules import engine
from game.rules.position import Position
from game.solver.answer import Findings
from game.solver.proof import find_jam


def summarise(
    positions: Sequence[Position],
    grades: Sequence[Grade],
    at_the_deal: float | None,
    findings: Findings,
    mistake: int | None,
) -> Summary:
    """Where the outlook ends is where it began, less what the moves gave away, plus luck."""
    game, given = positions[0].game, sum(grade.cost for grade in grades)
    if at_the_deal is None:
        return Summary(_verdict(positions, grades, findings, mistake))
    if game.has_first_pass_score:
        scores = [at_the_deal, *(grade.score for grade in grades if grade.score is not None)]
        luck = scores[-1] - at_the_deal + given
        verdict = _verdict(positions, grades, findings, mistake)
        return Summary(verdict, round(given, 1), round(luck, 1), "cards of the first pass")
    chance = grades[-1].chance if grades else at_the_deal
    luck = 100 * ((chance or 0) - at_the_deal) + given
    verdict = _verdict(positions, grades, findings, mistake)
    if not chance and any(grade.is_mistake for grade in grades):
        verdict = (
            "Luck cost more than your moves did"
            if -luck > given
            else "Your moves cost more than luck did"
        )
    return Summary(verdict, round(given), round(luck), "points of the chance of winning")


def _verdict(
    positions: Sequence[Position], grades: Sequence[Grade], findings: Findings, mistake: int | None
) -> str:
    status, end = engine.status(positions[-1]), len(positions) - 1
    mistakes = [index for index, grade in enumerate(grades) if grade.is_mistake]
    slips = sum(grade.is_marked_down for grade in grades)
    if status == "won":
        if mistakes:
            others = " and others" if len(mistakes) > 1 else ""
            return f"Won, in spite of move {mistakes[-1] + 1}{others}"
        return "Won with no mistake" if slips else "Won, and no move is marked down"
    if find_jam(positions[0]):
        return "Luck lost it: the face-up cards show that this deal could never be won"
    is_over = status == "lost" or findings.dead <= end or find_jam(positions[-1])
    if mistakes:
        number = 1 + (mistakes[-1] if mistake is None else mistake)
        is_decisive = mistake is not None and grades[mistake].name == "blunder" and is_over
        return f"Move {number} lost it" if is_decisive else f"Move {number} is the one to study"
    if not is_over:
        return "No mistake so far"
    if findings.line:
        return "No mistake of yours lost it: a win was there, but too deep for the coach as well"
    if slips:
        return "No one move lost it: the cards came badly, and the inaccuracies did not help"
    return "Luck lost it: nothing that you had seen showed a better move"
