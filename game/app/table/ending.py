"""What is shown when the game in hand has ended."""

from game.app.command import Buttons, Gesture
from game.app.deals import today
from game.app.state import State
from game.play.results import CountedResult
from game.rules.position import Position
from game.store.results import counted_result_of
from game.view.results.ending import Achievements, Ending, Way, ending_of


class End:
    position: Position | None = None  # all the rest holds until the game leaves this position
    counted: CountedResult | None = None
    onward: Way | None = None
    achievements = Achievements()
    is_closed = False


def refresh(state: State) -> None:
    """Work out what a game that has ended counts for."""
    end, history = state.part(End), state.history
    if end.position is not history.position:
        end.position, end.achievements, end.is_closed = history.position, Achievements(), False
        end.counted = None
    if history.status == "playing" or not state.play_mode.is_saved:
        end.counted = end.onward = None
    elif not end.counted or state.store.is_readable():
        end.counted = counted_result_of(state.store, state.attempt)
        end.onward = today.way_on(state)


def shown(state: State) -> Ending | None:
    end = state.part(End)
    if end.is_closed or state.history.status == "playing":
        return None
    if not state.mode.shows_the_game_in_hand:
        return None
    return ending_of(state.attempt, end.counted, end.achievements, end.onward)


class Cancel(Gesture):
    """Put back the card that is picked up, and close the ending."""

    def run(self, state: State) -> None:
        state.moment.put_down()
        if state.mode.shows_the_game_in_hand:
            state.part(End).is_closed = True


BUTTONS: Buttons = {"cancel": lambda press: Cancel()}
