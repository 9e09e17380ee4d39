"""Trying a mistake again, from a review or from Learn."""

import pytest

from game.coach.corner import grader
from game.coach.sight import as_seen
from game.play.history import History
from game.rules import engine
from game.rules.catalogue import GAMES
from game.rules.likeness import are_alike
from tests.tables import plainly_played, random_game, recorded

JAMMED = plainly_played("pigtail", 4)  # by move 42


def trying(browser, history, index):
    return browser.tab(history).click("review").think().click("try-it", index)


@pytest.mark.parametrize(
    "history", [recorded("puss-5"), random_game(GAMES["puss"], 5, 24)], ids=["puss 5", "careless"]
)
def test_it_accepts_just_the_moves_that_the_review_ranks_higher_and_names_the_best(
    browser, history
):
    tab = browser.tab(history).click("review").think()
    graded = tab.dialog.graded
    for index in graded.moments:
        position, played = history.positions[index], graded.grades[index]
        tab.click("try-it", index)
        for move in engine.legal_moves(position):
            tab.click("undo").make(move)
            said, tried = tab.think().message, grader.grade(as_seen(position), move)
            is_better = tried.gravity < played.gravity and tried.risk <= played.risk
            assert said.startswith("Solved!") == is_better
            if is_better:
                assert (tried.risk, -tried.score) < (played.risk, -played.score)
                assert ("The coach's choice" in said) != are_alike(position, move, played.better)
        tab.click("leave-exercise")
    assert tab.dialog.solved == set(graded.moments) != set()


def test_the_queen_on_reserve_1_restores_the_certain_win_and_solves(browser):
    tab = trying(browser, recorded("puss-5"), 18)
    assert tab.place("r1").think().message.startswith("Solved!")


def test_a_move_after_a_refused_answer_is_not_taken_for_the_answer(browser):
    tab = trying(browser, JAMMED, 41).tap("waste").think()
    assert tab.message.startswith("That is a blunder. The 6♦ took the place of its twin")
    refused = tab.screen.position
    assert tab.tap("stock").think().message.startswith("Press Try again first.")
    assert tab.screen.position == refused
    assert tab.click("leave-exercise").dialog.solved == set()


def test_a_wrong_answer_to_a_move_that_lost_the_second_pass_is_explained(browser):
    history = plainly_played("puss", 17)
    tab = browser.tab(history).click("review").think()
    index = tab.dialog.graded.summary.mistake
    tab.click("try-it", index)
    for move in engine.legal_moves(history.positions[index]):
        tab.click("undo").make(move)
        assert tab.think().message.startswith(("Solved!", "That is a", "That is no better"))


def test_one_solved_in_the_review_is_solved_in_learn_unless_with_a_hint(browser):
    tab = browser.by_hand().tab(History(JAMMED.deal)).play(JAMMED.moves).settle()
    waiting = tab.click("learn").dialog.mistakes
    tab.close().click("review").click("try-it", 41).click("show-me").press("Do it")
    assert tab.message.startswith("Solved with a hint.")
    assert tab.press("Back to the review").dialog.solved == set()
    assert tab.click("try-it", 41).tap("stock").press("Back to the review").dialog.solved == {41}
    assert tab.click("review-close").click("learn").dialog.mistakes == waiting - 1
    assert tab.reload().click("review").dialog.solved == {41}
