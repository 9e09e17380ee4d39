"""What decided a game: its mistakes, or its luck."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.advice import play_out
from game.coach.loss import is_lost_by_the_card_turned
from game.reasons.claims import Claim
from game.reasons.grades import Grade, Unit, count_mistakes
from game.reasons.reason import Fact, fact
from game.rules import engine
from game.rules.catalogue import Game
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import Findings
from game.solver.work import Work


class Balance(NamedTuple):
    given: float
    gained: float
    luck: float
    unit: Unit


def balance_of(game: Game, grades: Sequence[Grade], at_the_deal: float) -> Balance:
    """The outlook ends where it began, less what was given away, plus any gains, plus luck."""
    given, is_a_score = sum(grade.cost or 0 for grade in grades), game.has_first_pass_score
    outlooks = [at_the_deal, *(grade.score if is_a_score else grade.chance for grade in grades)]
    change = next(each for each in reversed(outlooks) if each is not None) - at_the_deal
    if is_a_score:
        gained = sum(grade.gained for grade in grades)
        luck = change + given - gained
        return Balance(round(given, 1), round(gained, 1), round(luck, 1), "cards")
    return Balance(round(given), 0, round(100 * change + given), "points")


def worst_first(grades: Sequence[Grade], *, is_won: bool, deciding: int | None) -> list[int]:
    """The moves marked down. In a win, a risk that was taken cost nothing. Of equals, the last."""

    def harm(index: int) -> tuple[float, ...]:
        cost, gravity = grades[index].cost or 0, grades[index].gravity
        return index == deciding, *((cost, gravity) if is_won else (gravity, cost)), index

    marked_down = (index for index, grade in enumerate(grades) if grade.is_marked_down)
    return sorted(marked_down, key=harm, reverse=True)


def verdict_on_a_win(grades: Sequence[Grade]) -> Fact:
    if mistakes := count_mistakes(grades):
        return fact(Claim.WON_DESPITE_MISTAKES, figures=(mistakes,))
    if marked_down := sum(grade.is_marked_down for grade in grades):
        return fact(Claim.WON_DESPITE_INACCURACIES, figures=(marked_down,))
    return fact(Claim.WON_WITH_NO_MISTAKE)


def verdict_on(
    positions: Sequence[Position],
    moves: Sequence[Move],
    grades: Sequence[Grade],
    findings: Findings,
    ranked: Sequence[int],
) -> Work[tuple[Fact, int | None]]:
    """On a game that is not won, with the move that lost it or turned up the card that did."""
    is_over, last = findings.dead < len(positions), findings.dead - 1
    if findings.dead == 0:
        return fact(Claim.NEVER_WINNABLE), None
    if is_over and grades[last].lost_the_game:
        return fact(Claim.MOVE_LOST_IT, figures=(last + 1,)), last
    if is_over and is_lost_by_the_card_turned(positions[last], moves[last]):
        return fact(Claim.CARD_LOST_IT, positions[last + 1].piles["stock"][-1]), last
    if mistakes := [index for index in ranked if grades[index].is_mistake]:
        return fact(Claim.MOVE_TO_STUDY, figures=(mistakes[0] + 1,)), None
    if not is_over:
        return fact(Claim.NO_MISTAKE_SO_FAR), None
    return fact((yield from _against_the_hints(positions[0], moves, findings))), None


def _against_the_hints(start: Position, moves: Sequence[Move], findings: Findings) -> Work[Claim]:
    """Many harms are too small to grade, so a loss is luck only if the hints play the same."""
    positions, hinted = [start], list[Move]()
    yield from play_out(positions, hinted)
    if engine.is_won(positions[-1]):
        return Claim.HINTS_WOULD_HAVE_WON
    if findings.line:
        return Claim.WIN_WAS_TOO_DEEP
    return Claim.LUCK_LOST_IT if hinted[: len(moves)] == list(moves) else Claim.HINTS_LOSE_TOO
