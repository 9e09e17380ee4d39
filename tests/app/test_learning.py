"""Learn: lessons, puzzles and the player's own mistakes, through the application."""

import json

import pytest

from game.app.cues import Announce, Focus, OpenShareSheet
from game.app.settings.restoring import Restore
from game.app.sharing.links import OpenLink
from game.app.sharing.share import OpenRecord
from game.app.table.hand import PickUpCard
from game.app.table.moves import PlaySuggestion
from game.coach.players import band_player
from game.play.history import History
from game.play.puzzles import KINDS
from game.rules import engine
from game.rules.likeness import are_alike
from game.rules.moves import Move
from game.solver.goals import goal_of
from game.store.entries import PREFIX
from game.view.html import markup
from game.view.learning.course import COURSE
from tests.app.tabs import Browser, Tab
from tests.tables import PUZZLES, numbered, plainly_played, played_by, reviewed, won_game

KEPT = ("game:", "table:", "result:", "replay:", "day:", "daily:", "help:", "current")
BATCH, ENDING, TWIN = (next(each for each in PUZZLES if each.kind == kind) for kind in KINDS)


@pytest.fixture
def tab(browser):
    """With a game under way, which nothing here may touch."""
    game = won_game("puss")
    tab = browser.by_hand().tab(History(game.deal)).play(game.moves[:6]).click("menu")
    before, position = browser.stored(*KEPT), tab.screen.position
    yield tab
    assert browser.stored(*KEPT) == before
    assert tab.close().click("leave-exercise").screen.position == position
    assert tab.reload().screen.controls.name == "play"


def labels(tab):
    return [action.label for action in tab.screen.message.actions]


def go_through(tab, lesson):
    for step in lesson.write()[:-1]:
        assert tab.message == step.text
        if step.move:
            tab.make(step.move_in(tab.screen.position))
        else:
            tab.press("Next")
    return tab


def solve(tab, puzzle):
    return tab.play(puzzle.line())


def spoiling_move(puzzle):
    """The moves of the solution that lead to it, and the move."""
    position, line = puzzle.start().position, puzzle.line()
    goal = goal_of(puzzle.kind, position, puzzle.target)
    for index, right in enumerate(line):
        for move in goal.allowed(position):
            if not goal.can_be_met(engine.play(position, move)):
                return line[:index], move
        position = engine.play(position, right)
    raise AssertionError


@pytest.mark.parametrize("lesson", COURSE.values(), ids=list(COURSE))
def test_a_lesson_is_played_to_its_end_and_is_then_done(browser, tab, lesson):
    go_through(tab.click("exercise", lesson.name), lesson)
    assert list(browser.stored("done:")) == [f"done:{lesson.name}"]
    assert tab.screen.is_celebrating == (lesson.idea is None)
    assert (tab.screen.ending, tab.screen.tip, labels(tab)[1]) == (None, "", "Play a game")


def test_a_wrong_move_is_explained_and_taken_back(tab):
    tab.click("exercise", "lesson:puss:close-fit 5")
    asked, position = tab.screen.message, tab.screen.position
    assert (asked.move, "from" in tab.screen.marks) == (None, False)
    assert tab.tap("r4").message.startswith("The 9♣ is not the closest fit. Save it")
    assert (
        tab.tap("r1").message
        == f"Before the redeal, reserve 1 is kept for the high cards. {asked.text}"
    )
    assert tab.send(PickUpCard("f1")).message.startswith("A card on a foundation stays there.")
    assert tab.screen.position == position
    assert tab.key("h").screen.message.move == Move("stock", "r2")
    assert tab.tap("r2").message.startswith("Right.")
    assert tab.cue(Focus)
    assert tab.tap("r2").message.startswith("Press Next to go on.")
    assert tab.click("undo").screen.message == asked


