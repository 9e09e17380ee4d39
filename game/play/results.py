"""What a game counts for. `count_result` decides both what is stored and what the page says."""

from typing import Literal, NamedTuple

from game.play.attempt import Attempt
from game.play.history import History
from game.play.performance import Challenge, Performance, Standing, performance_of
from game.play.winnable import is_of_this_round

Best = Literal["score", "time", "moves"]  # what a win can be the best at
_MEDALS = ("", "win", "made", "beat")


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
    apart: bool = False  # some day's deal, played as an ordinary game

    @property
    def standing(self) -> Standing | None:
        return self.performance.against(self.par) if self.performance and self.par else None

    @property
    def medal(self) -> str:
        """For a win, "beat" or "made" for par, or else "win". Empty for a loss."""
        if not self.won:
            return ""
        return self.standing if self.standing in ("beat", "made") else "win"

    @property
    def as_challenge(self) -> Challenge | None:
        seconds = self.seconds if self.timed and self.won else None
        return Challenge(self.performance, seconds) if self.performance else None

    def is_same_game(self, other: "Result") -> bool:
        return (self.won, self.moves, self.seconds) == (other.won, other.moves, other.seconds)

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

    def best_of_day(self, old: "Result | None") -> "Result":
        """A day keeps its first result, unless this one earns a better medal."""
        if old is None:
            return self
        par = old.par or self.par
        mine, theirs = self._replace(par=par), old._replace(par=par)
        return mine if _MEDALS.index(mine.medal) > _MEDALS.index(theirs.medal) else theirs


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
    for_the_day: Result | None = None  # the day's, afterwards, if that is this attempt's


def own_result(attempt: Attempt, line: History, now: int) -> Result:
    return Result(
        won=line.status == "won",
        moves=line.move_count,
        seconds=int(attempt.seconds),
        help=tuple(sorted(attempt.help)),
        score=_score(line),
        at=now,
        timed=attempt.timed,
        performance=performance_of(line.positions),
        par=attempt.par,
        level=attempt.level,
        late=attempt.late,
        apart=attempt.is_apart,
    )


def count_result(
    attempt: Attempt, stored: Result | None, now: int, stored_for_the_day: Result | None = None
) -> CountedResult:
    """What the attempt would count for, if it ended here or were given up."""
    if not attempt.counts:
        return CountedResult("left out", stored)
    if not attempt.is_begun or attempt.borrowed_from == 0:
        return CountedResult("untouched", stored)
    own = own_result(attempt, attempt.own_line, now)
    first_try = own.help
    if stored and is_of_this_round(stored.at, attempt.day):
        own = own._replace(help=tuple(sorted({*first_try, "retry"})))

    def is_own(result: Result) -> bool:
        return result.is_same_game(own) and result.help in (first_try, own.help)

    result, best = own.merged(stored), own.best_of_day(stored_for_the_day)
    effect: Effect = "new" if own.replaces(stored) else "entered" if is_own(result) else "standing"
    return CountedResult(effect, result, best if attempt.day and is_own(best) else None)


def is_at_stake(attempt: Attempt, counted_result: CountedResult) -> bool:
    """Whether replacing it loses anything: a game under way, or a deck that no result keeps."""
    return attempt.in_progress or not (attempt.history.deal.number or counted_result.result)


def _score(history: History) -> int | None:
    """A first pass that was given up half-way has no score."""
    position = history.position
    finished = position.redeals_used or not position.piles["stock"]
    return history.first_pass_score if finished else None
