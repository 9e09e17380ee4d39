"""The review screen, with the real jobs."""

import json
import re

import pytest

from game.app.browser_events import WorkerSaid
from game.app.coaching.hints import AskForHint, RateAll
from game.app.jobs import tasks, worker
from game.app.review.retry import RetryNext, TryAgain
from game.app.table.hand import PickUpCard
from game.coach.advice import follow_hints
from game.coach.corner import grader
from game.coach.players import band_player
from game.coach.sight import as_seen
from game.play.history import History
from game.reasons.grades import most_missed
from game.rules import engine
from game.rules.catalogue import GAMES
from game.rules.likeness import are_alike
from game.rules.moves import parse_move
from game.solver.answer import Findings
from game.view.coaching.ideas import idea_rule
from game.view.html import markup
from tests.tables import (
    lost_game,
    numbered,
    plainly_played,
    played_by,
    played_by_the_method,
    random_game,
    won_game,
)

JAMMED = plainly_played("pigtail", 4)  # by move 42
BURIED = numbered("sir-tommy", 1, "stock-r1 " * 14)


def reviewed(browser, history):
    return browser.tab(history).click("review").think()


def test_the_summary_comes_first_for_a_win_too(browser):
    shown = reviewed(browser, won_game("sir-tommy")).dialog
    assert (shown.verdict, shown.faults) == ("You won without a mistake.", {})
    assert shown.summary.given == 0 < shown.summary.luck


@pytest.mark.parametrize("game_id", ["puss", "sir-tommy", "pigtail"])
def test_the_chart_labels_its_line_only_where_there_is_one(browser, game_id):
    tab = reviewed(browser, won_game(game_id, 8))
    labels = re.findall("<span[^>]*>(.*?)<", tab.screen.controls.timeline.chart.markup())
    line = {"puss": ["Likely score"], "sir-tommy": ["Chance to win"], "pigtail": []}
    assert labels == ["Cards home", *line[game_id]]
    assert bool(tab.screen.controls.timeline.chart.outlook) == bool(line[game_id])


def test_grades_are_shown_as_they_arrive(browser, monkeypatch):
    monkeypatch.setattr(worker, "SLICE", 0)
    monkeypatch.setattr(worker, "REPORT_EVERY", 0)
    tab = browser.tab(JAMMED).click("review").deliver()
    while not any(grade.name == "blunder" for grade in tab.dialog.faults.values()):
        tab.send(WorkerSaid(tab.worker.runner.work()))
    assert tab.dialog.verdict == f"Graded 42 of {JAMMED.move_count} moves."
    assert tab.screen.controls.timeline.chart.marks[41] == "blunder"
    assert tab.click("review-step", 50).screen.message.tone == "busy"


def test_at_a_mistake_the_table_shows_the_move_played_the_better_one_and_why(browser):
    tab = reviewed(browser, JAMMED).click("review-step", 40).click("next-mistake")
    assert tab.message.startswith("Move 42 was a blunder. The 6♦ jammed the table. Its twin")
    assert (tab.screen.marks["slip"], tab.screen.marks["from"]) == ({"waste", "f3"}, {"stock"})
    assert tab.screen.controls.timeline.chart.markup().count("<path") == 3, "the redeals"
    assert tab.click("next-mistake").message == "There is no later mistake."
    assert tab.click("review-move", 41).press("See it win").message.startswith("A winning line")
    assert tab.click("review-step", 999).message == "Won."
    assert tab.click("previous-mistake").screen.position in JAMMED.positions[:41]


def test_any_move_can_be_tried_and_is_graded_without_touching_the_saved_game(browser):
    tab = reviewed(browser, JAMMED).click("review-move", 41)
    stored = browser.stored()
    assert tab.tap("waste").message.startswith("That is a blunder")
    assert tab.press("Try again").screen.position == JAMMED.positions[41]
    assert tab.tap("stock").screen.message.tone == "busy"
    assert tab.think().message == "Draw. That is a good move."
    assert tab.send(PickUpCard("f3")).message == "A card on a foundation stays there."
    assert tab.click("review-close").screen.position == JAMMED.position
    assert browser.stored() == stored


def test_a_late_grade_of_a_trial_is_dropped(browser):
    tab = reviewed(browser, JAMMED).click("review-move", 41).tap("stock")
    tab.worker.think()
    assert tab.click("review-step", 7).deliver().screen.position == JAMMED.positions[7]


