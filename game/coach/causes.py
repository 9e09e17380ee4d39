"""Why a move is worse than another, for the review and the puzzles alike."""

from collections.abc import Sequence

from game.coach import methods
from game.coach.corner import causes as corner
from game.coach.plait import causes as plait
from game.reasons.claims import Claim
from game.reasons.ideas import method_of
from game.reasons.reason import Reason, fact
from game.rules.moves import Move
from game.rules.options import PerFamily
from game.rules.position import Position

_CAUSES = PerFamily(corner.cause_of, plait.cause_of)


def cause_of(position: Position, move: Move, better: Move, win: Sequence[Move]) -> Reason:
    """`win` is a whole win that begins with the better move, or else empty."""
    return _CAUSES.of(position.game)(position, move, better, win)


def true_to_the_method(position: Position, move: Move, reason: Reason) -> Reason:
    """A move goes against a taught rule only if it breaks it. If it breaks none, say so."""
    if not (rules := method_of(position.game)):
        return reason
    broken = methods.broken_rule(position, move)
    if broken is None:
        facts = (each for each in reason.facts if each.claim != Claim.IS_TRADITIONAL)
        return Reason(None, (*facts, fact(Claim.IS_THE_METHODS)))
    return reason._replace(idea=None) if reason.idea in rules and reason.idea != broken else reason
