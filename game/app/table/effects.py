"""What is seen and heard of a turn that has been made."""

from collections.abc import Mapping

from game.app.cues import Announce, FlyCards, WakeTheCat
from game.app.state import State
from game.play.history import History
from game.play.performance import performance_of
from game.rules.cards import Card
from game.rules.options import PerFamily
from game.view.table.pace import departures
from game.view.table.speech import announce_turn

RUN = 2  # cards home, one after another, at which the cat looks up
MOST_NOTES = 12
_HAS_A_CAT = PerFamily(corner=True, plait=False)


def tell_of_turn(state: State, history: History, first: int) -> None:
    """The turn began after `first` moves."""
    before, turn = history.position_at(first), history.moves[first:]
    delays = departures(history.positions[first:], turn)
    state.cue(Announce(announce_turn(before, turn, history.position, history.legal)))
    state.cue(FlyCards(delays))
    if _HAS_A_CAT.of(history.deal.game) and _run_before(history, history.move_count) >= RUN:
        state.cue(WakeTheCat())
    if state.settings.sound:
        _sound(state, history, first, delays)


def _run_before(history: History, move_count: int) -> int:
    """How many of the moves just before that one sent a card home."""
    run = 0
    while run < move_count and history.move_at(move_count - run - 1).goes_home:
        run += 1
    return run


def _sound(state: State, history: History, first: int, delays: Mapping[Card, int]) -> None:
    opening = history.move_at(first)
    if not opening.goes_home:
        state.sound("riffle" if opening.kind == "redeal" else "slide")
    home = [index for index in range(first, history.move_count) if history.move_at(index).goes_home]
    for step, index in enumerate(home[:MOST_NOTES], _run_before(history, home[0]) if home else 0):
        card = history.position_at(index + 1).piles[history.move_at(index).target][-1]
        state.sound("home", delays[card], step)
    if history.status == "won":
        par, end = state.attempt.par, max(delays.values()) + 400
        is_beyond_par = (
            history is state.history
            and par is not None
            and (performance_of(history.positions).against(par) == "beat")
        )
        state.sound("triumph" if is_beyond_par else "win", end)
        if _HAS_A_CAT.of(history.deal.game):
            state.sound("purr", end + 2000)