def test_retry_sets_each_mistake_up_accepts_any_good_move_and_answers_on_request(browser):
    tab = reviewed(browser, BURIED)
    marked = len(tab.dialog.faults)
    assert tab.click("retry").message.startswith(f"1 of {marked}. You played")
    assert "from" not in tab.screen.marks
    assert tab.click("place", "r1").message.startswith("That is a")
    assert "Better:" in tab.press("Answer").message
    assert tab.press("Next").message.startswith(f"2 of {marked}")
    for reserve in ("r2", "r4"):  # both are empty
        assert (
            "That is a good move. Chance of winning: "
            in tab.send(TryAgain()).click("place", reserve).think().message
        )
    tab.press("Next")
    for _ in range(marked - 2):
        tab.press("Skip")
    assert tab.dialog.retried == (1, marked), "an answer that was shown was not found"


PUSS_17 = "stock-r1 stock-r1 stock-r2 stock-r2 stock-r3 stock-r3 stock-r1 stock-r4 stock-r2"


@pytest.mark.parametrize(
    "history",
    [numbered("puss", 17, PUSS_17), BURIED, random_game(GAMES["puss"], 5, 24)],
    ids=["puss 17", "buried", "careless"],
)
def test_retry_accepts_only_a_better_move_and_then_shows_the_best(browser, history):
    tab = reviewed(browser, history)
    faults, accepted = tab.dialog.faults, 0
    tab.click("retry")
    for index, played in faults.items():
        position = history.positions[index]
        for move in engine.legal_moves(position):
            tab.send(TryAgain()).make(move)
            message = tab.think().screen.message
            if [action.label for action in message.actions] == ["Next"]:
                tried = grader.grade(as_seen(position), move)
                assert (tried.risk, tried.cost) < (played.risk, played.cost)
                is_the_best = are_alike(position, move, played.better)
                assert ("The coach's choice" in message.text) != is_the_best
                accepted += 1
        tab.send(RetryNext())
    assert accepted >= len(faults) > 0
    assert tab.dialog.retried == (len(faults), len(faults))


def test_the_summary_gives_the_result_against_par_the_costliest_move_and_an_idea(browser):
    history = played_by(band_player, "puss", 100007)
    par = played_by_the_method("puss", 100007).first_pass_score
    tab = browser.tab(History(history.deal)).play(history.moves)
    browser.wait(1)
    shown = tab.think().click("review").think().think().dialog
    said = markup(shown.body())
    idea, _ = most_missed(shown.faults.values())
    places = [
        said.index(f"{history.first_pass_score} cards home before the redeal, and par is {par}."),
        said.index(f"Move {shown.summary.costliest + 1} was"),
        said.index(idea_rule(history.deal.game, idea)),
    ]
    assert places == sorted(places)


def test_a_trial_in_place_of_the_move_that_lost_is_good_only_if_it_wins(browser):
    history = plainly_played("puss", 16)
    tab = reviewed(browser, history)
    number = int(tab.dialog.verdict.split()[1])
    better = tab.click("review-move", number - 1).screen.message.move
    verdicts = {}
    for move in map(parse_move, ("stock-r1", "stock-r2", "stock-r3", "stock-r4")):
        tab.click("review-move", number - 1).make(move)
        verdicts[move] = "a good move" in tab.think().message
    assert (verdicts[better], verdicts[history.moves[number - 1]]) == (True, False)


def test_hindsight_is_named_and_keeps_its_turning_point_after_the_winning_line(browser):
    tab = browser.tab(lost_game()).click("review").click("hindsight").think()
    turning_point = tab.screen._replace(cues=(), tip="")
    assert (tab.header.mark, "This would have won" in tab.message) == ("hindsight", True)
    assert tab.press("Winning line").click("review-step", 999).message == "Won."
    assert tab.click("hindsight").screen._replace(cues=()) == turning_point
    assert tab.click("review-step", 999).message == "Hindsight: already lost. The end."


