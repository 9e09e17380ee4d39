"""House rules in the page."""

import re

from game.app.jobs import tasks, worker
from game.play.history import History
from game.solver.proof import find_jam
from game.solver.search import solve
from tests.app.tabs import Browser
from tests.tables import numbered, won_game

FREE = "pigtail.corners-free"


def drafting(browser, base, *options):
    tab = browser.tab().send("house", base)
    for option in options:
        tab.send("house-option", option)
    return tab


def summary(tab):
    return re.sub("<.*?>", "", tab.screen.dialog.markup["house-summary"])


def test_the_summary_follows_the_options_and_knows_whose_rules_they_are(browser):
    tab = drafting(browser, "pigtail", "corners-free")
    assert summary(tab) == "Free corners, three redeals. None of the games here has these rules."
    assert "Pritchard&#x27;s Plait, as D. B. Pritchard" in summary(
        tab.send("house-option", "redeals-2")
    )
    assert tab.send("house-keep", "Mine").header.game == "Pritchard's Plait"
    assert browser.stored("rules:") == {}


def test_the_latest_choice_brings_what_it_needs(browser):
    for base, option, rules in [
        ("pigtail", "waste-no", "flapper"),
        ("flapper", "redeals-2", "pigtail-hoffmann"),
        ("old-patience", "pickup-fixed", "puss.building-any.pickup-fixed"),
        ("puss.pickup-fixed", "redeals-0", "puss.redeals-0"),
    ]:
        assert drafting(browser, base, option).screen.dialog.subject == rules


def test_kept_rules_have_a_name_a_save_statistics_and_a_place_in_a_backup(browser):
    tab = drafting(browser, "pigtail", "corners-free").send("house-keep", " <i>Gran's</i>  way")
    game = won_game(FREE)
    tab.open(History(game.deal)).play(game.moves)
    other = Browser().tab().send("settings").send("restore", tab.back_up())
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
            markup = "".join(each.send(*command).screen.dialog.markup.values())
            assert ("&lt;i&gt;Gran" in markup, "<i>Gran" in markup) == (True, False)
    assert tab.send("house-forget").header.game == "House Pigtail"
    assert browser.statistics(FREE).won == 1


def test_a_name_that_cannot_be_kept_is_refused_and_nothing_is_lost(browser):
    tab = drafting(browser, "puss", "pickup-fixed").send("house-keep", "x" * 33)
    assert "33 characters" in tab.screen.dialog.texts["house-error"]
    assert (tab.screen.dialog.subject, browser.stored("rules:")) == ("puss.pickup-fixed", {})


def test_a_link_brings_its_rules_into_the_chooser_with_hints_and_a_review(browser):
    game = won_game("puss.pickup-fixed")
    tab = browser.tab(History(game.deal)).send("hint").think()
    assert tab.screen.message.move == game.moves[0]
    assert "puss.pickup-fixed" in tab.send("choose-game").screen.dialog.markup["game-list"]
    assert tab.send("close").play(game.moves).screen.status == "won"
    assert "Won" in tab.send("review").think().screen.dialog.texts["summary-verdict"]
    assert tab.send("cancel").send("daily").screen.dialog.name == "today"


def test_a_winnable_deal_is_found_in_the_background_and_offered(browser):
    tab = browser.tab().send("game", FREE)
    browser.wait(1)
    assert tab.message == "This deal is not known to be winnable. Looking for one that is"
    assert tab.think().press("Deal one that is").header.mark == "winnable"
    assert solve(tab.screen.position, steps=tasks.FIND_STEPS).verdict == "winnable"


def test_until_then_no_deal_is_lost_on_its_face(browser):
    tab = browser.tab().send("game", "clans.corners-free")
    assert not any(find_jam(tab.send("new-deal").screen.position, 400) for _ in range(15))


def test_the_search_for_one_gives_up_on_hopeless_rules(browser, monkeypatch):
    monkeypatch.setattr(tasks, "FIND_STEPS", 20)
    tab = browser.tab().send("game", "pigtail.redeals-0")
    browser.wait(1)
    assert tab.think().message == "This deal is not known to be winnable."


def test_the_estimate_gives_its_sample_and_goes_with_the_rules_that_it_was_for(
    browser, monkeypatch
):
    monkeypatch.setattr(tasks, "SAMPLE", range(1, 7))
    tab = drafting(browser, "flapper", "plait-22").send("house-estimate").think()
    won = sum(bool(solve(numbered("clans.waste-no", n).position).moves) for n in tasks.SAMPLE)
    assert tab.screen.dialog.texts["house-estimate"].startswith(f"Of 6 deals: {won} winnable")
    tab.send("house-estimate").deliver().worker.think()
    assert (
        tab.send("house-option", "plait-21").deliver().screen.dialog.texts["house-estimate"] == ""
    )


def test_a_worker_that_is_replaced_has_no_deal_counted_twice(browser, monkeypatch):
    monkeypatch.setattr(tasks, "SAMPLE", range(1, 4))
    monkeypatch.setattr(worker, "SLICE", 0)
    monkeypatch.setattr(worker, "REPORT_EVERY", 0)
    tab = drafting(browser, "flapper").send("house-estimate").deliver()
    while "so far" not in tab.screen.dialog.texts["house-estimate"]:
        tab.send("worker-said", tab.worker.runner.work())
    tab.send("worker-failed").think()
    assert tab.screen.dialog.texts["house-estimate"].startswith("Of 3 deals:")


def test_the_review_calls_the_rules_by_the_player_s_name(browser):
    tab = drafting(browser, "puss", "pickup-fixed").send("house-keep", "Gran").send("review")
    assert tab.screen.dialog.texts["summary-title"].startswith("Gran, deal")
