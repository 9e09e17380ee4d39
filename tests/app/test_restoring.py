"""Merging a backup: a choice for each clash, and what the games that are dropped count for."""

import json
from datetime import timedelta

import pytest

from game.app.settings.dialog import LanguageChanged
from game.app.settings.restoring import ChooseSide, Restore
from game.play.history import History
from game.view.html import markup
from tests.app.tabs import NOON, Browser
from tests.app.test_backups import backup_from, waited, with_results
from tests.app.test_coming_back import daily
from tests.app.test_keeping import PUSS, elsewhere, restore
from tests.tables import coached, lost_game, numbered


def playing(browser, *lines):
    tab = browser.by_hand().tab()
    for line in lines:
        tab.open(History(line.deal)).play(line.moves)
    return tab


@pytest.fixture
def clashing(browser):
    """A long Puss game here, and a long Pigtail game in the backup."""
    there = playing(Browser(), coached("puss", 2, 3), coached("pigtail", 3, 40))
    here = playing(browser, coached("pigtail", 1, 2), coached("puss", 1, 30))
    return restore(here.set("theme", "light"), there.set("theme", "dark").back_up())


def deals_of(tab):
    return [tab.saved(each).history.deal.number for each in ("puss", "pigtail")]


def test_each_clash_shows_both_games_and_the_longer_is_chosen_to_begin_with(clashing):
    said, home = markup(clashing.dialog.body()), coached("puss", 1, 30).position.cards_home
    assert (
        f"Deal 1, 30 moves, {home} cards home" in said and "Deal 2, 3 moves, 4 cards home" in said
    )
    assert clashing.click("restore-chosen").report.startswith("Restored")
    assert (deals_of(clashing), clashing.screen.settings.theme) == ([1, 3], "light")
    assert (clashing.header.game, clashing.screen.move_count) == ("Puss in the Corner", 30)


def test_each_choice_is_its_own_and_the_games_not_chosen_count_as_given_up(browser, clashing):
    clashing.send(ChooseSide("game:puss", True)).send(ChooseSide("settings", True))
    clashing.click("restore-chosen")
    assert (deals_of(clashing), clashing.screen.settings.theme) == ([2, 3], "dark")
    results = {name: (each["won"], each["moves"]) for name, each in browser.results().items()}
    assert results == {"puss:1": (False, 30), "pigtail:1": (False, 2)}


def test_the_settings_that_differ_are_named(browser):
    there = Browser().tab().set("theme", "dark").set("sound", True).set("clock", False)
    tab = restore(browser.tab().set("sound", True).set("bands", True), there.back_up())
    said = markup(tab.dialog.body())
    assert "What differs: Colours, Band labels in Puss, Show the clock." in said


@pytest.mark.parametrize("is_the_backups", [True, False])
@pytest.mark.parametrize("is_lost_there_before", [True, False])
def test_the_report_counts_the_loss_of_a_dropped_game_once(
    browser, is_the_backups, is_lost_there_before
):
    mine, theirs = coached("puss", 1, 30), coached("puss", 2, 3)
    there = Browser().tab()
    if is_lost_there_before:
        dropped = mine if is_the_backups else theirs
        there = playing(Browser(), dropped).click("new-deal").answer("replace")
    tab = restore(playing(browser, mine), playing(there.browser, theirs).back_up())
    tab.send(ChooseSide("game:puss", is_the_backups)).click("restore-chosen")
    assert (tab.report, len(browser.results())) == ("Restored, with 1 new result.", 1)


@pytest.mark.parametrize("is_borrowed", [True, False])
def test_a_game_given_up_in_a_restore_is_not_asked_about_again_until_it_has_moved_on(
    browser, is_borrowed
):
    line, further = coached("puss", 2, 3), coached("puss", 2, 4)
    there = Browser().tab(line) if is_borrowed else playing(Browser(), line)
    backup = there.back_up()
    tab = restore(playing(browser, coached("puss", 1, 30)), backup).click("restore-chosen")
    stored = browser.stored()
    assert restore(tab, backup).report == (
        "Restored, with 0 new results. Its game of Puss in the Corner was left out, as you gave "
        "it up in an earlier restore."
    )
    assert browser.stored() == stored
    assert restore(tab, there.close().play(further.moves[3:]).back_up()).dialog.choices


