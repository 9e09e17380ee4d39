"""Each day's table and result, and help that belongs to the deal."""

from datetime import UTC, date, datetime, timedelta, tzinfo

import pytest

from game.app.coaching.hints import AskForHint
from game.app.cues import Copy, OpenShareSheet
from game.app.review.mode import OpenReview
from game.app.sharing.links import OpenLink
from game.app.table.moves import Place
from game.coach.players import band_player
from game.play.history import History
from game.play.record import read_record
from game.play.winnable import daily_number
from game.rules.catalogue import GAMES
from game.view.html import markup
from tests.app.tabs import Browser
from tests.app.test_coming_back import calendar, settled, streaks
from tests.tables import coached, numbered, plainly_played, played_by, played_by_the_method

CHRISTMAS = datetime(2026, 12, 25, 12, tzinfo=UTC)
AT_PAR, BELOW_PAR = played_by_the_method("puss", 200204), played_by(band_player, "puss", 200204)
LOST = numbered("puss", 200204, "stock-r1 " * 48 + "redeal " + "stock-r1 " * 48)
RESULT_LINK = "#game=puss&deal=200204&beat=score-32-13"


@pytest.fixture
def browser():
    return Browser(CHRISTMAS)


def christmas(tab):
    return calendar(tab.click("today"))[f"{tab.now().date()}"]


def play_today(tab, history):
    tab.click("daily", f"puss:{tab.now().date()}")
    if tab.dialog:
        tab.click("play-day-again")
    return settled(tab.play(history.moves))


def test_today_s_deal_never_costs_the_game_in_progress(browser):
    tab = browser.tab(numbered("puss", 7)).place("r1").go_to_todays_deal()
    assert (tab.question, tab.header.deal, tab.header.mark) == (
        None,
        "Deal 200204",
        "deal of the day",
    )
    tab.play(AT_PAR.moves[:5])
    assert browser.tab().header.deal == tab.reload().header.deal == "Deal 200204"
    assert tab.header.way_back == "Back to my game"
    assert (tab.click("back").header.deal, tab.screen.move_count) == ("Deal 7", 1)
    assert tab.click("daily", "puss:2026-12-20").question is None
    assert (tab.go_to_todays_deal().screen.move_count, browser.results()) == (5, {})


def test_a_link_with_moves_is_looked_at_and_one_press_makes_it_the_ordinary_game(browser):
    tab = browser.tab(numbered("puss", 200204, AT_PAR.moves[:9]))
    assert (tab.header.mark, christmas(tab)) == ("just looking", "Not played")
    tab.close().press("Make it my game")
    assert (tab.saved().counts, tab.saved("puss").history.move_count) == (False, 9)
    assert christmas(tab.reload()) == "Not played"
    assert (christmas(play_today(tab, AT_PAR)), streaks(tab)) == ("Won, par", (1, 1))
    assert tab.saved("puss").history.move_count == 9


def test_the_ordinary_game_is_never_the_day_s_even_when_it_is_won(browser):
    tab = browser.tab(numbered("puss", 200204, AT_PAR.moves[:9])).press("Make it my game")
    tab.click("restart").play(AT_PAR.moves).reload()
    assert browser.results()["puss:200204"]["won"]
    assert (christmas(tab), streaks(tab)) == ("Not played", (0, 0))


def test_a_result_link_opens_my_own_attempt_and_later_compares_the_results(browser):
    tab = browser.tab(numbered("puss", 7)).place("r1").reload(RESULT_LINK)
    assert (tab.question, tab.header.mark) == (None, "deal of the day")
    assert tab.screen.track.friend.text == "Friend: 32"
    assert "Daily streak: 1 day." in settled(tab.play(AT_PAR.moves)).screen.ending.news
    for link, verdict in [
        (RESULT_LINK, "behind your friend"),
        (RESULT_LINK[:-5] + "2", "ahead of your friend"),
    ]:
        said = markup(tab.reload(link).dialog.body())
        assert f"<b>{AT_PAR.first_pass_score}</b>" in said and verdict in said and " par" in said


def test_a_deal_won_before_its_day_counts_when_the_day_comes():
    browser = Browser(CHRISTMAS - timedelta(1))
    tab = settled(browser.tab().send(OpenLink(RESULT_LINK)).play(AT_PAR.moves))
    assert tab.header.mark == "deal of 25 Dec"
    assert "It joins your streak on 25 Dec." in tab.screen.ending.news
    assert streaks(tab.click("today")) == (0, 0)
    browser.sleep(days=1)
    assert (christmas(tab), streaks(tab)) == ("Won, par", (1, 1))


@pytest.mark.parametrize("first", [AT_PAR, LOST], ids=["won", "lost"])
@pytest.mark.parametrize(
    "second, status", [(BELOW_PAR, "Won"), (LOST, "Lost")], ids=["won", "lost"]
)
def test_when_the_deals_come_round_the_day_starts_afresh(browser, first, second, status):
    tab = play_today(browser.tab().go_to_todays_deal().click("hint").think(), first)
    browser.sleep(days=731)
    assert christmas(tab.reload()) == "Not played"
    assert christmas(play_today(tab, second)) == status
    assert tab.header.deal == "Deal 200204"


def test_a_finished_day_shows_its_result_to_share_review_or_play_again(browser):
    tab = play_today(browser.tab(), BELOW_PAR).click("new-deal").go_to_todays_deal()
    shown = tab.dialog
    assert (shown.id, tab.header.deal != "Deal 200204") == ("day-result", True)
    text = tab.click("daily", "puss:2026-12-25").click("share-day").cue(OpenShareSheet).text
    assert text.startswith(
        f"Puss in the Corner, deal of 25 Dec\n{BELOW_PAR.first_pass_score} cards"
    )
    assert "Home after each four cards" in text
    assert tab.click("copy-result").cue(Copy).text == text
    tab.click("review-result", shown.replay).click("review-step", 60)
    assert tab.screen.position == BELOW_PAR.positions[60]
    assert tab.go_to_todays_deal().click("play-day-again").screen.position == AT_PAR.positions[0]


