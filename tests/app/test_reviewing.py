"""The review screen, with the real jobs."""

import json
import re

import pytest

from game.app.browser_events import WorkerSaid
from game.app.coaching.hints import AskForHint, RateAll
from game.app.jobs import tasks, worker
from game.app.settings.dialog import LanguageChanged
from game.app.table.hand import PickUpCard
from game.coach.advice import follow_hints
from game.coach.players import band_player
from game.coach.review import Reviewer
from game.play.history import History
from game.rules.cards import label
from game.rules.moves import parse_move
from game.solver.answer import Findings
from game.store.entries import PREFIX
from game.view.coaching.facts import fact_sentence
from game.view.html import markup
from tests.tables import (
    lost_game,
    numbered,
    plainly_played,
    played_by,
    played_by_the_method,
    recorded,
    won_game,
)

JAMMED = plainly_played("pigtail", 4)  # by move 42
BURIED = numbered("sir-tommy", 1, "stock-r1 " * 14)


def reviewed(browser, history):
    return browser.tab(history).click("review").think()


def test_the_summary_comes_first_for_a_win_too(browser):
    shown = reviewed(browser, won_game("sir-tommy")).dialog
    assert (shown.verdict, shown.graded.moments) == ("You won without a mistake.", [])
    assert "The cards fell kindly." in markup(shown.body())
    assert "Given away" not in markup(shown.body())


@pytest.mark.parametrize("game_id", ["puss", "sir-tommy", "pigtail"])
def test_the_chart_labels_its_line_only_where_there_is_one(browser, game_id):
    tab = reviewed(browser, won_game(game_id, 8))
    labels = re.findall("<span[^>]*>(.*?)<", tab.screen.controls.timeline.chart.markup())
    line = {"puss": ["Likely score"], "sir-tommy": ["Chance to win"], "pigtail": []}
    assert labels == ["Cards home", *line[game_id]]
    assert bool(tab.screen.controls.timeline.chart.outlook) == bool(line[game_id])


def test_at_a_mistake_the_table_shows_the_move_played_the_better_one_and_why(browser):
    tab = reviewed(browser, JAMMED).click("review-step", 40).click("next-mistake")
    assert tab.message.startswith("Move 42 was a blunder. The 6♦ took the place of its twin")
    assert (tab.screen.marks["slip"], tab.screen.marks["from"]) == ({"waste", "f3"}, {"stock"})
    assert tab.screen.controls.timeline.chart.markup().count("<path") == 3, "the redeals"
    assert sorted(map(label, tab.screen.card_marks)) == ["5♦", "6♦", "6♦"]
    assert tab.click("next-mistake").message.startswith("Move 13 was"), "round to the first"
    assert tab.click("review-move", 41).press("See it win").message.startswith("A winning line")
    assert tab.click("review-step", 999).message == "Won."


def test_any_move_can_be_tried_and_is_graded_without_touching_the_saved_game(browser):
    tab = reviewed(browser, JAMMED).click("review-move", 41)
    stored = browser.stored()
    assert tab.tap("waste").message.startswith("That is a blunder")
    assert tab.press("Back").screen.position == JAMMED.positions[41]
    assert tab.tap("stock").screen.message.tone == "busy"
    assert tab.think().message == "Draw. That is a better move."
    assert tab.send(PickUpCard("f3")).message == "A card on a foundation stays there."
    assert tab.click("review-close").screen.position == JAMMED.position
    assert browser.stored() == stored


def test_the_summary_counts_the_moves_graded_and_offers_no_try_until_it_is_done(
    browser, monkeypatch
):
    monkeypatch.setattr(worker, "SLICE", 0)
    monkeypatch.setattr(worker, "REPORT_EVERY", 0)
    tab = browser.tab(JAMMED).click("review").deliver()
    while tab.dialog.verdict != f"Graded 20 of {JAMMED.move_count} moves.":
        tab.send(WorkerSaid(tab.worker.runner.work()))
    assert "try-it" not in markup(tab.dialog.body())
    assert tab.click("review-step", 50).screen.message.tone == "busy"
    assert tab.think().click("review-summary").dialog.graded.moments[0] == 41


