"""The track, the result card, sharing a result, and the day's checklist."""

import re

import pytest

from game.app.cues import Announce, OpenShareSheet
from game.app.help import OfflineChecked
from game.app.settings.backup_offer import StorageAnswered
from game.app.sharing.links import OpenLink
from game.play.history import History
from game.play.performance import Challenge, parse_challenge, parse_performance, passes_used
from game.play.record import read_record
from game.play.settings import FIRST, SETTINGS
from game.play.winnable import daily_number
from game.rules.catalogue import GAMES
from game.rules.moves import DRAW, REDEAL
from game.view.html import markup
from game.view.results.card import standings_of
from tests.app.tabs import NOON
from tests.tables import coached, lost_game, numbered, played_by_the_method, won_game

PUSS = coached("puss", 17)
PAR = played_by_the_method("puss", 17).first_pass_score


def todays(game_id):
    return coached(game_id, daily_number(GAMES[game_id], NOON.toordinal()))


def test_par_reaches_the_track_with_no_worker_and_is_no_help(browser):
    tab = browser.tab(History(PUSS.deal))
    assert tab.screen.track.par.text == "", "the first move does not wait for it"
    browser.wait(0.3)
    assert tab.screen.track.par == (f"Par: {PAR}", PAR / 48)
    assert (tab.worker.runner, tab.saved().help) == (None, set())
    assert tab.reload().screen.track.par.text == f"Par: {PAR}"


def test_the_track_fills_until_the_redeal_and_passing_par_is_said_once(browser):
    assert PUSS.first_pass_score > PAR
    tab = browser.by_hand().tab(History(PUSS.deal))
    for count, move in enumerate(PUSS.moves[:90], 1):
        track = tab.play([move]).screen.track
        assert track.figure == PUSS.first_pass_score_at(count)
        assert track.is_past_par == (track.figure > PAR)
    assert tab.cues.count(Announce("You have passed par.")) == 1


@pytest.mark.parametrize("game_id, text", [("pigtail", "Pass 2 of 4"), ("flapper", "Pass 2")])
def test_a_plait_game_shows_cards_home_and_its_pass(browser, game_id, text):
    lines = (played_by_the_method(game_id, number) for number in range(1, 9))
    line = next(each for each in lines if each.status == "won")
    count = next(n for n in range(1, 300) if passes_used(line.positions[: n + 1]) == 2)
    track = browser.tab(line.branch(count, [])).settle().screen.track
    assert (track.figure, track.passes) == (line.positions[count].cards_home, text)


def test_a_plait_game_says_how_its_pass_stands_against_par(browser):
    assert passes_used(played_by_the_method("pigtail", 3).positions) == 3
    tab = browser.by_hand().tab(numbered("pigtail", 3)).settle()
    said = {}
    while DRAW in (legal := tab.saved().history.legal) or REDEAL in legal:
        track = tab.play([DRAW if DRAW in legal else REDEAL]).screen.track
        said[track.passes] = track.par.text
    assert said == {
        "Pass 1 of 4": "Par: win in pass 3",
        "Pass 2 of 4": "Par: win in pass 3",
        "Pass 3 of 4": "Par: win in this pass",
        "Pass 4 of 4": "1 pass behind par",
    }


@pytest.mark.parametrize(
    "mine, target, said",
    [
        ("score-25", "score-22", ["3 better than par", "3 ahead of your friend"]),
        ("score-20", "score-22", ["2 short of par", "2 behind your friend"]),
        ("passes-2", "passes-3", ["1 pass better than par", "1 ahead of your friend"]),
        ("passes-4", "passes-2", ["2 passes worse than par", "2 behind your friend"]),
        ("win-0", "win-0", ["Level with par", "Level with your friend"]),
        ("home-40", "score-9", ["Par needs a win", "Your friend won it"]),
        ("win-0", "home-40", ["Better than par", "Your friend lost it"]),
    ],
)
def test_a_result_says_how_it_stands_and_states_a_miss(mine, target, said):
    par = parse_performance(target)
    assert standings_of(parse_challenge(mine), par, Challenge(par)) == said


def shared(tab, *press):
    return tab.click(*press).cue(OpenShareSheet).text


def test_a_shared_puss_has_twelve_squares_and_their_figures_and_names_no_card(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves).settle()
    text = shared(tab, "share-result")
    title, result, squares, figures, _link = text.splitlines()
    score = PUSS.first_pass_score
    assert title == "Puss in the Corner, deal 17"
    assert result == f"{score} cards home before the redeal · {score - PAR} better than par"
    counts = list(map(int, re.findall(r"\d+", figures)))
    assert (len(counts), sum(counts)) == (12, score)
    assert squares == "".join("⬜🟨🟧🟧🟩"[min(count, 4)] for count in counts)
    assert (read_record(text).deal, read_record(text).moves) == (PUSS.deal, [])
    assert shared(tab.click("new-deal"), "share-stored", "puss:17") == text


@pytest.mark.parametrize("game_id", ["pigtail", "flapper"])
def test_a_shared_plait_game_has_a_square_for_each_pass(browser, game_id):
    line = won_game(game_id)
    tab = browser.by_hand().tab(History(line.deal)).play(line.moves).settle()
    _title, _result, squares, figures, _link = shared(tab, "share-result").splitlines()
    counts = list(map(int, re.findall(r"\d+", figures)))
    assert len(squares) == len(counts) == passes_used(line.positions)
    assert sum(counts) == 103  # the first card was dealt to its foundation


def press_the_main_button(tab, label):
    main = tab.screen.ending.ways[0]
    assert main.label == label
    return tab.click(main.command, main.value)