@pytest.mark.parametrize("lesson", COURSE.values(), ids=list(COURSE))
def test_a_step_that_names_its_move_answers_every_other_alike_and_goes_back_one(tab, lesson):
    for index, step in enumerate(lesson.write()):
        if step.move and not step.is_a_try:
            position = tab.click("exercise", f"{lesson.name} {index}").screen.position
            wanted = step.move_in(position)
            wrong = [each for each in engine.every_move(position) if each.kind == "card"]
            wrong = [each for each in wrong if not are_alike(position, each, wanted)]
            for move in (*wrong, Move("f1", "stock")):
                tab.make(move) if move in wrong else tab.send(PickUpCard(move.source))
                assert tab.message == f"For now, do as the lesson says. {step.text}"
            assert tab.click("undo").message == lesson.write()[index - 1].text


def test_any_empty_side_will_do_and_a_run_of_draws_is_one_draw(tab):
    assert "as soon as" in tab.click("exercise", "lesson:pigtail:near-home 4").tap("s8").message
    before = tab.key("n").screen.move_count
    assert (tab.key("d").screen.move_count, tab.message[:6]) == (before + 1, "Right.")


def test_puss_s_lesson_offers_the_method_s_pick_up_and_refuses_another(tab):
    tab.click("exercise", "lesson:puss:first 11")
    for pile in ("stock", "r1", "r2", "r3", "r4"):
        tab.tap(pile)
    assert tab.message.startswith("For now, do as the lesson says.")
    assert tab.tap("stock").message.endswith("tap reserves 4, 3, 2 and 1.")
    assert tab.press("Do it for me").screen.position.redeals_used


def test_a_reload_comes_back_to_the_step(tab):
    before = tab.click("exercise", "lesson:pigtail:first 3").send(PlaySuggestion()).screen
    after = tab.reload().reload().screen
    assert (after.position, after.message) == (before.position, before.message)


def test_a_hint_and_a_review_lead_to_the_lesson_for_their_idea(browser):
    tab = browser.tab(numbered("puss", 6_000_002, "stock-r1 stock-r2 stock-r3 stock-r4"))
    assert tab.click("hint").think().message.startswith("Find the closest fit.")
    assert tab.press("Lesson").message == COURSE["lesson:puss:close-fit"].write()[0].text
    played = plainly_played("puss", 4)
    index, grade = next(
        each for each in enumerate(reviewed(played).grades) if each[1].idea == "close-fit"
    )
    tab = Browser().tab(played).click("review").think()
    tab.click("review-move", index).press("Lesson")
    assert tab.message == COURSE[f"lesson:puss:{grade.idea}"].write()[0].text


@pytest.mark.parametrize("puzzle", [BATCH, ENDING, TWIN], ids=KINDS)
def test_a_puzzle_opens_by_link_says_why_a_move_spoils_it_and_is_solved(browser, tab, puzzle):
    tab.send(OpenLink(f"#puzzle={puzzle.id}"))
    assert (tab.screen.position, tab.header.mark) == (puzzle.start().position, "easy puzzle")
    right, wrong = spoiling_move(puzzle)
    before = tab.play(right).screen
    spoiled = tab.play([wrong]).screen
    assert (spoiled.message.tone, labels(tab)) == ("refusal", ["Try again"])
    assert (tab.reload().screen.position, tab.screen.message) == (spoiled.position, spoiled.message)
    assert (tab.press("Try again").screen.position, tab.message) == (
        before.position,
        before.message.text,
    )
    assert tab.play(puzzle.line()[len(right) :]).message.startswith("Solved!")
    assert list(browser.stored("done:")) == [f"done:puzzle:{puzzle.id}"]
    assert tab.reload().message.startswith("Solved!")
    assert tab.press("Next puzzle").screen.position != puzzle.start().position


def test_the_cards_that_a_puzzle_depends_on_are_shown_and_spoken(tab):
    stock = BATCH.start().position.piles["stock"][::-1]
    assert tab.click("exercise", f"puzzle={BATCH.id}").screen.message.shown.rows == (
        ("Next cards", stock[:4]),
    )
    assert any(isinstance(cue, Announce) and "Next cards: " in cue.text for cue in tab.screen.cues)
    tab.play(BATCH.line()[:4])
    assert tab.place("r1").message.startswith("This puzzle is about four cards only")
    piles = tab.click("exercise", f"puzzle={ENDING.id}").screen.position.piles
    assert [cards[::-1] for _, cards in tab.screen.message.shown.rows] == [
        piles["stock"],
        piles["waste"],
    ]
    assert (
        "only send cards home" in tab.click("exercise", f"puzzle={TWIN.id}").click("draw").message
    )