def test_it_opens_on_three_moments_each_with_two_moves_one_sentence_and_a_try(browser):
    history = played_by(band_player, "puss", 100007)
    par = played_by_the_method("puss", 100007).first_pass_score
    tab = browser.tab(History(history.deal)).play(history.moves).settle()
    shown = tab.click("review").dialog
    said = markup(shown.body())
    assert f"{history.first_pass_score} cards home before the redeal, and par is {par}." in said
    assert len(shown.graded.marked_down) > len(shown.graded.moments) == 3
    for index, moment in zip(shown.graded.moments, said.split("<li>")[1:], strict=True):
        moment, cause = moment.split("</li>")[0], shown.graded.grades[index].cause
        assert re.findall('class="arrow (.*?)"', moment) == ["played", "better"]
        assert f"<p>{markup(fact_sentence(history.deal.game, cause))}" in moment
        assert f'data-command="try-it" data-value="{index}"' in moment
    assert not re.search(r"\d\.\d", re.sub("<.*?>", " ", said)), "no decimals"


def test_a_card_that_lost_the_game_is_a_moment_with_nothing_to_try(browser):
    tab = reviewed(browser, recorded("sir-tommy-22"))
    said = markup(tab.dialog.body())
    assert "Wherever the Q♦ goes, it jams the table." in said and "try-it" not in said
    assert tab.click("review-move", 55).message.endswith("The game was already lost.")


def test_the_table_says_so_too_and_lights_that_card(browser):
    whole = recorded("sir-tommy-22")
    tab = browser.tab(whole.branch(50, [])).settle()
    assert tab.message == "This cannot be won. Wherever the Q♦ goes, it jams the table."
    assert list(map(label, tab.screen.card_marks)) == ["Q♦"]
    assert "cannot be won" not in tab.press("Go back").settle().message


def test_a_loss_that_only_the_solver_proves_is_said_unasked_and_holds_until_undone(browser):
    whole = played_by_the_method("pigtail-hoffmann", 7)
    tab = browser.by_hand().tab(History(whole.deal)).play(whole.moves[:-4], seconds_each=0).settle()
    assert tab.message == "This cannot be won. The cards that you have seen prove it."
    tab.make(whole.moves[-4])
    browser.wait(1)
    assert tab.message.startswith("This cannot be won."), "without the worker"
    assert "cannot be won" not in tab.click("restart").settle().message


def test_a_move_after_one_that_loses_is_not_praised(browser):
    tab = reviewed(browser, JAMMED).click("review-move", 41).tap("waste").tap("stock")
    assert (tab.message, tab.screen.message.tone) == ("Draw. The game was already lost.", "refusal")


def test_a_named_card_that_is_face_down_is_not_marked(browser):
    tab = reviewed(browser, JAMMED).click("review-move", 12)
    assert "such as the" in tab.message
    assert list(tab.screen.card_marks) == [JAMMED.positions[12].top("waste")]


def test_look_shows_the_piles_at_this_step_and_goes_when_the_step_changes(browser):
    tab = reviewed(browser, BURIED).click("review-move", 5)
    assert tab.key("l").dialog.position == BURIED.positions[5]
    assert tab.click("hindsight").key("l").think().screen.position != BURIED.positions[5]
    assert tab.dialog is None


def test_a_change_of_language_stops_no_part_of_a_review(browser):
    tab = browser.tab(BURIED).click("review").send(LanguageChanged()).think()
    assert tab.dialog.graded
    tab.click("review-move", 3).place("r2").send(LanguageChanged()).think()
    assert "That is a" in tab.message
    assert "Hindsight:" in tab.click("hindsight").send(LanguageChanged()).think().message


def test_each_game_is_reviewed_once_for_the_statistics_learn_and_the_review(browser, monkeypatch):
    runs, review = [], Reviewer.review
    monkeypatch.setattr(Reviewer, "review", lambda *given: runs.append(1) or review(*given))
    tab = browser.by_hand().tab(History(JAMMED.deal)).play(JAMMED.moves).settle()
    graded = tab.click("review").dialog.graded
    assert tab.click("review-close").click("learn").settle().dialog.mistakes == len(graded.moments)
    tab.click("new-deal").reload().click("statistics").settle()
    assert list(tab.dialog.overview.mistakes) == [graded.mistakes] != [0]
    assert tab.click("review-result", "pigtail:4").dialog.graded == graded
    assert runs == [1]
    assert "review:" not in tab.click("review-close").back_up().decode()