def solve(tab):
    """Finds the moves with hints, and then makes them unaided."""
    moves = []
    while tab.click("show-me").screen.message.move:
        moves.append(tab.screen.message.move)
        tab.press("Do it")
    tab.press("Start again")
    for move in moves:
        tab.make(move)
    return tab


def test_each_of_the_five_leads_to_the_next_and_the_game_that_was_left_is_kept(browser):
    tab = browser.by_hand().tab(numbered("fort", 7)).click("draw").click("today")
    assert markup(tab.dialog.body()).count('class="box"') == 5
    tab.click("daily", "puss:2027-03-02").play(todays("puss").moves).settle()
    press_the_main_button(tab, "Next: Pigtail").play(todays("pigtail").moves).settle()
    press_the_main_button(tab, "Next: Easy puzzle")
    for _ in range(3):
        solve(tab).press("Next")
    said = markup(tab.dialog.body())
    assert (said.count('class="box"'), said.count("Solved")) == (0, 3)
    assert f"{todays('puss').first_pass_score} cards home before the redeal · " in said
    press_the_main_button(tab.close(), "Back to my game")
    assert (tab.header.game, tab.screen.move_count, tab.question) == ("Fort", 1, None)


def test_the_last_puzzle_leads_to_a_deal_that_is_still_to_play(browser):
    tab = browser.tab().click("exercise", "today")
    for _ in range(3):
        solve(tab).press("Next")
    assert (tab.header.game, tab.header.mark) == ("Puss in the Corner", "deal of the day")


@pytest.mark.parametrize("how", ["Today", "a reload", "a new tab", "a link"])
def test_one_press_returns_from_another_game_s_day_to_the_game_that_was_left(browser, how):
    tab = browser.by_hand().tab(numbered("fort", 7)).click("draw")
    if how == "a link":
        tab = browser.tab(History(todays("puss").deal))
    else:
        tab.click("daily", "pigtail:2027-03-02").click("daily", "puss:2027-03-02")
    tab.place("r1")
    tab = tab.reload() if how == "a reload" else browser.tab() if how == "a new tab" else tab
    assert tab.header.way_back == "Back to my game"
    assert (tab.click("back").header.game, tab.screen.move_count) == ("Fort", 1)


def test_the_chooser_marks_the_games_that_are_under_way(browser):
    tab = browser.tab(numbered("fort", 7)).click("draw").click("game", "pigtail")
    assert tab.click("choose-game").dialog.under_way == [GAMES["fort"]]


def test_new_says_what_a_new_deal_costs_and_does_not_ask_again(browser):
    tab = browser.tab(numbered("puss", 7)).place("r1").click("new")
    assert tab.dialog.cost.endswith("Giving it up counts as a loss.")
    assert (tab.click("new-deal").dialog, list(browser.results())) == (None, ["puss:7"])


def test_but_it_asks_if_another_tab_has_changed_the_cost(browser):
    tab = browser.tab(numbered("puss", 7)).click("new")
    browser.tab().place("r1")
    assert "after 1 move" in tab.click("new-deal").question.text
    assert browser.results() == {}


def test_the_menu_and_the_settings_open_on_a_few_things(browser):
    tab = browser.tab()
    assert markup(tab.click("menu").dialog.body()).count("<button") <= 9
    opening, _fold, _rest = markup(tab.click("settings").dialog.body()).partition("<details")
    assert opening.count("<label") == sum(each.section == FIRST for each in SETTINGS.values()) == 6
    shown = markup(tab.dialog.body(), tab.click("game", "pigtail").click("new").dialog.body())
    missing = [name for name, each in SETTINGS.items() if each.section and f'"{name}"' not in shown]
    assert missing == ["sound"], "which has the speaker button"


def test_the_message_line_keeps_quiet_about_offline_play(browser):
    tab = browser.tab(numbered("puss", 7)).place("r1").send(OfflineChecked(True))
    assert (tab.message, tab.click("menu").dialog.offline) == ("", "ready")


def test_nothing_about_storage_interrupts_a_lesson(browser):
    line = lost_game()
    tab = browser.tab(History(line.deal)).play(line.moves).click("new-deal")
    said = tab.click("exercise", "lesson:puss:first").message
    assert tab.send(StorageAnswered(False)).settle().message == said
    browser.storage.room = 1
    assert (tab.set("sound", True).message, tab.header.warning) == (said, "Not saved")
    assert "storage is full" in tab.click("leave-exercise").message


def test_the_advice_to_back_up_waits_for_the_offer_of_a_lesson(browser):
    line = lost_game()
    tab = browser.tab(History(line.deal)).play(line.moves).send(StorageAnswered(False))
    assert "New to this game?" in tab.click("game", "pigtail").settle().message
    assert "may delete your results" in tab.press("Skip").settle().message


def test_a_friend_who_lost_puss_has_no_figure_to_compare_with_the_track(browser):
    tab = browser.tab().send(OpenLink("#game=puss&deal=17&beat=home-34"))
    assert tab.screen.track.friend == ("Friend: lost", None)


def test_a_shared_win_with_no_score_says_that_it_was_won(browser):
    line = won_game("sir-tommy")
    text = shared(browser.by_hand().tab(History(line.deal)).play(line.moves), "share-result")
    assert text.splitlines()[1].startswith("Won")


def test_a_friend_s_link_from_the_last_release_is_on_the_track(browser):
    tab = browser.tab().send(OpenLink("#game=puss&deal=17&beat=score-31-250"))
    assert tab.screen.track.friend == ("Friend: 31", 31 / 48)