def test_a_solution_other_than_the_shipped_one_is_accepted(tab):
    def solutions(puzzle):
        start = puzzle.start().position
        return goal_of(puzzle.kind, start, puzzle.target).solution(start), puzzle.line()

    puzzle = next(
        each for each in PUZZLES if each.kind == "batch" and len({*map(str, solutions(each))}) > 1
    )
    assert (
        tab.click("exercise", f"puzzle={puzzle.id}").play(solutions(puzzle)[0]).message[:7]
        == "Solved!"
    )


def test_a_puzzle_solved_with_hints_counts_only_once_it_is_solved_without(browser, tab):
    tab.click("exercise", f"puzzle={BATCH.id}")
    for _move in BATCH.line():
        tab.reload().click("show-me").press("Do it")
    assert (tab.message[:19], browser.stored("done:")) == ("Solved with a hint.", {})
    assert solve(tab.press("Start again"), BATCH).message.startswith("Solved!")


def test_a_skipped_puzzle_comes_round_again_after_the_others(tab):
    first = tab.click("exercise", "today").screen.position
    seen = [tab.press("Skip").screen.position for _puzzle in range(3)]
    assert (len({str(each.piles) for each in seen}), seen[-1]) == (3, first)


def test_a_series_is_taken_up_where_it_was_left_even_on_another_visit(browser, tab):
    first = tab.click("exercise", BATCH.series).screen.position
    second = tab.press("Skip").screen.position
    left = tab.click("show-me").press("Do it").screen.position
    assert first != second != left
    tab.click("leave-exercise")
    for each in (tab, browser.tab()):
        assert each.click("exercise", BATCH.series).screen.position == left
    while tab.click("show-me").screen.message.move:
        tab.press("Do it")
    assert tab.message.startswith("Solved with a hint.")


def test_a_skipped_puzzle_keeps_its_moves_and_its_hint_and_today_shows_it_as_begun(browser, tab):
    left = tab.click("exercise", "today").click("show-me").press("Do it").screen.position
    for _puzzle in range(3):
        tab.press("Skip")
    assert tab.screen.position == left
    assert markup(tab.click("today").dialog.body()).count("Begun") == 1
    tab.click("exercise", "today")
    while tab.click("show-me").screen.message.move:
        tab.press("Do it")
    assert tab.press("Start again").screen.position != left
    assert browser.stored("begun:", "done:") == {}


def test_a_solved_puzzle_leaves_nothing_begun(browser, tab):
    solve(tab.click("exercise", f"puzzle={BATCH.id}"), BATCH)
    assert list(browser.stored("begun:", "done:")) == [f"done:{BATCH.name}"]


def test_a_link_to_another_puzzle_of_its_series_leaves_the_series_where_it_was(tab):
    left = tab.click("exercise", BATCH.series).click("show-me").press("Do it").screen.position
    other = [each for each in PUZZLES if each.series == BATCH.series][-1]
    tab.click("leave-exercise").click("exercise", f"puzzle={other.id}").reload()
    assert tab.click("leave-exercise").click("exercise", BATCH.series).screen.position == left


def test_a_lesson_taken_from_a_day_s_table_leads_back_to_that_table(browser):
    tab, lesson = browser.tab(), COURSE["lesson:pigtail:first"]
    deal = tab.click("daily", f"pigtail:{tab.now().date()}").header.deal
    header = go_through(tab.press("Show me"), lesson).press("Play a game").header
    assert (header.deal, header.mark) == (deal, "deal of the day")


@pytest.mark.parametrize("how_far", ["alone draw", "alone x", "", 7])
def test_a_damaged_place_opens_its_puzzle_at_the_start(browser, tab, how_far):
    begun = {"version": 1, "how_far": how_far}
    browser.storage.items[f"{PREFIX}begun:{BATCH.name}"] = json.dumps(begun)
    assert tab.click("exercise", f"puzzle={BATCH.id}").screen.position == BATCH.start().position


