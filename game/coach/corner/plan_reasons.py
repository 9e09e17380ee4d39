"""Why the first move of a win is made, read off the moves that follow it."""

from collections.abc import Sequence

from game.coach.corner import reasons
from game.reasons.claims import Claim
from game.reasons.ideas import Idea
from game.reasons.reason import Fact, Reason, because, fact
from game.rules import engine
from game.rules.cards import rank
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.lines import aims_of
from game.solver.proof import kind_of


def explain(position: Position, plan: Sequence[Move]) -> Reason:
    move = plan[0]
    if move.kind == "redeal":
        return reasons.pick_up(position, move, is_a_win=True)
    if move.goes_home:
        return reasons.play(position, move)
    if homes := engine.home_moves(position):
        return because(Idea.KNOWN_ORDER, holding(position, homes[0], plan))
    card, top = position.piles["stock"][-1], position.top(move.target)
    if top is not None and rank(card) > rank(top):
        return because(Idea.KNOWN_ORDER, fact(Claim.COVERS_AND_WINS, top))
    return because(Idea.KNOWN_ORDER, fact(Claim.IS_ON_THE_WAY_TO_A_WIN))


def holding(position: Position, fitting: Move, plan: Sequence[Move]) -> Fact:
    """What a card that fits is waiting for."""
    held = position.piles[fitting.source][-1]
    homes = (aim.card for aim in aims_of(position, plan) if aim.move.goes_home)
    kind = kind_of(position, held)
    first = next(card for card in homes if card is not None and kind_of(position, card) == kind)
    if first != held:
        return fact(Claim.ANOTHER_GOES_FIRST, held, first)
    return fact(Claim.GOES_HOME_LATER, held)
