"""The review screen, with the real jobs."""

import json

from game.app.jobs import worker
from game.app.modes import Looking, Reviewing
from game.app.review.messages import describe_step
from game.app.screen import Command
from game.play.attempt import Attempt
from game.play.history import History
from game.rules.moves import parse_move
from game.solver.answer import Findings
from tests.tables import lost_game, numbered, plainly_played, won_game

JAMMED = plainly_played("pigtail", 4)  # by move 42
BURIED = numbered("sir-tommy", 1, "stock-r1 " * 14)


def reviewed(browser, history):
    return browser.tab(history).send("review").think()


def summary(tab):
    return tab.screen.dialog.texts | tab.screen.dialog.markup


def test_the_summary_comes_first_for_a_win_too(browser):
    shown = summary(reviewed(browser, won_game("sir-tommy")))
    assert shown["summary-verdict"] == "Won, and no move is marked down"
    assert "<dt>Given away</dt><dd>0</dd></div><div><dt>Luck</dt><dd>+" in shown["summary-figures"]
    assert shown["summary-retry"] == shown["summary-moves"] == ""


def test_grades_are_shown_as_they_arrive(browser, monkeypatch):
    monkeypatch.setattr(worker, "SLICE", 0)
    monkeypatch.setattr(worker, "REPORT_EVERY", 0)
    tab = browser.tab(JAMMED).send("review").deliver()
    while "blunder" not in summary(tab)["summary-moves"]:
        tab.send(*Command("worker-said", tab.worker.runner.work()))
    assert summary(tab)["summary-verdict"] == f"Graded 42 of {JAMMED.move_count} moves"
    assert '<b class="blunder"' in tab.screen.controls.scrubber.chart
    assert tab.send("review-step", 50).screen.message.tone == "busy"


def test_at_a_mistake_the_table_shows_the_move_played_the_better_one_and_why(browser):
    tab = reviewed(browser, JAMMED).send("review-step", 40).send("reviewing", "later")
    assert tab.message.startswith("Move 42, a blunder. The 6♦ jammed the table: its twin")
    assert (tab.screen.marks["slip"], tab.screen.marks["from"]) == ({"waste", "f3"}, {"stock"})
    assert tab.screen.controls.scrubber.chart.count("<path") == 3, "the redeals"
    assert tab.send("reviewing", "later").message == "No later move is marked down"
    assert tab.send("review-move", 41).press("See it win").message.startswith("A winning line")
    assert tab.send("review-step", 999).message == "Won"
    assert tab.send("reviewing", "earlier").screen.position in JAMMED.positions[:41]


def test_any_move_can_be_tried_and_is_graded_without_touching_the_saved_game(browser):
    tab = reviewed(browser, JAMMED).send("review-move", 41)
    stored = browser.stored()
    assert tab.tap("waste").message.startswith("That is a blunder")
    assert tab.press("Try again").screen.position == JAMMED.positions[41]
    assert tab.tap("stock").screen.message.tone == "busy"
    assert tab.think().message == "Draw: a good move"
    assert tab.send("pick-up", "f3").message == "No card leaves a foundation"
    assert tab.send("reviewing", "close").screen.position == JAMMED.position
    assert browser.stored() == stored


def test_a_late_grade_of_a_trial_is_dropped(browser):
    tab = reviewed(browser, JAMMED).send("review-move", 41).tap("stock")
    tab.worker.think()
    assert tab.send("review-step", 7).deliver().screen.position == JAMMED.positions[7]


def test_retry_sets_each_mistake_up_accepts_any_good_move_and_answers_on_request(browser):
    tab = reviewed(browser, BURIED)
    marked = summary(tab)["summary-moves"].count("<button")
    assert tab.send("reviewing", "retry").message.startswith(f"1 of {marked}. You played")
    assert "from" not in tab.screen.marks
    assert tab.send("place", "r1").message.startswith("That is a")
    assert "Better:" in tab.press("Answer").message
    assert tab.press("Next").message.startswith(f"2 of {marked}")
    for reserve in ("r2", "r4"):  # both are empty
        assert (
            ": a good move, "
            in tab.send("reviewing", "again").send("place", reserve).think().message
        )
    tab.press("Next")
    for _ in range(marked - 2):
        tab.press("Skip")
    assert tab.screen.dialog.name == "summary"


def test_a_trial_in_place_of_the_move_that_lost_is_good_only_if_it_wins(browser):
    history = plainly_played("puss", 16)
    tab = reviewed(browser, history)
    number = int(summary(tab)["summary-verdict"].split()[1])
    better = tab.send("review-move", number - 1).screen.message.move
    verdicts = {}
    for move in map(parse_move, ("stock-r1", "stock-r2", "stock-r3", "stock-r4")):
        tab.send("review-move", number - 1).make(move)
        verdicts[move] = "a good move" in tab.think().message
    assert (verdicts[better], verdicts[history.moves[number - 1]]) == (True, False)


def test_hindsight_is_named_and_keeps_its_turning_point_after_the_winning_line(browser):
    tab = browser.tab(lost_game()).send("review").send("reviewing", "hindsight").think()
    turning_point = tab.screen._replace(cues=())
    assert (tab.header.mark, "This would have won" in tab.message) == ("hindsight", True)
    assert tab.press("Winning line").send("review-step", 999).message == "Won"
    assert tab.send("reviewing", "hindsight").screen._replace(cues=()) == turning_point
    assert tab.send("review-step", 999).message == "Hindsight: already lost. The end"


def test_mistakes_are_counted_in_the_background_even_after_a_reload_and_charted(browser):
    tab = browser.tab(History(BURIED.deal)).play(BURIED.moves)
    tab.send("new-deal").answer("Give it up").reload().send("statistics").think()
    count = browser.results()["sir-tommy:1"]["mistakes"]
    figures = tab.send("statistics").screen.dialog.markup["statistics-figures"]
    assert "Mistakes per game" in figures and f"{count}.0 a game in the last 1" in figures
    assert not json.loads(browser.stored("replay:")["replay:sir-tommy:1"])["to_appraise"]
    shown = summary(tab.send("review-result", "sir-tommy:1").think())["summary-moves"]
    assert count == shown.count("a mistake") + shown.count("a blunder") > 0


def test_a_hint_rates_all_four_reserves_on_request(browser):
    tab = browser.tab(won_game("sir-tommy", 9)).send("hint").think()
    move = tab.screen.message.move
    message = tab.press("Rate all").think().screen.message
    assert (message.move, list(message.ratings)) == (move, ["r1", "r2", "r3", "r4"])
    assert message.text.startswith(f"Chance of winning: {message.ratings['r1']} on 1, ")
    assert tab.press("Do it").screen.message.ratings == {}


def test_a_setting_gives_the_traditional_coach(browser):
    tab = browser.tab(numbered("puss", 1)).send("set", ("traditional", True))
    assert "that is the pile for" in tab.send("hint").think().message


def test_hindsight_is_honest_about_what_it_could_not_decide():
    review = Reviewing(Looking(Attempt(BURIED)), BURIED)
    review.in_hindsight = True
    for step, dead, words in (
        (2, 3, "move 3 lost the game"),
        (2, 5, "left no win that the solver can find"),
        (4, 5, "cannot tell"),
        (5, 5, "already lost"),
    ):
        review.step, review.findings = step, Findings(2, dead, (parse_move("stock-r2"),))
        assert words in describe_step(review).text