def test_closing_a_lesson_leads_back_to_the_puzzle_that_it_was_opened_from(tab):
    before = tab.click("exercise", f"puzzle={BATCH.id}").play(BATCH.line()[:2]).screen
    lesson = COURSE["lesson:puss:bands"]
    go_through(tab.click("learn").click("exercise", lesson.name), lesson).press("Next lesson")
    after = tab.reload().click("leave-exercise").screen
    assert (after.position, after.message) == (before.position, before.message)


def test_a_solved_puzzle_gives_the_tally_of_its_level_as_learn_does(tab):
    easy = [each for each in PUZZLES if each.series == BATCH.series]
    for count, puzzle in enumerate([each for each in easy if each.kind == "batch"][:2], 1):
        solve(tab.click("exercise", f"puzzle={puzzle.id}"), puzzle)
        assert tab.message.endswith(f"Corner (Easy): {count} of {len(easy)} solved.")
    assert f"Easy <small>2 of {len(easy)}<" in markup(tab.click("learn").dialog.body())


def test_a_puzzle_is_shared_and_what_is_sent_opens_it_when_pasted(tab):
    sent = tab.click("exercise", f"puzzle={TWIN.id}").press("Share").cue(OpenShareSheet).text
    assert tab.dialog.text == sent == f"Pigtail: twins\nhttps://example.org/#puzzle={TWIN.id}"
    friend = Browser().tab().click("share").send(OpenRecord(f"{sent}\n2 minutes, beat that"))
    assert (friend.dialog, friend.screen.position) == (None, TWIN.start().position)


@pytest.mark.parametrize("bad", ["nonsense", "", "%3Cb%3E", "b" * 5000])
def test_an_unknown_puzzle_is_named_and_changes_nothing(tab, bad):
    text = tab.send(OpenLink(f"#puzzle={bad}")).question.text
    assert text.startswith("There is no puzzle called") and len(text) < 200


def test_a_puzzle_s_link_opens_it_and_a_reload_stays_there(browser):
    assert Tab(browser, f"#puzzle={TWIN.id}").reload().screen.position == TWIN.start().position


def test_today_has_three_puzzles_the_same_for_everyone_which_leave_the_streak_alone(browser):
    tab = browser.by_hand().tab()
    three = list(tab.click("today").dialog.puzzles)
    assert list(Browser().tab().click("today").dialog.puzzles) == three
    tab.click("exercise", f"puzzle={three[1].id} today")
    for puzzle in (three[1], three[2], three[0]):
        solve(tab, puzzle).press("Next")
    today = tab.close().click("today").dialog
    assert (today.puzzles, today.streak) == (dict.fromkeys(three, True), 0)


def test_learn_suggests_each_lesson_in_turn_and_then_the_idea_least_practised(tab):
    for lesson in list(COURSE.values())[:6]:
        assert tab.click("learn").dialog.next_thing[1] == lesson.name
        go_through(tab.click("exercise", lesson.name), lesson)
    series = tab.click("learn").dialog.next_thing[1]
    position = tab.click("exercise", series).screen.position
    puzzle = next(
        each
        for each in PUZZLES
        if f"puzzles:puss:{each.idea}" == series and each.start().position == position
    )
    learn = solve(tab, puzzle).click("learn").dialog
    assert (puzzle.level, markup(learn.body()).count(">1 of ")) == ("easy", 2)
    assert learn.next_thing[1] != series
    assert tab.click("learn-game", "pigtail").dialog.next_thing[1] == "lesson:pigtail:first"


def test_progress_is_backed_up_joins_what_is_there_and_outlasts_the_statistics(browser):
    backup = solve(browser.tab().click("exercise", f"puzzle={BATCH.id}"), BATCH).back_up()
    other = solve(Browser().tab().click("exercise", f"puzzle={TWIN.id}"), TWIN)
    other.click("settings").send(Restore(backup)).click("clear-statistics").answer("clear")
    assert other.click("learn").dialog.done == {BATCH.name, TWIN.name}


