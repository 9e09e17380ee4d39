"""From a proved loss, one press goes back to the last position that is not proved lost."""

import pytest

from game.coach.loss import first_lost
from game.coach.planner import Planner
from game.play.history import History
from game.solver.work import finish
from tests.tables import jammed_deal, lost_game, plainly_played, played_by_the_method

LINES = {
    "jammed long ago": lambda: plainly_played("pigtail", 4).branch(90, []),
    "one pass": lambda: lost_game().branch(40, []),
    "only the solver proves it": lambda: played_by_the_method("pigtail-hoffmann", 7),
}


@pytest.mark.parametrize("name", LINES)
def test_it_goes_just_far_enough_and_counts_as_undo(browser, name):
    line = LINES[name]()
    lost_at = finish(first_lost(line.positions, Planner()))
    assert lost_at < line.move_count - 2
    tab = browser.by_hand().tab(History(line.deal)).play(line.moves[:-1], seconds_each=0).settle()
    tab.press("Go back").settle()
    assert (tab.screen.move_count, tab.message, tab.saved().help) == (lost_at - 1, "", {"undo"})
    assert tab.click("redo").settle().message.startswith("This cannot be won.")


def test_a_game_that_has_ended_has_the_same_way_back(browser):
    line = lost_game()
    tab = browser.by_hand().tab(History(line.deal)).play(line.moves).click("go-back").settle()
    assert tab.screen.move_count == finish(first_lost(line.positions, Planner())) - 1


def test_a_deal_that_was_lost_from_the_start_offers_a_new_one(browser):
    tab = browser.tab(History(jammed_deal())).click("draw").settle()
    assert [action.label for action in tab.screen.message.actions] == ["New deal"]
