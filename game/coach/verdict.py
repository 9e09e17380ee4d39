"""What decided a game: its mistakes, or its luck."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.advice import play_out
from game.reasons.claims import Claim
from game.reasons.grades import MARKED_DOWN, Grade, Unit
from game.reasons.reason import Fact, fact
from game.rules import engine
from game.rules.catalogue import Game
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import Findings
from game.solver.proof import find_jam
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


def costliest_move(grades: Sequence[Grade], *, is_won: bool) -> int | None:
    """In a game that was won, a risk that was taken cost nothing. Of equals, the last."""

    def harm(index: int) -> tuple[float, ...]:
        cost, gravity = grades[index].cost or 0, MARKED_DOWN.index(grades[index].name)
        return (cost, gravity, index) if is_won else (gravity, cost, index)

    marked_down = (index for index, grade in enumerate(grades) if grade.is_marked_down)
    return max(marked_down, key=harm, default=None)


def verdict_on(
    positions: Sequence[Position],
    moves: Sequence[Move],
    grades: Sequence[Grade],
    findings: Findings,
    costliest: int | None,
) -> Work[Fact]:
    status, mistakes = engine.status(positions[-1]), sum(grade.is_mistake for grade in grades)
    if status == "won" and mistakes:
        return fact(Claim.WON_DESPITE_MISTAKES, figures=(mistakes,))
    if status == "won" and (inaccuracies := sum(grade.is_marked_down for grade in grades)):
        return fact(Claim.WON_DESPITE_INACCURACIES, figures=(inaccuracies,))
    if status == "won":
        return fact(Claim.WON_WITH_NO_MISTAKE)
    if find_jam(positions[0]):
        return fact(Claim.NEVER_WINNABLE)
    is_over = status == "lost" or findings.dead < len(positions) or find_jam(positions[-1])
    if mistakes and costliest is not None:
        worst = grades[costliest]
        is_decisive = is_over and worst.name == "blunder" and not worst.chance
        claim = Claim.MOVE_LOST_IT if is_decisive else Claim.MOVE_TO_STUDY
        return fact(claim, figures=(costliest + 1,))
    if not is_over:
        return fact(Claim.NO_MISTAKE_SO_FAR)
    return fact((yield from _against_the_hints(positions[0], moves, findings)))


def _against_the_hints(start: Position, moves: Sequence[Move], findings: Findings) -> Work[Claim]:
    """Many harms are too small to grade, so a loss is luck only if the hints play the same."""
    positions, hinted = [start], list[Move]()
    yield from play_out(positions, hinted)
    if engine.is_won(positions[-1]):
        return Claim.HINTS_WOULD_HAVE_WON
    if findings.line:
        return Claim.WIN_WAS_TOO_DEEP
    return Claim.LUCK_LOST_IT if hinted[: len(moves)] == list(moves) else Claim.HINTS_LOSE_TOO
