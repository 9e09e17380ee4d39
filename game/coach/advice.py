"""The coach: one move, and the reason for it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach import corner_policy, corner_reasons, plait_policy, plait_reasons
from game.coach.planner import Planner
from game.coach.sight import Sight, sight_of
from game.rules import engine
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.sorting import sorted_finish


class Hint(NamedTuple):
    move: Move | None  # None when the game is over
    reason: str


class Coach:
    """The same sight always gets the same hint, whatever was asked before."""

    def __init__(self) -> None:
        self._planner = Planner()

    def hint(self, sight: Sight) -> Hint:
        now = sight.now
        if engine.is_won(now):
            return Hint(None, "The game is won")
        if sight.is_complete and (lost := engine.why_lost(now, engine.legal_moves(now))):
            return Hint(None, lost)
        plan = self._plan(sight) if sight.is_complete else ()
        if now.game.family == "corner":
            move = plan[0] if plan else corner_policy.choose(now)
            return Hint(move, corner_reasons.explain(now, move, plan))
        move = plan[0] if plan else plait_policy.choose(now)
        return Hint(move, plait_reasons.explain(now, move, plan))

    def _plan(self, sight: Sight) -> Sequence[Move]:
        now = sight.now
        if now.game.has_first_pass_score:
            if now.redeals_left and corner_policy.piles_needed(now, 5) == corner_policy.SURE:
                return ()  # the policy keeps the certain win, and scores better than the solver
            if not now.redeals_left and (moves := sorted_finish(now)):
                return moves
        return self._planner.plan(sight)


def follow_hints(positions: Sequence[Position], moves: Sequence[Move]) -> Iterator[Hint]:
    """Play a game out as the coach advises."""
    coach, line, played = Coach(), list(positions), list(moves)
    while engine.status(line[-1]) == "playing":
        hint = coach.hint(sight_of(line, played))
        assert hint.move is not None
        yield hint
        played.append(hint.move)
        line.append(engine.play(line[-1], hint.move))