def test_mistakes_are_counted_in_the_background_even_after_a_reload_and_charted(browser):
    tab = browser.tab(History(BURIED.deal)).play(BURIED.moves)
    tab.click("new-deal").answer("replace").reload().click("statistics").think()
    count = browser.results()["sir-tommy:1"]["mistakes"]
    assert list(tab.dialog.overview.mistakes) == [count], "without the dialog being opened again"
    assert not json.loads(browser.stored("replay:")["replay:sir-tommy:1"])["to_appraise"]
    faults = tab.click("review-result", "sir-tommy:1").think().dialog.faults
    assert count == sum(grade.is_mistake for grade in faults.values()) > 0


def test_a_hint_rates_all_four_reserves_on_request(browser):
    tab = browser.tab(won_game("sir-tommy", 9)).click("hint").think()
    move = tab.screen.message.move
    message = tab.press("Rate all").think().screen.message
    assert (message.move, list(message.ratings)) == (move, ["r1", "r2", "r3", "r4"])
    assert message.text.startswith(f"Chance of winning: {message.ratings['r1']} on 1, ")
    assert tab.press("Do it").screen.message.ratings == {}


@pytest.mark.parametrize("question", [AskForHint(), RateAll()], ids=["hint", "rate all"])
@pytest.mark.parametrize(
    "game_id, number, moves", [("sir-tommy", 1, 40), ("pigtail", 4, 45), ("puss", 16, 97)]
)
def test_on_a_table_proved_lost_the_coach_says_so_and_offers_undo(
    browser, question, game_id, number, moves
):
    whole = lost_game() if game_id == "sir-tommy" else plainly_played(game_id, number)
    message = (
        browser.tab(numbered(game_id, number, whole.moves[:moves]))
        .send(question)
        .think()
        .screen.message
    )
    assert message.text.startswith("This cannot be won.")
    assert ([action.label for action in message.actions], message.ratings) == (["Undo"], {})


def test_a_setting_gives_the_traditional_coach(browser):
    tab = browser.tab(numbered("puss", 1)).set("traditional", True)
    assert tab.click("hint").think().message.startswith("Keep to the bands.")


@pytest.mark.parametrize(
    "step, dead, words",
    [
        (2, 3, "move 3 lost the game"),
        (2, 5, "the solver finds no win after move 3"),
        (4, 5, "cannot tell"),
        (5, 5, "already lost"),
    ],
)
def test_hindsight_is_honest_about_what_it_could_not_decide(
    browser, monkeypatch, step, dead, words
):
    def hindsight(*_):
        yield 1
        return Findings(2, dead, (parse_move("stock-r2"),))

    monkeypatch.setattr(tasks, "hindsight", hindsight)
    tab = browser.tab(BURIED).click("review").click("hindsight").think()
    assert words in tab.click("review-step", step).message


def test_each_failed_job_is_owned_up_to_whatever_is_asked_afterwards(browser):
    tab = browser.tab(BURIED)
    tab.worker.can_start = False
    tab.click("review").deliver().click("review-step", 3)
    assert "could not start" in tab.message
    tab.worker.can_start = True
    assert tab.click("place", "r2").screen.message.tone == "busy"
    assert "That is a" in tab.think().message
    assert "could not start" in tab.click("review-step", 3).message
    tab.click("hindsight").think().click("review-move", 3)
    assert "could not start" in tab.message
    assert "could not start" not in tab.click("review-summary").think().close().message
    assert tab.screen.message.tone != "busy"


def win_by_the_hints(tab):
    history = tab.saved().history
    return tab.play([hint.move for hint in follow_hints(history.positions, history.moves)])


@pytest.mark.parametrize("from_the_statistics", [False, True])
def test_a_move_found_in_the_review_is_the_player_s_own_and_wins_with_help(
    browser, from_the_statistics
):
    tab = browser.tab(History(JAMMED.deal)).play(JAMMED.moves)
    if from_the_statistics:
        tab.click("new-deal").click("review-result", "pigtail:4")
    else:
        tab.click("review")
    tab.click("review-step", 41).tap("stock").click("play-from-here")
    assert (tab.question, tab.screen.move_count) == (None, 42)
    assert "It counts as a win with help." in win_by_the_hints(tab).screen.ending.text
    assert browser.results()["pigtail:4"]["won"]


def test_a_move_tried_after_the_solver_s_own_is_still_not_counted(browser):
    tab = browser.tab(History(JAMMED.deal)).play(JAMMED.moves).click("review").think().think()
    tab.click("review-move", 41).press("See it win").click("review-forward").tap("stock")
    assert tab.click("play-from-here").answer("play").header.mark == "not counted"
