"""Par, the deals of the day, sharing a result, and levels."""

import json
import re
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from game.app.browser_events import WorkerFailed
from game.app.cues import OpenShareSheet
from game.app.settings.restoring import Restore
from game.app.sharing.links import OpenLink
from game.play.history import History
from game.play.performance import Challenge, Performance, performance_of
from game.play.record import read_record
from game.play.results import Result
from game.play.winnable import daily_number, shipped
from game.rules.catalogue import GAMES
from game.store.entries import PREFIX, Store, encode
from game.store.result_entries import write_result
from game.view.dialogs.today import day_status
from game.view.html import markup
from tests.app.tabs import NOON, Browser
from tests.tables import (
    coached,
    lost_game,
    numbered,
    plainly_played,
    played_by_the_method,
    won_game,
)

PUSS = won_game("puss")
BY_THE_METHOD = played_by_the_method("puss", PUSS.deal.number)
PAR = f"score-{BY_THE_METHOD.first_pass_score}"


def daily(day, game_id="puss"):
    return played_by_the_method(game_id, daily_number(GAMES[game_id], day.toordinal()))


def settled(tab):
    """Once the table is quiet, and the worker has answered."""
    tab.browser.wait(1)
    return tab.think()


def finished(browser, history):
    return settled(browser.tab(History(history.deal)).play(history.moves))


def calendar(tab):
    """What is said of each day that can be played."""
    return {day.isoformat(): day_status(each) for day, each in tab.dialog.days.items()}


def streaks(tab):
    return tab.dialog.streak, tab.dialog.best_streak


def test_a_performance_is_what_the_game_is_played_for():
    assert performance_of(PUSS.positions) == ("score", PUSS.first_pass_score)
    pigtail = won_game("pigtail")
    assert performance_of(pigtail.positions) == (
        "passes",
        1 + list(map(str, pigtail.moves)).count("redeal"),
    )
    assert performance_of(won_game("sir-tommy").positions) == ("win", 0)
    assert performance_of(lost_game().positions) == ("home", 0)
    ladder = [
        Performance("home", 3),
        Performance("home", 99),
        Performance("passes", 4),
        Performance("passes", 2),
    ]
    assert [each.against(ladder[2]) for each in ladder] == ["missed", "missed", "made", "beat"]
    assert Challenge(ladder[2], 50).against(Challenge(ladder[2], 60)) == "beat"


def test_with_no_waste_a_pass_is_a_round_of_the_stock():
    game = won_game("flapper")
    longer = numbered("flapper", game.deal.number, ["draw"] * 71 + game.moves)
    assert performance_of(longer.positions).amount == performance_of(game.positions).amount + 1


def test_a_question_does_not_reopen_an_ending_that_was_closed(browser):
    tab = finished(browser, PUSS).click("cancel")
    assert settled(tab.click("menu").click("verdict")).screen.ending is None
    assert tab.message
    assert tab.click("undo").click("redo").screen.ending


def test_the_coach_is_asked_for_par_once_in_mid_game_and_again_at_the_end(browser):
    line = coached("puss.pickup-fixed", 1)
    tab = browser.tab(History(line.deal)).set("winnable_deals", False).play(line.moves[:35])
    assert tab.worker.runner is None, "not until the player pauses"
    browser.wait(2)
    assert tab.worker.runner
    tab.worker.can_start = False
    tab.send(WorkerFailed()).deliver().play(line.moves[35:40], seconds_each=2)
    assert tab.worker.runner is None
    tab.worker.can_start = True
    assert settled(tab.play(line.moves[40:])).screen.ending.standings == ["Level with par"]


def test_a_first_win_is_celebrated_and_its_medal_is_named(browser):
    said = finished(browser, BY_THE_METHOD).screen.ending.sentences()
    assert said[2:5] == ["Level with par.", "Silver medal.", "Your first win!"]


def test_the_end_tells_par_and_the_medal_that_is_stored(browser):
    browser.has_won_before("puss")
    ending = finished(browser, BY_THE_METHOD).screen.ending
    result = browser.results()[PUSS.deal.name]
    assert result["par"] == result["feat"] == PAR
    assert ending.sentences()[1] == f"{result['score']} cards home before the redeal."
    assert ending.news.endswith("2 wins in a row.")
    assert (ending.result.medal, ending.standings) == ("made", ["Level with par"])


@pytest.mark.parametrize("game_id, number", [("sir-tommy", 3), ("puss.pickup-fixed", 1)])
def test_where_the_method_loses_or_there_is_none_par_is_the_coach_s(browser, game_id, number):
    history = coached(game_id, number)
    assert history.status == "won"
    assert history.deal.game.is_house or played_by_the_method(game_id, number).status == "lost"
    tab = browser.tab(History(history.deal))
    browser.wait(2)
    assert tab.settle().saved().par == performance_of(history.positions)


