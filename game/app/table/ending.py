"""What is shown when the game in hand has ended."""

from game.app.command import Buttons, Gesture
from game.app.state import State
from game.play.results import CountedResult
from game.play.statistics import daily_streak, personal_bests
from game.rules.position import Position
from game.store.days import days_won
from game.store.results import counted_result_of, results_of
from game.view.results.ending import Achievements, Ending, ending_of


class _End:
    position: Position | None = None  # all the rest holds until the game leaves this position
    counted: CountedResult | None = None
    achievements = Achievements()
    is_closed = False


def renew(state: State) -> None:
    """After every command."""
    end, history = state.part(_End), state.history
    if end.position is not history.position:
        end.position, end.achievements, end.is_closed = history.position, Achievements(), False
    is_counted = history.status != "playing" and state.play_mode.is_saved
    end.counted = counted_result_of(state.store, state.attempt) if is_counted else None


def find_achievements(state: State) -> None:
    """They need every result read, which is too slow for the winning move itself."""
    end, deal = state.part(_End), state.history.deal
    if not end.counted:
        return
    effect, result, daily = end.counted
    bests = []
    if result and result.won and effect == "entered":
        results = results_of(state.store, deal.game)
        bests = personal_bests(result, [each for key, each in results.items() if key != deal.key])
    streak = daily_streak(days_won(state.store), state.today) if daily else 0
    end.achievements = Achievements(bests, streak)


def shown(state: State) -> Ending | None:
    end = state.part(_End)
    if end.is_closed or state.history.status == "playing":
        return None
    if not state.mode.shows_the_game_in_hand:
        return None
    return ending_of(state.attempt, end.counted, end.achievements)


class Cancel(Gesture):
    """Put back the card that is picked up, and close the ending."""

    def run(self, state: State) -> None:
        state.moment.put_down()
        if state.mode.shows_the_game_in_hand:
            state.part(_End).is_closed = True


BUTTONS: Buttons = {"cancel": lambda press: Cancel()}
