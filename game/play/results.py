"""What a game counts for. `count_result` decides both what is stored and what the page says."""

from typing import Literal, NamedTuple

from game.play.attempt import Attempt
from game.play.history import History
from game.play.performance import Performance, Standing, performance_of


class Result(NamedTuple):
    """There is one for each game and deal."""

    won: bool
    moves: int
    seconds: int
    help: tuple[str, ...]
    score: int | None  # the best first pass of Puss on this deal
    at: int  # seconds since 1970
    timed: bool = True  # `seconds` covers the whole game
    mistakes: int | None = None  # as the review counts them, once it has
    performance: Performance | None = None  # older results have none
    par: Performance | None = None
    level: str = ""
    late: bool = False  # a past day's deal

    @property
    def standing(self) -> Standing | None:
        return self.performance.against(self.par) if self.performance and self.par else None

    @property
    def medal(self) -> str:
        """One of "beat" and "made" for par, "win" for any other win, or else empty."""
        if self.standing in ("beat", "made"):
            return self.standing
        return "win" if self.won else ""

    def replaces(self, old: "Result | None") -> bool:
        return old is None or (self.won and not old.won)

    def merged(self, old: "Result | None") -> "Result":
        """Keep the first result, unless a win replaces a loss. The best score is kept too."""
        if old is None:
            return self
        scores = [score for score in (self.score, old.score) if score is not None]
        kept, other = (self, old) if self.replaces(old) else (old, self)
        par = (kept.par or other.par) if kept.performance else None
        return kept._replace(score=max(scores, default=None), par=par)


Effect = Literal[
    "untouched",  # the player has made no move
    "left out",  # not all the moves are the player's
    "new",  # this becomes the deal's result
    "entered",  # it is the deal's result already
    "standing",  # an earlier attempt's result stays
]


class CountedResult(NamedTuple):
    effect: Effect
    result: Result | None  # the deal's, afterwards
    daily: str = ""  # the day whose deal this wins


def count_result(attempt: Attempt, stored: Result | None, now: int) -> CountedResult:
    """What the attempt would count for, if it ended here or were given up."""
    history = attempt.history
    if not attempt.counts:
        return CountedResult("left out", stored)
    if not history.turns or attempt.borrowed_from == 0:
        return CountedResult("untouched", stored)
    won, first_try = history.status == "won", tuple(sorted(attempt.help))
    help_taken = tuple(sorted(attempt.help | {"retry"})) if stored else first_try
    seconds, score = int(attempt.seconds), _score(history)
    own = Result(won, history.move_count, seconds, help_taken, score, now, attempt.timed)
    own = own._replace(
        performance=performance_of(history.positions),
        par=attempt.par,
        level=attempt.level,
        late=attempt.late,
    )
    result = own.merged(stored)
    is_own = (result.won, result.moves, result.seconds) == (won, own.moves, seconds)
    is_own &= result.help in (first_try, help_taken)
    effect: Effect = "new" if own.replaces(stored) else "entered" if is_own else "standing"
    return CountedResult(effect, result, attempt.daily if won else "")


def is_at_stake(attempt: Attempt, counted_result: CountedResult) -> bool:
    """Whether replacing it loses anything: a game under way, or a deck that no result keeps."""
    return attempt.in_progress or not (attempt.history.deal.number or counted_result.result)


def _score(history: History) -> int | None:
    """A first pass that was given up half-way has no score."""
    position = history.position
    finished = position.redeals_used or not position.piles["stock"]
    return history.first_pass_score if finished else None
