"""Having games reviewed in the background, each once. The statistics and Learn share the result."""

from game.app.jobs.kinds import ReviewJob, record_of
from game.app.state import State
from game.play.performance import Performance
from game.reasons.grades import Review
from game.store import reviews

MOST_REMEMBERED = 4  # for games that are not stored, or when storage is full


class _Grading:
    """Games go by their records."""

    def __init__(self) -> None:
        self.done: dict[str, tuple[Review, Performance | None]] = {}  # each with its deal's par
        self.failed: set[str] = set()
        self.record = ""  # the latest that the worker was asked about
        self.moves_graded = 0


def review_of(state: State, record: str) -> Review | None:
    """If it is in memory. `ask_for` puts it there."""
    found = state.part(_Grading).done.get(record)
    return found[0] if found else None


def moves_graded(state: State, record: str) -> int | None:
    """None unless the worker is reviewing that game."""
    grading = state.part(_Grading)
    is_under_way = state.jobs.is_running(ReviewJob) and grading.record == record
    return grading.moves_graded if is_under_way else None


def ask_for(state: State, record: str) -> None:
    """It goes before any other game, and is tried again if it has failed."""
    grading = state.part(_Grading)
    if record in grading.done or moves_graded(state, record) is not None:
        return
    if kept := reviews.kept_review(state.store, record):
        _remember(grading, record, (kept, None))
        return

    def take(answer: tuple[Review, Performance | None]) -> None:
        _remember(grading, record, answer)
        reviews.enter_review(state.store, record, *answer)
        catch_up(state)

    def count(moves: int) -> None:
        grading.moves_graded = moves

    grading.record, grading.moves_graded = record, 0
    state.jobs.ask(ReviewJob(record), take, lambda: grading.failed.add(record), count)


def _remember(grading: _Grading, record: str, answer: tuple[Review, Performance | None]) -> None:
    grading.done[record] = answer
    if len(grading.done) > MOST_REMEMBERED:
        del grading.done[next(iter(grading.done))]


def after_a_game(state: State) -> None:
    history = state.history
    if history.status == "playing":
        return
    if (record := record_of(history)) not in state.part(_Grading).failed:
        ask_for(state, record)
    catch_up(state)


def catch_up(state: State) -> None:
    """With the stored games, one after another. It goes on where an earlier visit left off."""
    grading = state.part(_Grading)
    seen = set(grading.failed)
    while not state.jobs.is_running(ReviewJob):
        if (record := reviews.next_to_review(state.store, but=seen)) is None:
            return
        seen.add(record)
        ask_for(state, record)
        if record in grading.done:  # it was reviewed before it was stored
            reviews.enter_review(state.store, record, *grading.done[record])