def test_cancel_changes_nothing(browser, clashing):
    stored = browser.stored()
    assert clashing.click("restore-cancel").report == "Nothing was changed."
    assert browser.stored() == stored


def test_a_game_that_another_tab_has_moved_on_is_shown_again_before_it_is_dropped(
    browser, clashing
):
    browser.tab().click("game", "pigtail").play(coached("pigtail", 1, 50).moves[2:])
    assert "Deal 1, 50 moves" in markup(clashing.click("restore-chosen").dialog.body())
    assert deals_of(clashing.click("restore-chosen")) == [1, 1]


@pytest.mark.parametrize("dropped", ["mine", "the backup's"])
def test_a_game_dropped_in_a_restore_cannot_then_be_won_clean(browser, dropped):
    short, long = won_game_begun(), coached("puss", 9, 30)
    mine, theirs = (short, long) if dropped == "mine" else (long, short)
    tab = restore(playing(browser, mine), playing(Browser(), theirs).back_up())
    tab.click("restore-chosen").close().open(History(PUSS.deal)).answer("replace").play(PUSS.moves)
    assert browser.results()[PUSS.deal.name]["help"] == ["retry"]


def won_game_begun():
    return PUSS.branch(5, [])


def test_a_game_that_the_backup_carries_on_is_no_clash_and_keeps_the_help_of_both(browser):
    tab = playing(browser, won_game_begun()).click("hint").think()
    restore(tab, playing(Browser(), PUSS.branch(20, [])).back_up())
    assert (tab.report[:8], tab.screen.move_count, browser.results()) == ("Restored", 20, {})
    assert tab.saved().help == {"hint"}


@pytest.mark.parametrize("is_won_here", [True, False])
@pytest.mark.parametrize("first, help_", [("loss", ["retry"]), ("hint", ["hint"]), ("win", [])])
def test_a_win_after_a_loss_or_a_hint_on_the_other_device_is_helped(is_won_here, first, help_):
    winner, other = Browser(), Browser()
    (other if first == "win" else winner).wait(3600)
    won, begun = playing(winner, PUSS), playing(other, won_game_begun())
    if first == "hint":
        begun = Browser().tab(History(PUSS.deal)).click("hint").think()
    else:
        begun.click("new-deal").answer("replace")
    here, there = (won, begun) if is_won_here else (begun, won)
    result = restore(here, there.back_up()).browser.results()[PUSS.deal.name]
    assert (result["won"], result["help"]) == (True, help_)


@pytest.mark.parametrize("is_won_here", [True, False])
@pytest.mark.parametrize("days_later", [0, 400])
def test_help_taken_after_a_win_does_not_hide_the_hint_before_it(browser, is_won_here, days_later):
    begun = playing(browser, won_game_begun()).click("hint").think()
    won = playing(Browser(NOON + timedelta(hours=1)), PUSS)
    for each in (browser, won.browser):
        each.sleep(days=days_later, hours=2)
    begun.click("undo")
    here, there = (won, begun) if is_won_here else (begun, won)
    assert restore(here, there.back_up()).browser.results()[PUSS.deal.name]["help"] == ["hint"]


@pytest.mark.parametrize("hours_here, hours_there", [(-1, 1), (1, -1)])
def test_hints_from_two_devices_keep_their_times_for_a_win_from_a_third(hours_here, hours_there):
    here, there = (
        Browser(NOON + timedelta(hours=hours)).tab(History(PUSS.deal)).click("hint").think()
        for hours in (hours_here, hours_there)
    )
    restore(restore(here, there.back_up()), playing(Browser(), PUSS).back_up())
    assert here.browser.results()[PUSS.deal.name]["help"] == ["hint"]