def test_any_stored_result_can_be_shared(browser):
    tab = browser.tab(numbered("fort", 7)).click("draw").click("new-deal").answer("replace")
    assert '"share-stored" data-value="fort:7"' in markup(tab.click("statistics").dialog.body())
    text = tab.click("share-stored", "fort:7").cue(OpenShareSheet).text
    assert (read_record(text).deal.number, "beat=home-8" in text) == (7, True)


def test_a_replay_that_makes_par_betters_the_day_and_a_worse_one_does_not(browser):
    tab = play_today(browser.tab(), BELOW_PAR)
    assert christmas(tab) == "Won"
    assert "now your result for the day" in play_today(tab, AT_PAR).screen.ending.text
    assert christmas(play_today(tab, LOST)) == "Won, par, with help"
    replay = tab.go_to_todays_deal().dialog.replay
    tab.click("review-result", replay)
    assert tab.click("review-step", 60).screen.position == AT_PAR.positions[60]
    assert browser.results()["puss:200204"]["help"] == [], "the statistics keep the first win"


def test_a_day_lost_at_par_has_no_medal():
    days = (date(2026, 12, 1) + timedelta(offset) for offset in range(30))
    for day in days:
        number = daily_number(GAMES["sir-tommy"], day.toordinal())
        lost = coached("sir-tommy", number)
        if lost.status == played_by_the_method("sir-tommy", number).status == "lost":
            break
    tab = Browser(datetime(2026, 12, day.day, tzinfo=UTC)).tab().click("daily", f"sir-tommy:{day}")
    result = settled(tab.play(lost.moves)).go_to_todays_deal().dialog.day.result
    assert (result.won, result.standing, result.medal) == (False, "made", "")
    assert "#medal-lost" in markup(tab.dialog.body())


class Britain(tzinfo):
    def dst(self, moment):
        return timedelta(hours=1 if 4 <= moment.month <= 10 else 0)

    utcoffset = dst


def test_a_loss_just_after_midnight_in_summer_keeps_its_day_in_winter():
    browser = Browser(datetime(2026, 7, 10, 0, 30, tzinfo=Britain()))
    tab = browser.tab().go_to_todays_deal()
    tab.play(numbered("puss", tab.saved().history.deal.number, LOST.moves).moves)
    browser.sleep(days=150)
    tab.reload().click("today")
    for _ in range(5):
        tab.click("today-month", "-1")
    assert calendar(tab)["2026-07-10"] == "Lost"
    assert list(tab.click("statistics").dialog.dates.values()) == [date(2026, 7, 10)]


def test_old_tables_are_cleared_away_unless_a_game_is_under_way(browser):
    tab = play_today(browser.tab(), AT_PAR).click("daily", "puss:2026-12-20").place("r1")
    browser.sleep(days=1)
    tab.go_to_todays_deal()
    assert set(browser.stored("table:")) == {"table:puss:2026-12-20", "table:puss:2026-12-26"}
    assert calendar(tab.click("today"))["2026-12-25"] == "Won, par"


def test_watching_the_coach_is_help_even_after_a_new_deal(browser):
    tab, line = (
        browser.tab().go_to_todays_deal().click("watch").answer("watch"),
        coached("puss", 200204),
    )
    while tab.screen.status == "playing":
        tab.think().click("watch-step")
    tab.click("new-deal")
    assert "with help" in play_today(tab, line).screen.ending.text
    assert christmas(tab).endswith("with help")


@pytest.mark.parametrize("number", [7, 200204], ids=["ordinary", "the day's"])
@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("peek", [AskForHint(), OpenReview(), Place("r1")], ids=repr)
def test_help_taken_while_just_looking_belongs_to_the_deal(browser, number, is_begun, peek):
    line = coached("puss", number)
    tab = browser.tab(numbered("puss", number if is_begun else 5)).play(line.moves[:1])
    tab.open(numbered("puss", number, line.moves[:3]))
    if tab.question:
        tab.answer("look")
    tab.send(peek).think().click("back")
    if not is_begun:
        tab.open(History(line.deal))
    if tab.question:
        tab.answer("replace")
    tab.play(line.moves[tab.screen.move_count :])
    assert "with help" in tab.screen.ending.text
    assert browser.stored(f"help:puss:{number}") == {}, "the result has taken its place"


def test_a_hint_before_the_first_move_is_not_lost_with_the_attempt(browser):
    line = coached("puss", 7)
    tab = browser.tab(History(line.deal)).click("hint").think().click("new-deal")
    assert "with help" in tab.open(History(line.deal)).play(line.moves).screen.ending.text


def test_a_review_that_failed_is_no_help(browser):
    tab = browser.tab().go_to_todays_deal().play(AT_PAR.moves[:5])
    tab.worker.can_start = False
    assert "could not start" in tab.click("review").deliver().dialog.verdict
    tab.click("review-close").play(AT_PAR.moves[5:])
    assert "no help" in tab.screen.ending.text


def test_a_game_given_up_after_a_restart_keeps_the_moves_that_were_played(browser):
    moves = plainly_played("pigtail", 4).moves[:30]
    tab = browser.by_hand().tab(numbered("pigtail", 4)).play(moves).click("restart")
    tab.click("new-deal").answer("replace")
    assert browser.results()["pigtail:4"]["moves"] == 30
    assert (
        tab.click("review-result", "pigtail:4").screen.position
        == numbered("pigtail", 4, moves).position
    )
