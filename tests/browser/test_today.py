"""Today's deals, par and sharing, with the real worker and a shifted clock."""

import re
from datetime import UTC, date, datetime

import pytest
from playwright.sync_api import expect

from game.play.history import History
from game.play.winnable import daily_number
from game.rules.catalogue import GAMES
from tests.browser.test_everyone import MISFITS, SCREENS, resize
from tests.tables import played_by_the_method

SET_CLOCK = """(moment) => {
  window.RealDate ??= Date;
  const shift = moment - RealDate.now();
  Date = class extends RealDate {
    constructor(time = RealDate.now() + shift) { super(time); }
  };
}"""


class Traveller:
    def __init__(self, player):
        self.player = player
        self.session = player.page.context.new_cdp_session(player.page)

    def go(self, zone, *utc):
        self.session.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        self.player.page.evaluate(SET_CLOCK, datetime(*utc, tzinfo=UTC).timestamp() * 1000)
        self.player.set_hidden(False)

    def win(self, day, button="#today .heads button"):
        self.player.press_today()
        self.player.page.locator(button).first.click()
        number = daily_number(GAMES["puss"], day.toordinal())
        assert self.player.check().history.deal.number == number
        self.player.play_by_keys(played_by_the_method("puss", number).moves)


@pytest.mark.slow
def test_today_follows_the_local_date_through_daylight_saving_a_month_s_end_and_a_journey(player):
    page, traveller = player.open().page, Traveller(player)
    news, mark = page.locator("#outcome-news"), page.locator("#today-mark")
    # In London, 31 October 2027 has 25 hours. These are half an hour from each end of it.
    traveller.go("Europe/London", 2027, 10, 30, 23, 30)
    traveller.win(date(2027, 10, 31))
    expect(news).to_contain_text(re.compile("Your first win.* Daily streak: 1 day."))
    traveller.go("Europe/London", 2027, 10, 31, 23, 30)
    expect(mark).to_be_empty()
    player.press_today()
    traveller.go("Europe/London", 2027, 10, 31, 23, 59, 59)
    expect(page.locator("#today-date")).to_have_text("1 November 2027")
    expect(mark).to_have_text(", not yet played")
    page.keyboard.press("Escape")
    traveller.win(date(2027, 11, 1))
    expect(news).to_contain_text("Daily streak: 2 days.")
    traveller.go("America/Los_Angeles", 2027, 11, 1, 1)  # where it is still October
    player.press_today()
    expect(page.locator("#calendar [aria-current]")).to_contain_text("31 October 2027: Won, par")
    expect(player.figure("Best streak")).to_have_text("1")  # until November comes here too
    page.keyboard.press("Escape")
    traveller.win(date(2027, 10, 30), '[data-value="puss:2027-10-30"]')
    expect(news).to_contain_text(
        re.compile(r"You matched it.*\sYou played it late.*streak", re.DOTALL)
    )
    expect(news).not_to_contain_text("Daily streak")
    player.press_today()
    expect(page.locator('[data-value="puss:2027-10-30"] small')).to_have_text("late")
    expect(player.figure("Best streak")).to_have_text("1")
    traveller.go("Europe/London", 2027, 12, 1)
    expect(player.figure("Best streak")).to_have_text("2")
    page.keyboard.press("Escape")
    player.menu("Statistics")
    first_win = page.locator(".recent li").last
    expect(first_win).to_contain_text("31 Oct 2027")  # at 00:30, in summer time


def test_a_result_goes_to_the_share_sheet_or_the_clipboard_and_its_link_sets_a_score(player):
    game = played_by_the_method("puss", 1)
    page = player.open(History(game.deal)).page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.play_by_keys(game.moves)
    expect(page.locator("#outcome .medal.made")).to_be_visible()
    for screen in (*SCREENS[:4], SCREENS[-2]):
        resize(player, *screen)
        assert page.evaluate(MISFITS) == [], screen
    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text; }; }")
    player.press("Share")
    shared = page.evaluate("() => window.shared")
    assert f"I made par.\n{player.url}#game=puss&deal={game.deal.number}&beat=score-" in shared
    page.evaluate("""() => {
      const write = navigator.clipboard.writeText.bind(navigator.clipboard);
      navigator.clipboard.writeText = (text) => ((window.during = window.event?.type), write(text));
    }""")
    player.press("Copy")
    expect(page.locator("#result-report")).to_have_text("Copied.")
    assert page.evaluate("() => window.during") == "click"  # or WebKit may refuse
    assert page.evaluate("() => navigator.clipboard.readText()") == shared
    page.keyboard.press("Escape")
    page.evaluate("""() => {
      navigator.clipboard.writeText("");
      navigator.share = () => Promise.reject(new DOMException("No", "NotAllowedError"));
    }""")
    player.press("Share")
    expect(page.locator("#result-report")).to_have_text("Copied.")
    assert page.evaluate("() => navigator.clipboard.readText()") == shared
    player.set_hash("#game=puss&deal=99&" + shared.rpartition("&")[2])
    expect(player.message).to_contain_text("The score to beat: a win with")
