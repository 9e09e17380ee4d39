"""House rules in the page."""

import json

import pytest

from game.app.browser_events import WorkerFailed, WorkerSaid
from game.app.jobs import tasks, worker
from game.app.settings.restoring import Restore
from game.play.history import History
from game.play.record import read_game
from game.solver.proof import find_jam
from game.solver.search import solve
from game.view.dialogs.house import estimate_text
from game.view.html import markup
from game.view.rules.summary import summary
from tests.app.tabs import Browser
from tests.tables import numbered, won_game

FREE = "pigtail.corners-free"


def drafting(browser, base, *options):
    tab = browser.tab().click("house", base)
    for option in options:
        tab.click("house-option", option)
    return tab


def about(tab):
    return f"{summary(tab.dialog.draft)}. {tab.dialog.whose}"


def test_the_summary_follows_the_options_and_knows_whose_rules_they_are(browser):
    tab = drafting(browser, "pigtail", "corners-free")
    assert about(tab) == "Free corners, 3 redeals. None of the games here has these rules."
    assert "Pritchard's Plait, as D. B. Pritchard" in about(tab.click("house-option", "redeals-2"))
    assert "cannot be called “Mine”" in tab.click("house-keep", "Mine").question.text
    assert tab.answer("cancel").dialog.name == "Mine"
    assert tab.click("house-keep", "Mine").answer("play").header.game == "Pritchard's Plait"
    assert browser.stored("rules:") == {}


def test_the_latest_choice_brings_what_it_needs(browser):
    for base, option, rules in [
        ("pigtail", "waste-no", "flapper"),
        ("flapper", "redeals-2", "pigtail-hoffmann"),
        ("old-patience", "pickup-fixed", "puss.building-any.pickup-fixed"),
        ("puss.pickup-fixed", "redeals-0", "puss.redeals-0"),
    ]:
        assert drafting(browser, base, option).dialog.draft.id == rules


def test_kept_rules_have_a_name_a_save_statistics_and_a_place_in_a_backup(browser):
    tab = drafting(browser, "pigtail", "corners-free").click("house-keep", " <i>Gran's</i>  way")
    game = won_game(FREE)
    tab.open(History(game.deal)).play(game.moves)
    other = Browser().tab().click("settings").send(Restore(tab.back_up()))
    for each in (tab.reload(), other):
        assert (each.header.game, each.screen.status) == ("<i>Gran's</i> way", "won")
        assert each.browser.statistics(FREE).won == 1
        for command in (
            ("choose-game",),
            ("statistics",),
            ("statistics", FREE),
            ("rules",),
            ("house",),
        ):
            drawn = markup(each.click(*command).dialog.body())
            assert ("&lt;i&gt;Gran" in drawn, "<i>Gran" in drawn) == (True, False)
    assert tab.click("house-forget").header.game == "House Pigtail"
    assert browser.statistics(FREE).won == 1


def test_a_name_that_cannot_be_kept_is_refused_and_nothing_is_lost(browser):
    tab = drafting(browser, "puss", "pickup-fixed").click("house-keep", "x" * 33)
    assert "33 characters" in tab.dialog.error
    assert (tab.dialog.draft.id, browser.stored("rules:")) == ("puss.pickup-fixed", {})


@pytest.mark.parametrize(
    "name, why",
    [
        *((each, "can be seen") for each in ("\u200b", "\u3164 \u2800", "\u200d\ufe0f")),
        *((each, "Another game") for each in ("pigtail", "Sir  Tommy", "Fo\u200brt", "House Puss")),
    ],
)
def test_a_name_cannot_be_invisible_or_another_game_s(browser, name, why):
    assert why in drafting(browser, "puss", "pickup-fixed").click("house-keep", name).dialog.error
    assert browser.stored("rules:") == {}


def names(browser):
    return {key[6:]: json.loads(text)["name"] for key, text in browser.stored("rules:").items()}


def test_edited_rules_take_over_their_name_only_when_the_player_agrees(browser):
    drafting(browser, "pigtail", "corners-free").click("house-keep", "Gran")
    tab = drafting(browser, FREE, "redeals-1").click("house-keep", "gran")
    assert "is now the name of other rules" in tab.question.text
    assert (tab.answer("cancel").dialog.draft.redeals, names(browser)) == (1, {FREE: "Gran"})
    tab.click("house-keep", "Gran").answer("rename")
    assert names(browser) == {tab.screen.position.game.id: "Gran"} != {FREE: "Gran"}


def test_kept_rules_are_renamed_only_when_the_player_agrees(browser):
    drafting(browser, "pigtail", "corners-free").click("house-keep", "Gran")
    tab = drafting(browser, "pigtail", "corners-free").click("house-keep", "Mine")
    assert ("“Gran”, which would become “Mine”" in tab.question.text, names(browser)) == (
        True,
        {FREE: "Gran"},
    )
    assert (tab.answer("rename").header.game, names(browser)) == ("Mine", {FREE: "Mine"})


def test_a_restore_never_gives_two_sets_of_rules_one_name(browser):
    backup = drafting(Browser(), "pigtail", "corners-free").click("house-keep", "Gran").back_up()
    drafting(browser, "puss", "pickup-fixed").click("house-keep", "Gran").send(Restore(backup))
    assert names(browser) == {"puss.pickup-fixed": "Gran", FREE: "Gran (2)"}


def test_forgotten_rules_stay_forgotten_at_a_new_deal(browser):
    tab = drafting(browser, "pigtail", "corners-free").click("house-keep", "Gran")
    tab.click("house").click("house-forget").click("new-deal").reload()
    assert (tab.screen.position.game.id, names(browser)) == (FREE, {})