def test_a_result_stored_against_the_coach_s_par_keeps_it_and_its_medal(browser):
    score = f"score-{PUSS.first_pass_score}"
    old = {"won": True, "moves": 99, "seconds": 9, "help": [], "at": 5, "par": score, "feat": score}
    name = f"result:puss:{PUSS.deal.number}"
    browser.storage.items[PREFIX + name] = text = encode(old | {"score": PUSS.first_pass_score})
    tab = browser.tab(History(PUSS.deal)).settle().click("statistics").think()
    assert browser.stored(name) == {name: text}
    assert [each.medal for _, _, each in tab.dialog.overview.latest] == ["made"]


def test_a_helped_win_below_par_has_a_plain_hollow_medal(browser):
    plain = next(
        game
        for number in range(1, 30)
        if (game := plainly_played("pigtail", number)).status == "won"
        and performance_of(game.positions).against(
            performance_of(played_by_the_method("pigtail", number).positions)
        )
        == "missed"
    )
    browser.has_won_before("pigtail")
    tab = (
        browser.by_hand()
        .tab(History(plain.deal))
        .play(plain.moves[:1])
        .click("undo")
        .play(plain.moves)
    )
    outcome = settled(tab).screen.ending
    assert re.fullmatch(r"\d pass(es)? worse than par", *outcome.standings)
    assert outcome.news == "Your fastest win yet!\n2 wins in a row."
    assert (outcome.result.medal, outcome.result.help) == ("win", ("undo",))


def test_a_game_that_is_given_up_gets_its_par_later(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:2], seconds_each=0)
    tab.click("new-deal").answer("replace")
    assert "par" not in browser.results()[f"puss:{PUSS.deal.number}"]
    tab.click("statistics").think()
    assert browser.results()[f"puss:{PUSS.deal.number}"]["par"] == PAR
    assert [each.standing for _, _, each in tab.dialog.overview.latest] == ["missed"]


def test_an_old_result_stays_without_par_or_level_and_can_be_bettered(browser):
    old = {"won": True, "moves": 999, "seconds": 999, "help": [], "score": 1, "at": 5}
    browser.storage.items[f"{PREFIX}result:puss:999"] = text = encode(old)
    tab = finished(browser, PUSS)
    assert tab.screen.ending.news.startswith("Your best first pass yet!")
    assert browser.stored("result:puss:999") == {"result:puss:999": text}
    other = Browser().tab().send(Restore(tab.back_up()))
    assert other.browser.results() == browser.results()


def test_a_shared_result_has_no_moves_and_the_friend_sees_the_score_to_beat(browser):
    text = finished(browser, PUSS).click("share-result").cue(OpenShareSheet).text
    assert f"{PUSS.first_pass_score} cards home before the redeal" in text
    assert (read_record(text).deal, read_record(text).moves) == (PUSS.deal, [])
    friend = Browser().tab().send(OpenLink(text[text.index("#") :]))
    assert friend.reload().screen.track.friend.text == f"Friend: {PUSS.first_pass_score}"
    ending = settled(friend.play(PUSS.moves, seconds_each=0.5)).screen.ending
    assert ending.standings[1] == "Level with your friend, and quicker"


def test_a_challenge_joins_a_game_under_way_and_an_impossible_one_is_ignored(browser):
    tab, link = (
        browser.tab(History(PUSS.deal)).play(PUSS.moves[:2]),
        f"#game=puss&deal={PUSS.deal.number}",
    )
    tab.send(OpenLink(f"{link}&beat=score-30"))
    assert (tab.question, tab.saved().to_beat, tab.screen.move_count) == (
        None,
        Challenge(Performance("score", 30)),
        2,
    )
    for beat in ("score-49", "passes-1", "%3Cb%3E", "score-" + "9" * 5000):
        assert Browser().tab().send(OpenLink(f"{link}&beat={beat}")).saved().to_beat is None


def test_the_mark_on_today_waits_for_a_move_and_returns_at_midnight():
    browser = Browser(datetime(2027, 2, 28, 23, 58, 30, tzinfo=timezone(timedelta(hours=13))))
    tab, other = browser.tab().go_to_todays_deal(), browser.tab()
    assert tab.screen.is_today_unplayed
    tab.place("r1").click("today")
    assert not any(each.screen.is_today_unplayed for each in (tab, other.hear(), browser.tab()))
    assert calendar(tab)["2027-02-28"] == "Begun"
    browser.wait(91)
    assert tab.screen.is_today_unplayed
    assert tab.dialog.today == tab.dialog.month == date(2027, 3, 1)
    assert calendar(tab) == {"2027-03-01": "Not played"}


