"""Par, the deals of the day, sharing a result, and levels."""

import json
import re
from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from game.play.history import History
from game.play.performance import Challenge, Performance, performance_of
from game.play.record import read_record
from game.play.statistics import best_daily_streak
from game.play.winnable import daily_number, shipped
from game.rules.catalogue import GAMES
from game.store.entries import PREFIX, encode
from tests.app.tabs import NOON, Browser
from tests.tables import coached, lost_game, numbered, plainly_played, won_game

PUSS = won_game("puss")


def daily(day, game_id="puss"):
    return coached(game_id, daily_number(GAMES[game_id], day.toordinal()))


def settled(tab):
    """Once the table is quiet, and the worker has answered."""
    tab.browser.wait(1)
    return tab.think()


def finished(browser, history):
    return settled(browser.tab(History(history.deal)).play(history.moves))


def calendar(tab):
    """What is said of each day that can be played."""
    markup = tab.screen.dialog.markup["calendar"]
    return dict(re.findall(r':(\d{4}-\d\d-\d\d)".*?: (.*?)</span>', markup))


def streaks(tab):
    return re.findall(r"<dd>(\d+)</dd>", tab.screen.dialog.markup["today-deals"])


def test_a_feat_is_what_the_game_is_played_for():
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


def test_par_is_shown_on_request_is_no_help_and_outlasts_a_reload(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:3]).send("par")
    assert tab.screen.message.tone == "busy"
    said = tab.think().message
    assert f"a first pass of {PUSS.first_pass_score}." in said
    assert (tab.reload().send("par").message, tab.saved().help) == (said, set())


def test_par_that_cannot_be_worked_out_is_owned_up_to(browser):
    tab = browser.tab()
    tab.worker.can_start = False
    assert "could not start" in tab.send("par").deliver().message


def test_in_mid_game_par_is_tried_for_once_and_again_at_the_end(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:35])
    tab.worker.can_start = False
    tab.send("worker-failed").deliver().play(PUSS.moves[35:40])
    assert tab.worker.runner is None
    tab.worker.can_start = True
    assert "Par is" in settled(tab.play(PUSS.moves[40:])).screen.outcome.news


def test_the_end_tells_par_and_the_medal_that_is_stored(browser):
    tab = finished(browser, PUSS)
    (result,) = browser.results().values()
    assert result["par"] == result["feat"] == f"score-{PUSS.first_pass_score}"
    assert "and you matched it" in tab.screen.outcome.news
    assert 'class="medal made"' in tab.screen.outcome.medal


def test_a_helped_win_below_par_has_a_plain_hollow_medal(browser):
    plain = next(
        game
        for number in range(1, 30)
        if (game := plainly_played("pigtail", number)).status == "won"
        and performance_of(game.positions).against(
            performance_of(coached("pigtail", number).positions)
        )
        == "missed"
    )
    tab = browser.tab(History(plain.deal)).play(plain.moves[:1]).send("undo").play(plain.moves)
    outcome = settled(tab).screen.outcome
    assert re.fullmatch(r"Par is a win in \d passes\.", outcome.news)
    assert 'class="medal win helped"' in outcome.medal


def test_a_game_that_is_given_up_gets_its_par_later(browser):
    tab = browser.tab(History(PUSS.deal)).play(PUSS.moves[:2]).send("new-deal").answer("Give it up")
    assert "par" not in browser.results()[f"puss:{PUSS.deal.number}"]
    tab.send("statistics").think()
    assert browser.results()[f"puss:{PUSS.deal.number}"]["par"] == f"score-{PUSS.first_pass_score}"
    assert "Against par" in tab.send("statistics").screen.dialog.markup["statistics-figures"]


def test_an_old_result_stays_without_par_or_level_and_can_be_bettered(browser):
    old = {"won": True, "moves": 999, "seconds": 999, "help": [], "score": 1, "at": 5}
    browser.storage.items[f"{PREFIX}result:puss:999"] = text = encode(old)
    tab = finished(browser, PUSS)
    assert (
        "A personal best: highest first pass, fastest win, fewest moves." in tab.screen.outcome.news
    )
    assert browser.stored("result:puss:999") == {"result:puss:999": text}
    other = Browser().tab().send("restore", tab.back_up())
    assert other.browser.results() == browser.results()


def test_a_shared_result_has_no_moves_and_the_friend_sees_the_score_to_beat(browser):
    text = dict(finished(browser, PUSS).send("share-result").screen.cues)["share"]
    assert f"first pass of {PUSS.first_pass_score}" in text
    assert (read_record(text).deal, read_record(text).moves) == (PUSS.deal, [])
    friend = Browser().tab().send("open-link", text[text.index("#") :])
    assert friend.reload().message.startswith("The score to beat is a win with a first pass of")
    news = settled(friend.play(PUSS.moves, seconds_each=0.5)).screen.outcome.news
    assert re.search(r"The score to beat is .*\(\d+:\d\d\), and you beat it", news)


