"""Nothing is out of reach in a small window, or cut off on paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone import resize
from tests.tables import coached, lost_game, numbered, won_game

WINDOWS = [(320, 200), (455, 215), (360, 330), (530, 200), (700, 240), (1000, 200)]
# Only what a player can scroll is scrolled: a script could move a hidden overflow too.
OUT_OF_REACH = """() => {
  const front = document.querySelector(":modal") ?? document.body;
  const isScrollable = (each) => /auto|scroll/.test(getComputedStyle(each).overflowY);
  const wanted = [...front.querySelectorAll(".pile, button, select, summary, #review-slider")];
  const shown = wanted.filter((each) => each.checkVisibility({ visibilityProperty: true }));
  return shown.filter((each) => {
    const middle = () => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    for (let part = each.parentElement; part; part = part.parentElement) {
      const { y, height } = part.getBoundingClientRect();
      if (isScrollable(part)) part.scrollTop += middle()[1] - y - height / 2;
    }
    return !document.elementsFromPoint(...middle()).includes(each);
  }).map((each) => each.dataset.pile ?? each.textContent);
}"""


def screens(player):
    """Yields the name of each, while it is on show."""
    for history in (coached("puss", 3, 27), coached("pigtail", 5, 30), lost_game()):
        player.follow(history)
        yield history.deal.game.id
    player.menu("Review this game")
    yield "summary"
    player.press("Step through")
    yield "review"
    player.follow(won_game("pigtail"))
    yield "won"
    player.set_hash("#puzzle=e9df41217")
    yield "puzzle"
    player.open_exercise("lesson:pigtail:first")
    yield "lesson"


@pytest.mark.slow
def test_every_pile_and_control_can_be_reached_in_any_window(player):
    page = player.open().page
    for name in screens(player):
        for window in WINDOWS:
            resize(player, *window)
            assert page.evaluate(OUT_OF_REACH) == [], (name, window)
        resize(player, 800, 600)


def test_a_table_that_has_been_scrolled_takes_its_taps_where_they_fall(player):
    page = player.open(numbered("puss", 1)).page
    resize(player, 320, 200)
    page.mouse.move(160, 100)
    page.mouse.wheel(0, 70)
    player.until("document.body.scrollTop >= 70")
    player.tap("r4")
    assert player.check().history.turns == ["stock-r4"]


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["pigtail", "fort"])
@pytest.mark.parametrize("phone", [(320, 568), (360, 640), (390, 664), (568, 320)], ids=str)
def test_a_tip_or_a_hint_does_not_send_the_stock_to_the_other_side(player, game_id, phone):
    resize(player, *phone)
    page = player.open(numbered(game_id, 3)).page
    stock_is_on_the_left, room = set(), set()

    def look():
        table = player.settle().page.locator("#table").bounding_box()
        room.add((table["width"], table["height"]))
        stock_is_on_the_left.add(player.point("stock")[0] < player.point("plait")[0])

    look()
    player.press("Hint")
    page.wait_for_selector("#message.hint")
    look()
    for _ in range(4):
        page.keyboard.press("Space")
        look()
    assert len(room) > 1
    assert len(stock_is_on_the_left) == 1


def test_the_rules_print_whole(player):
    page = player.open(numbered("pigtail", 1)).page
    player.menu("Rules and keys")
    page.emulate_media(media="print")
    expect(page.locator("#table")).to_be_hidden()
    paper = {"width": "700px", "height": "500px"}
    page.set_viewport_size({"width": 700, "height": 500})
    end = page.locator("#rules footer").bounding_box()
    pages = len(re.findall(rb"/Type\s*/Page\b", page.pdf(**paper)))
    assert pages * 500 >= end["y"] + end["height"] > 1000
