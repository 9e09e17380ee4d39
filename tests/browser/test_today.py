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

    def win(self, day, button="#today-list button"):
        self.player.press_today()
        self.player.unfold()
        self.player.page.locator(button).first.click()
        number = daily_number(GAMES["puss"], day.toordinal())
        assert self.player.check().history.deal.number == number
        self.player.play_by_keys(played_by_the_method("puss", number).moves)


@pytest.mark.slow
def test_today_follows_the_local_date_through_daylight_saving_a_month_s_end_and_a_journey(player):
    page, traveller = player.open().page, Traveller(player)
    news, mark = page.locator("#outcome-news"), page.locator("#today-mark")
    streak = page.locator("#today-streak")
    # In London, 31 October 2027 has 25 hours. These are half an hour from each end of it.
    traveller.go("Europe/London", 2027, 10, 30, 23, 30)
    traveller.win(date(2027, 10, 31))
    expect(news).to_contain_text(re.compile(r"Your first win!\sDaily streak: 1 day."))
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
    expect(streak).to_have_text("Daily streak: 1 day.")  # until November comes here too
    page.keyboard.press("Escape")
    traveller.win(date(2027, 10, 30), '[data-value="puss:2027-10-30"]')
    expect(page.locator("#outcome")).to_contain_text(re.compile("Level with par.*too late", re.S))
    expect(news).not_to_contain_text("Daily streak")
    player.press_today()
    expect(page.locator('[data-value="puss:2027-10-30"] small')).to_have_text("late")
    expect(streak).to_have_text("Daily streak: 1 day.")
    traveller.go("Europe/London", 2027, 12, 1)
    expect(streak).to_have_text("Daily streak: 0 days. Your best is 2.")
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
    assert "Level with par" in shared
    assert f"\n{player.url}#game=puss&deal={game.deal.number}&beat=score-" in shared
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
    expect(page.locator("#track-friend")).to_have_text(f"Friend: {game.first_pass_score}")


@pytest.mark.parametrize("game_id", ["puss", "pigtail"])
def test_neither_par_nor_redo_moves_the_table_when_it_arrives(player, game_id):
    line = played_by_the_method(game_id, 1).branch(3, [])
    page = player.open(line).page
    par, table = page.locator("#track-par"), page.locator("#table")
    expect(par).to_contain_text("Par: ")
    for screen in [(390, 844), (844, 390), (820, 1180), (1366, 768)]:
        resize(player, *screen)
        assert page.locator("#tools button:visible").count() == 5
        box, text = table.bounding_box(), par.inner_text()
        par.evaluate("(each) => (each.textContent = '')")
        assert table.bounding_box() == box
        par.evaluate("(each, text) => (each.textContent = text)", text)
        undo = page.locator("#undo").bounding_box()
        spot = undo["x"] + undo["width"] / 2, undo["y"] + undo["height"] / 2
        page.mouse.click(*spot)
        page.mouse.click(*spot)
        assert (player.moves, table.bounding_box()["y"]) == (1, box["y"]), screen
        page.keyboard.type("yy")