def test_a_game_given_up_is_reviewed_after_a_reload_and_a_damaged_review_is_made_again(browser):
    tab = browser.tab(History(BURIED.deal)).play(BURIED.moves)
    tab.click("new-deal").answer("replace").reload().click("statistics").think()
    count = browser.results()["sir-tommy:1"]["mistakes"]
    assert list(tab.dialog.overview.mistakes) == [count], "without the dialog being opened again"
    assert not json.loads(browser.stored("replay:")["replay:sir-tommy:1"])["to_appraise"]
    browser.storage.items[PREFIX + "review:sir-tommy:1"] = '{"version":1,"at":7}'
    tab.reload().click("review-result", "sir-tommy:1")
    assert tab.dialog.graded is None and tab.think().dialog.graded.mistakes == count > 0


def test_a_job_that_fails_is_not_said_not_to_have_started_and_spares_the_rest(browser, monkeypatch):
    def fail(*_):
        yield 1
        raise ValueError

    monkeypatch.setattr(tasks, "hindsight", fail)
    tab = browser.tab(BURIED).click("review").click("hindsight").think().think()
    assert tab.message.endswith("The solver stopped with an error.")
    assert tab.click("review-summary").dialog.graded


def test_always_showing_the_verdict_is_help_only_from_the_first_move(browser):
    tab = browser.tab(numbered("puss", 4)).set("always_verdict", True).settle()
    assert (tab.header.verdict, tab.saved().help) == ("Still winnable: yes", set())
    assert tab.place("r1").settle().saved().help == {"hint"}


def test_a_late_grade_of_a_trial_is_dropped(browser):
    tab = reviewed(browser, JAMMED).click("review-move", 41).tap("stock")
    tab.worker.think()
    assert tab.click("review-step", 7).deliver().screen.position == JAMMED.positions[7]


def test_a_trial_in_place_of_the_move_that_lost_is_good_only_if_it_wins(browser):
    history = plainly_played("puss", 16)
    tab = reviewed(browser, history)
    number = int(tab.dialog.verdict.split()[1])
    better = tab.click("review-move", number - 1).screen.message.move
    verdicts = {}
    for move in map(parse_move, ("stock-r1", "stock-r2", "stock-r3", "stock-r4")):
        tab.click("review-move", number - 1).make(move)
        verdicts[move] = "a better move" in tab.think().message
    assert (verdicts[better], verdicts[history.moves[number - 1]]) == (True, False)


def test_hindsight_is_named_and_keeps_its_turning_point_after_the_winning_line(browser):
    tab = browser.tab(lost_game()).click("review").click("hindsight").think()
    turning_point = tab.screen._replace(cues=(), tip="")
    assert (tab.header.mark, "This would have won" in tab.message) == ("hindsight", True)
    assert tab.press("Winning line").click("review-step", 999).message == "Won."
    assert tab.click("hindsight").screen._replace(cues=()) == turning_point
    assert tab.click("review-step", 999).message == "Hindsight: already lost. The end."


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
def test_on_a_table_proved_lost_the_coach_says_so_and_offers_the_way_back(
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
    assert ([action.label for action in message.actions], message.ratings) == (["Go back"], {})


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
    assert tab.place("r2").screen.message.tone == "busy"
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
    tab = browser.by_hand().tab(History(JAMMED.deal)).play(JAMMED.moves)
    if from_the_statistics:
        tab.click("new-deal").click("review-result", "pigtail:4")
    else:
        tab.click("review")
    tab.click("review-step", 41).tap("stock").click("play-from-here")
    assert (tab.question, tab.screen.move_count) == (None, 42)
    assert "with help" in win_by_the_hints(tab).screen.ending.text
    assert browser.results()["pigtail:4"]["won"]


def test_a_move_tried_after_the_solver_s_own_is_still_not_counted(browser):
    tab = (
        browser.by_hand()
        .tab(History(JAMMED.deal))
        .play(JAMMED.moves)
        .click("review")
        .think()
        .think()
    )
    tab.click("review-move", 41).press("See it win").click("review-forward").tap("stock")
    assert not tab.click("play-from-here").answer("play").saved().counts