@pytest.fixture
def after_a_game(browser):
    played = played_by(band_player, "puss", 100007)
    tab = browser.by_hand().tab(History(played.deal)).play(played.moves)
    assert tab.click("learn").dialog.is_examining
    return tab.think(), played


def test_the_worst_moves_of_a_game_come_back_until_they_are_solved(browser, after_a_game):
    tab, played = after_a_game
    before, review = browser.stored(*KEPT), reviewed(played)
    index = review.summary.worst[0]
    assert (tab.dialog.mistakes, tab.dialog.is_examining) == (3, False)
    assert tab.click("exercise", "mistakes").reload().screen.position == played.position_at(index)
    tab.play([played.move_at(index)]).think()
    assert (tab.screen.message.tone, tab.click("learn").dialog.mistakes) == ("refusal", 3)
    assert (
        tab.close().press("Try again").play([review.grades[index].better]).message[:7] == "Solved!"
    )
    assert "with a hint" in tab.press("Next puzzle").click("show-me").press("Do it").message
    assert tab.reload().click("learn").dialog.mistakes == 2
    assert browser.stored(*KEPT) == before
    other = Browser().tab().click("settings").send(Restore(tab.back_up()))
    assert other.click("learn").dialog.mistakes == 2


@pytest.mark.parametrize("series", ["mistakes", BATCH.series])
def test_a_hint_counts_against_a_puzzle_and_a_mistake_alike_until_start_again(
    browser, after_a_game, series
):
    tab, line = after_a_game[0].click("exercise", series), []
    while tab.click("show-me").screen.message.move:
        line.append(tab.screen.message.move)
        tab.press("Do it")
    for _move in line:
        tab.click("undo")
    tab.click("leave-exercise").click("exercise", series).play(line)
    assert (tab.message[:19], browser.stored("done:")) == ("Solved with a hint.", {})
    assert tab.press("Start again").play(line).message.startswith("Solved!")
    assert len(browser.stored("done:")) == 1


def test_a_mistake_that_is_skipped_stays_skipped_and_comes_round_again(after_a_game):
    tab = after_a_game[0]
    first = tab.click("exercise", "mistakes").screen.position
    second = tab.press("Skip").screen.position
    assert tab.click("leave-exercise").click("exercise", "mistakes").screen.position == second
    assert tab.press("Skip").press("Skip").screen.position == first != second


@pytest.mark.parametrize("fault", [7, {"move": 9999}, {"better": "draw"}, {"better": "x"}])
def test_a_damaged_mistake_is_passed_over(browser, after_a_game, fault):
    tab, _played = after_a_game
    ((key, text),) = browser.stored("faults:").items()
    entry = json.loads(text)
    entry["faults"] = [entry["faults"][0] | fault if isinstance(fault, dict) else fault]
    browser.storage.items[PREFIX + key] = json.dumps(entry)
    assert tab.reload().click("exercise", "mistakes").dialog.id == "learn"


@pytest.mark.parametrize("name", COURSE)
def test_the_taps_that_a_lesson_asks_for_make_its_moves(tab, name):
    tab.click("exercise", name)
    for step in COURSE[name].write()[:-1]:
        assert tab.message == step.text
        move = step.move_in(tab.screen.position)
        if move is None:
            tab.press("Next")
        elif move.kind == "card":
            if "So tap the Q♣ first" in step.text:
                tab.tap("stock")
            tab.tap(move.source if move.goes_home else move.target)
        else:
            for pile in ("stock", *(f"r{digit}" for digit in move.order)):
                tab.tap(pile)
    assert tab.message == COURSE[name].write()[-1].text


def test_back_is_dimmed_only_where_there_is_nothing_to_go_back_to(tab):
    assert not tab.click("exercise", "lesson:puss:first").screen.controls.can_undo
    assert tab.press("Next").screen.controls.can_undo
    assert not tab.click("exercise", "puzzles:puss:easy").screen.controls.can_undo
    assert tab.click("show-me").press("Do it").screen.controls.can_undo