@pytest.mark.parametrize("is_in_hand", [True, False])
def test_forget_asks_about_a_game_under_way_which_then_counts_as_given_up(browser, is_in_hand):
    tab = drafting(browser, "pigtail", "corners-free").click("house-keep", "Gran").click("draw")
    tab.click("game", FREE if is_in_hand else "puss").click("house", FREE).click("house-forget")
    assert "Your game: Gran, deal" in tab.question.text
    assert (tab.answer("cancel").dialog.name, names(browser)) == ("Gran", {FREE: "Gran"})
    assert tab.click("house-forget").answer("forget").dialog.own == {}
    assert (browser.statistics(FREE).played, tab.saved(FREE).is_begun) == (1, False)


def test_a_game_under_way_is_in_the_chooser_even_if_its_rules_are_not_kept(browser):
    tab = drafting(browser, "pigtail", "corners-free").click("house-keep", "Gran").click("draw")
    tab.click("house").click("house-option", "redeals-1").click("house-keep", "Gran").answer(
        "rename"
    )
    assert tab.click("choose-game").dialog.own[read_game(FREE)] == "House Pigtail"


def test_a_typed_name_outlasts_another_game_to_start_from_and_an_untyped_one_does_not(browser):
    tab = drafting(browser, "pigtail", "corners-free").click("house-keep", "Gran")
    assert tab.click("house").click("house", "fort").dialog.name == ""
    assert tab.click("house-name", "Mine").click("house", FREE).dialog.name == "Mine"


def test_a_name_is_cleared_by_emptying_its_box_and_not_by_coming_upon_its_rules(browser):
    drafting(browser, "pigtail", "corners-free").click("house-keep", "Gran")
    tab = drafting(browser, "pigtail", "corners-free")
    assert tab.dialog.name == "Gran"
    assert (tab.click("house-keep", "").header.game, names(browser)) == (
        "House Pigtail",
        {FREE: ""},
    )


def test_only_a_deal_that_the_page_chose_comes_with_the_offer_of_a_winnable_one(browser):
    tab = browser.tab().click("game", FREE).reload().settle()
    assert [each.label for each in tab.screen.message.actions] == ["Deal one that is"]
    assert tab.open(numbered(FREE, 7)).settle().screen.message.actions == ()
    assert tab.reload().settle().screen.message.actions == ()


def test_taking_the_waste_away_and_back_keeps_the_redeals(browser):
    tab = drafting(browser, "pigtail-hoffmann", "waste-no", "plait-21", "plait-20", "waste-yes")
    assert tab.dialog.draft.id == "pigtail-hoffmann"


def test_a_link_brings_its_rules_into_the_chooser_with_hints_and_a_review(browser):
    game = won_game("puss.pickup-fixed")
    tab = browser.tab(History(game.deal)).click("hint").think()
    assert tab.screen.message.move == game.moves[0]
    assert read_game("puss.pickup-fixed") in tab.click("choose-game").dialog.own
    assert tab.close().play(game.moves).screen.status == "won"
    assert "You won" in tab.click("review").think().dialog.verdict
    assert tab.click("review-close").click("today").dialog.game == read_game("puss")


def test_a_winnable_deal_is_found_in_the_background_and_offered(browser):
    tab = browser.tab().click("game", FREE)
    browser.wait(1)
    assert tab.message == "This deal is not known to be winnable. Looking for one that is"
    assert tab.think().press("Deal one that is").saved().winnable
    assert solve(tab.screen.position, steps=tasks.FIND_STEPS).verdict == "winnable"


def test_until_then_no_deal_is_lost_on_its_face(browser):
    tab = browser.tab().click("game", "clans.corners-free")
    assert not any(find_jam(tab.click("new-deal").screen.position, 400) for _ in range(15))


def test_the_search_for_one_gives_up_on_hopeless_rules(browser, monkeypatch):
    monkeypatch.setattr(tasks, "FIND_STEPS", 20)
    tab = browser.tab().click("game", "pigtail.redeals-0")
    browser.wait(1)
    assert tab.think().message == "This deal is not known to be winnable."


def test_the_estimate_gives_its_sample_and_goes_with_the_rules_that_it_was_for(
    browser, monkeypatch
):
    monkeypatch.setattr(tasks, "SAMPLE", range(1, 7))
    tab = drafting(browser, "flapper", "plait-22").click("house-estimate").think()
    won = sum(bool(solve(numbered("clans.waste-no", n).position).moves) for n in tasks.SAMPLE)
    assert estimate_text(tab.dialog.estimate).startswith(f"Of 6 deals: {won} winnable")
    tab.click("house-estimate").deliver().worker.think()
    assert tab.click("house-option", "plait-21").deliver().dialog.estimate is None


def test_a_worker_that_is_replaced_has_no_deal_counted_twice(browser, monkeypatch):
    monkeypatch.setattr(tasks, "SAMPLE", range(1, 4))
    monkeypatch.setattr(worker, "SLICE", 0)
    monkeypatch.setattr(worker, "REPORT_EVERY", 0)
    tab = drafting(browser, "flapper").click("house-estimate").deliver()
    while not tab.dialog.estimate.verdicts:
        tab.send(WorkerSaid(tab.worker.runner.work()))
    tab.send(WorkerFailed()).think()
    assert (len(tab.dialog.estimate.verdicts), tab.dialog.estimate.status) == (3, "done")


def test_the_review_calls_the_rules_by_the_player_s_name(browser):
    tab = drafting(browser, "puss", "pickup-fixed").click("house-keep", "Gran").click("review")
    assert tab.dialog.heading().startswith("Gran, deal")
