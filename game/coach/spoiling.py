"""Why a move spoils a puzzle, read off a solution that was there before it."""

from collections.abc import Sequence

from game.coach.causes import cause_of
from game.coach.plait.causes import cause_of_jam
from game.coach.plait.plan_reasons import card_moves
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import NO_SIMPLE_CAUSE, Reason, because, fact
from game.rules import engine
from game.rules.cards import Card
from game.rules.corner import kind_of
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.goals import Goal, PlayWithoutAJam, SendHome, most_sent_home


def why_it_spoils(goal: Goal, position: Position, move: Move, solution: Sequence[Move]) -> Reason:
    """`solution` meets the goal from before the move. After the move, nothing does."""
    if isinstance(goal, SendHome):
        most = most_sent_home(goal.start, engine.play(position, move))
        claim = Claim.AT_MOST_GO_HOME if most else Claim.NONE_GOES_HOME
        return _in_a_batch(position, move, solution).adding(fact(claim, figures=(most,)))
    if isinstance(goal, PlayWithoutAJam):
        return cause_of_jam(position, move).adding(fact(Claim.CANNOT_BE_WON))
    return cause_of(position, move, solution[0], solution).adding(fact(Claim.CANNOT_BE_WON))


def _in_a_batch(position: Position, move: Move, solution: Sequence[Move]) -> Reason:
    card, steps = position.piles[move.source][-1], list(card_moves(position, solution))
    homes = [each for each, its_move, _ in steps if its_move.goes_home]
    if move.goes_home:
        return because(
            Idea.SAVE_A_PLACE, fact(Claim.TOOK_THE_PLACE_OF, card, _rival(position, card, homes))
        )
    before_it = homes[: homes.index(card)] if card in homes else homes
    for covered in reversed(position.piles[move.target]):
        if covered in before_it and kind_of(position.game, covered) != kind_of(position.game, card):
            return because(Idea.KEEP_FREE, fact(Claim.COVERED_A_NEEDED_CARD, card, covered))
    for later, its_move, _ in steps:
        if its_move.target == move.target:
            return because(Idea.SAVE_ROOM, fact(Claim.TOOK_THE_PLACE_OF, card, later))
    return NO_SIMPLE_CAUSE


def _rival(position: Position, card: Card, homes: Sequence[Card]) -> Card:
    """The card of its rank and colour that the solution plays first."""
    kind = kind_of(position.game, card)
    return next(each for each in homes if each != card and kind_of(position.game, each) == kind)
