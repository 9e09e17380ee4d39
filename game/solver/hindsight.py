"""Finding the move after which a game could no longer be won."""

from collections.abc import Sequence

from game.rules.catalogue import RESERVES
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.answer import Answer, Findings
from game.solver.lines import STEPS_TO_CARRY, Aim, aims_of, carried_over
from game.solver.search import search
from game.solver.work import Work


class Bisection:
    """Whatever comes before a winnable position is winnable, and after a lost one, lost."""

    def __init__(
        self, positions: Sequence[Position], moves: Sequence[Move], first: int, dead: int
    ) -> None:
        """It looks at the positions from `first` on. Those from `dead` on are known to be lost."""
        self._positions, self._moves = positions, moves
        self.findings = Findings(first - 1, dead, ())
        self._undecided: dict[int, int] = {}  # with the steps that were not enough

    def find_last_win(self, steps: int) -> Work[None]:
        """Ends when the position after the last one won is lost, or has outlasted `steps`."""
        while True:
            alive, dead, _ = self.findings
            given_up = [index for index, spent in self._undecided.items() if spent >= steps]
            limit = min([dead, *(index for index in given_up if index > alive)])
            if limit - alive <= 1:
                if (yield from self.press_on(0)):  # the win just found may carry over
                    continue
                return
            # A game that is not yet known to be lost may well not be, so its end goes first.
            is_open = limit == len(self._positions)
            yield from self._try(limit - 1 if is_open else (alive + limit) // 2, steps)

    def press_on(self, steps: int) -> Work[bool]:
        """Try harder on the position after the last one won. True if it is won too."""
        alive, dead, _ = self.findings
        if alive + 1 < dead:
            yield from self._try(alive + 1, steps)
        return self.findings.alive > alive

    def find_first_loss(self, steps: int) -> Work[None]:
        while True:
            low = max(
                [self.findings.alive, *(i for i in self._undecided if i < self.findings.dead)]
            )
            if self.findings.dead - low <= 1:
                return
            yield from self._try((low + self.findings.dead) // 2, steps)

    def _try(self, index: int, steps: int) -> Work[None]:
        line = self._last_win_carried_to(index)
        yield STEPS_TO_CARRY
        if line is None:
            answer = yield from search(self._positions[index], steps)
        else:
            answer = Answer("winnable", line)
        if answer.verdict == "winnable":
            self.findings = self.findings._replace(alive=index, line=answer.moves)
        elif answer.verdict == "lost":
            self.findings = self.findings._replace(dead=index)
        else:
            self._undecided[index] = max(steps, self._undecided.get(index, 0))

    def _last_win_carried_to(self, index: int) -> tuple[Move, ...] | None:
        alive, _, line = self.findings
        if not line:
            return None
        if tuple(self._moves[alive:index]) == line[: index - alive]:
            return line[index - alive :]
        before, played = self._positions[alive], self._moves[alive]
        aims = aims_of(before, line)
        if played.target in RESERVES:
            aims = _after_placing(aims, before.piles["stock"][-1], played.target)
        return carried_over(self._positions[index], aims)


def hindsight(positions: Sequence[Position], moves: Sequence[Move], steps: int) -> Work[Findings]:
    bisection, known = Bisection(positions, moves, 0, len(positions)), None
    while bisection.findings != known:  # looking for the loss can turn up a later win
        known = bisection.findings
        yield from bisection.find_last_win(steps)
        yield from bisection.find_first_loss(steps)
    return bisection.findings


def _after_placing(aims: list[Aim], card: int, reserve: str) -> list[Aim]:
    """The card has gone to this reserve. If another was meant, the two may be alike: swap them."""
    placing = next(aim for aim in aims if aim.card == card)
    if placing.move.goes_home:
        return aims
    names = {reserve: placing.move.target, placing.move.target: reserve}

    def renamed(move: Move) -> Move:
        order = "".join(names.get(f"r{digit}", f"r{digit}")[1] for digit in move.order)
        return move._replace(target=names.get(move.target, move.target), order=order)

    return [aim._replace(move=renamed(aim.move)) for aim in aims if aim is not placing]