def test_the_streak_crosses_a_month_s_end_and_a_late_win_mends_nothing():
    browser = Browser(datetime(2027, 2, 27, 12, tzinfo=UTC))
    tab = browser.tab()
    for day in (date(2027, 2, 27), date(2027, 2, 28), date(2027, 3, 1)):
        settled(tab.go_to_todays_deal().play(daily(day).moves))
        news = tab.screen.ending.news
        browser.sleep(days=1)
    assert news.endswith("Daily streak: 3 days.")
    assert streaks(tab.click("today")) == (3, 3)
    browser.sleep(days=1)
    tab.click("daily", "puss:2027-03-02")
    assert tab.header.mark == "deal of 2 Mar, late"
    ending = settled(tab.play(daily(date(2027, 3, 2)).moves)).screen.ending
    assert ending.text.endswith("too late for your streak")
    assert streaks(tab.click("today")) == (0, 3)
    assert list(calendar(tab).values()) == ["Won, par", "Won, par, late", "Not played"]
    assert calendar(tab.click("today-month", "-1"))["2027-02-28"] == "Won, par"


@pytest.mark.parametrize("days, counts", [(1, True), (2, False)])
def test_a_deal_begun_on_its_day_may_be_finished_on_the_next(browser, days, counts):
    moves = daily(NOON).moves
    tab = browser.tab().go_to_todays_deal().play(moves[:5])
    browser.sleep(days=days)
    assert tab.header.mark == ("deal of 2 Mar" if counts else "deal of 2 Mar, late")
    tab.play(moves[5:])
    assert list(browser.stored("daily:")) == (["daily:puss:2027-03-02"] if counts else [])


def test_the_calendar_keeps_to_the_past_year(browser):
    tab = browser.tab().click("today").click("today-month", "1").click("today-game", "fort")
    assert list(calendar(tab)) == ["2027-03-01", "2027-03-02"]
    for _ in range(14):
        tab.click("today-month", "-1")
    assert min(calendar(tab)) == "2026-03-01"
    assert tab.click("daily", "fort:2026-03-01").header.mark == "deal of 1 Mar, late"


def test_a_level_is_chosen_at_new_remembered_and_stored_with_the_result(browser):
    tab = browser.tab().click("game", "pigtail").click("new").set("level", "hard").click("new-deal")
    assert tab.saved().history.deal.number in shipped("hard", "pigtail")
    assert tab.worker.runner is None
    tab.reload().click("draw").click("new-deal").answer("replace")
    assert (tab.header.mark, [each["level"] for each in browser.results().values()]) == (
        "hard",
        ["hard"],
    )
    assert [each.level for _, _, each in tab.click("statistics").dialog.overview.latest] == ["hard"]
    assert not tab.click("game", "puss").click("new").dialog.has_levels


def test_when_a_level_runs_out_that_is_said_and_more_are_found(browser):
    lost = encode({"won": False, "moves": 1, "seconds": 1, "help": [], "score": None, "at": 5})
    for number in shipped("medium", "pigtail"):
        browser.storage.items[f"{PREFIX}result:pigtail:{number}"] = lost
    tab = browser.tab().click("game", "pigtail").set("level", "medium").click("new-deal")
    assert (tab.message, tab.header.mark) == ("No medium deal is ready yet.", "")
    (found,) = json.loads(settled(tab).browser.stored("found:")["found:pigtail"])["medium"]
    assert tab.message == "A medium deal is ready now."
    assert (tab.press("Deal it").header.deal, tab.header.mark) == (f"Deal {found}", "medium")
    assert coached("pigtail", found).status == "won"


def test_statistics_chart_each_first_pass_against_its_par_with_the_oldest_first(browser):
    store = Store(browser.storage)
    for at, (feat, par) in enumerate([("score-9", "score-20"), ("home-30", "score-7")] * 2):
        result = Result(feat != "home-30", 100, 60, (), 9, 9 - at)
        entry = write_result(result) | {"feat": feat.replace("9", f"{19 + at}"), "par": par}
        store.write(f"result:puss:{at + 1}", entry)
    shown = browser.tab().click("statistics").dialog
    standings = [each.standing for each in shown.overview.with_par]
    assert standings == ["missed", "beat", "missed", "missed"]
    assert "You reached par in 1 of 4 games." in markup(shown.body())