def merged_after(first, line, *, days_before, is_won_here):
    """A deal is won at noon, after a loss or a hint on another device."""
    other = Browser(NOON - timedelta(days_before, hours=1)).by_hand()
    begun = other.tab(History(line.deal))
    if first == "hint":
        begun.click("hint").think()
    else:
        all_on_one = "stock-r1 " * 48
        begun.play(numbered("puss", line.deal.number, f"{all_on_one}redeal {all_on_one}").moves)
        assert begun.screen.status == "lost"
    won = playing(Browser(), line)
    other.sleep(days=days_before + 1)
    here, there = (won, begun) if is_won_here else (begun, won)
    assert restore(here, there.back_up()).report.startswith("Restored")
    return here.browser


@pytest.mark.parametrize("is_won_here", [True, False])
@pytest.mark.parametrize("first, help_", [("loss", ["retry"]), ("hint", ["hint"])])
def test_only_a_day_s_deal_forgets_a_loss_or_a_hint_of_over_a_year_ago(is_won_here, first, help_):
    for line, expected in ((PUSS, help_), (daily(NOON), [])):
        browser = merged_after(first, line, days_before=365, is_won_here=is_won_here)
        assert browser.results()[line.deal.name]["help"] == expected


@pytest.mark.parametrize("is_won_here", [True, False])
@pytest.mark.parametrize("days_before", [0, 30])
@pytest.mark.parametrize("first, help_", [("loss", ["retry"]), ("hint", ["hint"])])
def test_a_day_s_result_is_as_helped_as_its_deal_s(is_won_here, days_before, first, help_):
    line, key = daily(NOON), f"day:puss:{NOON.date()}"
    browser = merged_after(first, line, days_before=days_before, is_won_here=is_won_here)
    of_the_day = json.loads(browser.stored(key)[key])
    assert of_the_day["help"] == browser.results()[line.deal.name]["help"] == help_


@pytest.mark.parametrize("step", [("undo",), ("restart",), ("review", "review-back")])
def test_stepping_through_a_solution_under_just_look_is_help(browser, step):
    tab = browser.tab(numbered("puss", 9)).place("r1").open(PUSS).answer("look")
    for command in step:
        tab.click(command)
    tab.click("back").open(History(PUSS.deal)).answer("replace").play(PUSS.moves)
    assert browser.results()[PUSS.deal.name]["help"] == ["hint"]


def test_a_second_restore_waits_for_the_first_and_both_are_reported(browser):
    many = backup_from(with_results(Browser(), 5000).tab())
    few = playing(Browser(), lost_game()).back_up()
    tab = restore(browser.tab(), many)
    while not browser.results():
        browser.wait(0.002)
    assert len(browser.results()) < 5000
    waited(restore(tab, few))
    assert len(browser.results()) == 5001
    assert tab.report == (
        "File 1: Restored, with 5,000 new results. File 2: Restored, with 1 new result."
    )


@pytest.mark.parametrize("answer", ["restore-chosen", "restore-cancel", "Escape"])
def test_a_second_restore_waits_while_the_player_chooses_in_the_first(browser, clashing, answer):
    choices = clashing.dialog
    second = playing(Browser(), lost_game()).set("theme", "light").back_up()
    waited(clashing.send(Restore(second)))
    assert (clashing.dialog, browser.results()) == (choices, {})
    waited(clashing.close() if answer == "Escape" else clashing.click(answer))
    first = (
        "Restored, with 2 new results." if answer == "restore-chosen" else "Nothing was changed."
    )
    assert clashing.report == f"File 1: {first} File 2: Restored, with 1 new result."


def test_the_report_outlasts_the_change_of_language_that_a_backup_brings(browser):
    tab = restore(browser.tab(), Browser().tab().set("language", "de").back_up())
    assert tab.send(LanguageChanged()).report.startswith("Restored")


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n" + b"[{\xff" * 40, b"Dear Gran,", json.dumps({"a": 1}).encode()]
)
def test_any_other_kind_of_file_is_said_not_to_be_a_backup(browser, data):
    assert "It is not a Puss & Pigtail backup." in restore(browser.tab(), data).report


def test_a_backup_that_an_editor_has_saved_as_utf_16_restores(browser):
    tab = browser.tab().send(Restore(elsewhere().decode().encode("utf-16")))
    assert tab.header.deal == "Deal 3"