def test_a_challenge_joins_a_game_under_way_and_an_impossible_one_is_ignored(browser):
    tab, link = (
        browser.tab(History(PUSS.deal)).play(PUSS.moves[:2]),
        f"#game=puss&deal={PUSS.deal.number}",
    )
    tab.send("open-link", f"{link}&beat=score-30")
    assert (tab.question, tab.saved().to_beat, tab.screen.move_count) == (
        None,
        Challenge(Performance("score", 30)),
        2,
    )
    for beat in ("score-49", "passes-1", "%3Cb%3E", "score-" + "9" * 5000):
        assert Browser().tab().send("open-link", f"{link}&beat={beat}").saved().to_beat is None


def test_the_mark_on_today_waits_for_a_move_and_returns_at_midnight():
    browser = Browser(datetime(2027, 2, 28, 23, 58, 30, tzinfo=timezone(timedelta(hours=13))))
    tab, other = browser.tab().send("daily"), browser.tab()
    assert tab.screen.controls.today_waits
    tab.send("place", "r1").send("today")
    assert not any(each.screen.controls.today_waits for each in (tab, other.hear(), browser.tab()))
    assert calendar(tab)["2027-02-28"] == "Begun"
    browser.wait(91)
    assert tab.screen.controls.today_waits
    assert tab.screen.dialog.texts == {"today-date": "1 March 2027", "month": "March 2027"}
    assert calendar(tab) == {"2027-03-01": "Not played"}


def test_the_streak_crosses_a_month_s_end_and_a_late_win_mends_nothing():
    browser = Browser(datetime(2027, 2, 27, 12, tzinfo=UTC))
    tab = browser.tab()
    for day in (date(2027, 2, 27), date(2027, 2, 28), date(2027, 3, 1)):
        settled(tab.send("daily").play(daily(day).moves))
        news = tab.screen.outcome.news
        browser.sleep(days=1)
    assert news.endswith("Daily streak: 3 days.")
    assert streaks(tab.send("today")) == ["3", "3"]
    browser.sleep(days=1)
    tab.send("daily", "puss:2027-03-02")
    assert tab.header.mark == "deal of 2 Mar, late"
    assert "Played late" in settled(tab.play(daily(date(2027, 3, 2)).moves)).screen.outcome.news
    assert streaks(tab.send("today")) == ["0", "3"]
    assert list(calendar(tab).values()) == ["Won, par", "Won, par, late", "Not played"]
    assert calendar(tab.send("today-month", "-1"))["2027-02-28"] == "Won, par"


@pytest.mark.parametrize("days, counts", [(1, True), (2, False)])
def test_a_deal_begun_on_its_day_may_be_finished_on_the_next(browser, days, counts):
    moves = daily(NOON).moves
    tab = browser.tab().send("daily").play(moves[:5])
    browser.sleep(days=days)
    assert tab.header.mark == "deal of 2 Mar" + ", late" * (not counts)
    tab.play(moves[5:])
    assert list(browser.stored("daily:")) == ["daily:puss:2027-03-02"] * counts


def test_the_calendar_keeps_to_the_past_year(browser):
    tab = browser.tab().send("today").send("today-month", "1").send("today-game", "fort")
    assert list(calendar(tab)) == ["2027-03-01", "2027-03-02"]
    for _ in range(14):
        tab.send("today-month", "-1")
    assert min(calendar(tab)) == "2026-03-01"
    assert tab.send("daily", "fort:2026-03-01").header.mark == "deal of 1 Mar, late"


def test_the_best_streak_passes_over_a_day_that_never_was():
    assert best_daily_streak(["2026-12-31", "2027-01-01", "2027-02-31", "2027-03-01"]) == 2


def test_a_level_is_chosen_at_new_remembered_and_stored_with_the_result(browser):
    tab = browser.tab().send("game", "pigtail").send("new-deal").press("Hard")
    assert tab.saved().history.deal.number in shipped("hard", "pigtail")
    assert (tab.message, tab.worker.runner) == ("Hard deal. Or try:", None)
    tab.reload().send("draw").send("new-deal").answer("Give it up")
    assert (tab.header.mark, [each["level"] for each in browser.results().values()]) == (
        "hard",
        ["hard"],
    )
    assert "By level" in tab.send("statistics").screen.dialog.markup["statistics-figures"]
    tab.send("game", "puss").send("new-deal")
    assert (tab.header.mark, "Or try" in tab.message) == ("winnable", False)


def test_when_a_level_runs_out_that_is_said_and_more_are_found(browser):
    lost = encode({"won": False, "moves": 1, "seconds": 1, "help": [], "score": None, "at": 5})
    for number in shipped("medium", "pigtail"):
        browser.storage.items[f"{PREFIX}result:pigtail:{number}"] = lost
    tab = browser.tab().send("game", "pigtail").send("level", "medium")
    assert (tab.message, tab.header.mark) == ("No medium deal is ready yet. Or try:", "winnable")
    (found,) = json.loads(settled(tab).browser.stored("found:")["found:pigtail"])["medium"]
    assert (tab.send("new-deal").header.deal, tab.header.mark) == (f"Deal {found}", "medium")
    assert coached("pigtail", found).status == "won"
