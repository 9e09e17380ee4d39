"""Ordinary habits, with real events: double clicks, odd touches and other keyboards."""

import random
import time

import pytest
from playwright.sync_api import expect

from game.play.history import History
from game.rules.safety import safe_move
from tests.browser.harness import PHONE
from tests.tables import numbered, plait_deal, won_game

# No card is safe, so auto-play leaves it alone.
TWINS = History(
    plait_deal(
        "pigtail",
        end="4C 4D 4H 4S " * 2 + "3C 3D 3H 3S " * 2 + "2D 2H 6H 2C",
        corners="KC KC KD KD",
        sides="6H QC QC QD QD QH QH JC",
        stock="JS JS KS KS",
    )
)
OVERRIDE = """([name, value]) =>
  Object.defineProperty(PointerEvent.prototype, name, { get: () => value }) && null"""
# A test must not depend on how soon its second press arrives.
STOP_TIMERS = "() => { window.setTimeout = () => 0; }"


class Finger:
    """Real touch events, on a phone 360 pixels wide. A thumb may rest on the screen meanwhile."""

    def __init__(self, player):
        self.player, self._session = player, player.page.context.new_cdp_session(player.page)
        self._thumb = []
        player.page.set_viewport_size({"width": 360, "height": 740})
        self._session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def touch(self, kind, point=None):
        if point:
            self._finger = [{"x": point[0], "y": point[1], "id": 1}]
        points = self._finger if kind == "touchEnd" else self._thumb + self._finger
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def tap(self, point):
        self.touch("touchStart", point)
        self.touch("touchEnd")

    def rest_thumb(self, point, kind="touchStart"):
        self._thumb = [{"x": point[0], "y": point[1], "id": 0}]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": self._thumb})

    def lift_thumb(self):
        self._thumb = []
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def slide(self, start, dx, dy):
        self.touch("touchStart", start)
        for step in range(1, 7):
            self.touch("touchMove", (start[0] + dx * step / 6, start[1] + dy * step / 6))
        self.touch("touchEnd")

    def hold(self, point):
        self.touch("touchStart", point)
        self.player.page.evaluate("() => new Promise((go) => setTimeout(go, 900))")
        self.touch("touchEnd")


def middle(player, selector):
    box = player.settle().page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def twin(player):
    return player.page.locator("[data-role=twin]")


@pytest.mark.slow
@pytest.mark.parametrize(
    "oddity", [("isPrimary", False), ("pointerId", -2_000_000_007), ("width", 0)]
)
def test_a_finger_taps_drags_and_holds_whatever_its_id_and_size(player, oddity):
    finger = Finger(player)
    player.open(TWINS).page.evaluate(OVERRIDE, oddity)
    finger.tap(player.point("stock"))
    finger.touch("touchStart", player.point("s1"))
    finger.touch("touchMove", player.point("f5"))
    finger.touch("touchEnd")
    player.expect_moves(2)
    assert player.check().history.turns == ["draw", "s1-f5"]
    finger.touch("touchStart", player.settle().point("waste"))
    expect(player.page.locator("#look")).to_be_visible()
    finger.touch("touchEnd")
    expect(player.page.locator("#look")).to_be_visible()


@pytest.mark.parametrize("thumb_on", ["#time", "[data-caption=stock]", "[data-pile=s8]"])
def test_a_resting_thumb_hinders_no_other_finger_and_plays_nothing(player, thumb_on):
    finger = Finger(player)
    player.open(TWINS)
    finger.rest_thumb(middle(player, thumb_on))
    finger.tap(player.point("stock"))
    player.expect_moves(1)
    finger.tap(middle(player, "#undo"))
    player.expect_moves(0)
    finger.lift_thumb()
    assert player.settle().check().history.turns == ["draw"]


def test_a_thumb_that_slips_off_its_card_and_rests_hinders_no_other_finger(player):
    finger = Finger(player)
    x, y = player.open(TWINS).settle().point("s8")
    finger.rest_thumb((x, y))
    finger.rest_thumb((x - 50, y), "touchMove")
    expect(player.page.locator(".dragged")).to_have_count(1)
    player.page.wait_for_timeout(700)
    finger.tap(player.point("stock"))
    player.expect_moves(1)
    finger.lift_thumb()
    assert player.settle().check().history.turns == ["draw"]
    expect(player.page.locator("#message.refusal")).to_have_count(0)


@pytest.mark.slow
def test_a_thumb_that_rests_for_seconds_plays_nothing_when_it_is_lifted(player):
    finger = Finger(player)
    finger.rest_thumb(player.open(numbered("puss", 1, "stock-r1")).settle().point("r3"))
    player.page.wait_for_timeout(4200)
    finger.lift_thumb()
    assert player.settle().moves == 1


def test_a_tap_that_wanders_is_a_tap_but_a_card_that_is_carried_back_stays(player):
    finger = Finger(player)
    player.open(TWINS)
    for count, (dx, dy) in enumerate([(0, 18), (-18, 0), (0, -30)], 1):
        finger.slide(player.point("stock"), dx, dy)
        player.expect_moves(count)
    finger.slide(middle(player, "#undo"), 18, 0)
    player.expect_moves(2)
    start = player.point("s1")
    finger.touch("touchStart", start)
    finger.touch("touchMove", player.point("f1"))
    finger.touch("touchMove", start)
    finger.touch("touchEnd")
    assert player.settle().moves == 2
    finger.slide(start, 18, 0)
    assert player.settle().check().history.turns[2:] == ["s1-f5"]


def test_the_tap_after_a_flick_is_not_lost(player):
    finger = Finger(player)
    player.open(TWINS)
    (x, y), (home_x, home_y) = player.point("s1"), player.point("f5")
    button, stock = middle(player, ".pad.until"), player.point("stock")
    for spot in (stock, button):
        finger.slide((x, y), home_x - x, home_y - y)
        finger.tap(spot)
        player.until("table.dataset.moves > 1")
        assert player.check().history.turns[0] == "s1-f5"
        player.page.keyboard.type("uu")
        player.expect_moves(0)


def test_a_finger_that_scrolls_a_dialog_presses_nothing_in_it(player):
    finger = Finger(player)
    player.open(TWINS).page.set_viewport_size({"width": 360, "height": 400})
    player.press("Menu")
    finger.slide(middle(player, "[data-command=statistics]"), 0, -60)
    player.until("menu.scrollTop > 0")
    assert player.page.locator(":modal").get_attribute("id") == "menu"


def test_a_slow_tapper_can_play(player):
    finger = Finger(player)
    player.open(TWINS)
    finger.hold(player.point("stock"))
    player.expect_moves(1)
    finger.hold(middle(player, "#undo"))
    player.expect_moves(0)
    finger.hold(player.point("s1"))
    expect(player.message).to_have_text(
        "Its twin is the 6♥\ufe0e in the plait. Press it again to play it."
    )
    assert player.moves == 0
    finger.hold(player.point("s1"))
    player.expect_moves(1)
    player.follow(numbered("puss", 1, "stock-r1 stock-r1"))
    finger.hold(player.settle().point("r1"))
    player.expect_moves(3)


def test_a_finger_picks_up_the_reserves_and_sees_them_gather(player):
    finger = Finger(player)
    player.open(numbered("puss", 1, "stock-r1 stock-r2 " * 24)).stop_auto_play()
    finger.tap(player.point("stock"))
    finger.tap(player.settle().point("r2"))
    expect(player.page.locator("[data-at=stock]")).to_have_count(24)
    assert player.moves == 48
    finger.tap(player.point("r1"))
    assert player.settle().check().history.turns[-1] == "redeal:2143"


def test_a_twin_is_marked_by_hover_by_focus_and_by_a_held_finger(player):
    page = player.open(TWINS).page
    page.mouse.move(*player.point("s1"))
    expect(twin(player)).to_have_attribute("data-at", "plait")
    page.mouse.move(1, 1)
    expect(twin(player)).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    page.focus("[data-pile=f5]")
    expect(twin(player)).to_have_count(2)
    finger = Finger(player)
    player.settle()
    page.evaluate(
        "() => { window.setTimeout = (action, ms) => ms === 600 && (window.held = action); }"
    )
    finger.touch("touchStart", player.point("s1"))
    expect(twin(player)).to_have_count(1)
    page.evaluate("() => held()")
    finger.touch("touchEnd")
    assert (player.settle().moves, twin(player).count()) == (0, 1)


def test_a_drag_may_follow_a_long_press(player):
    finger = Finger(player)
    player.open(TWINS)
    finger.touch("touchStart", player.point("s1"))
    expect(player.message).to_contain_text("Its twin is the 6♥")
    finger.touch("touchMove", player.point("f5"))
    finger.touch("touchEnd")
    player.expect_moves(1)


@pytest.mark.slow
def test_auto_play_keeps_the_page_true_through_links_undo_and_restart(player):
    chance = random.Random(31)
    links = [f"#game={game}&deal=3" for game in ("pigtail", "puss", "flapper", "sir-tommy", "fort")]
    page = player.open(numbered("puss", 1)).page
    page.emulate_media(reduced_motion="no-preference")
    for link in [*links, *chance.choices(links, k=20)]:
        player.set_hash(link)
        if page.locator("#question").is_visible():
            player.press("Give it up")
        dealt = player.check().history.position
        for key in chance.choices("ddd 1234uy", k=8):
            page.keyboard.press(key)
            assert safe_move(player.check().history.position) is None
        if player.status == "playing" and chance.random() < 0.5:
            player.restart()
            assert player.check().history.position == dealt


def test_back_closes_a_dialog_and_a_review_and_only_then_leaves(player):
    page = player.open(won_game("puss", 9)).page
    player.press("Menu")
    page.keyboard.press("Escape")
    player.menu("Review this game")
    expect(page.locator("#summary")).to_be_visible()
    page.go_back()
    expect(page.locator("#summary")).to_be_hidden()
    expect(page.locator("#review-controls")).to_be_visible()
    page.go_back()
    expect(page.locator("#tools")).to_be_visible()
    player.follow(won_game("pigtail", 9))
    player.press("Menu")
    page.keyboard.press("Escape")
    page.evaluate("() => history.back()")
    page.wait_for_url("about:blank")


def test_a_message_that_makes_the_bar_grow_does_not_end_a_drag(player):
    page = player.open(TWINS).page
    player.lift("s1", player.point("f5"))
    page.evaluate("() => { bar.style.minHeight = '70px'; }")
    player.settle().page.mouse.up()
    assert player.check().history.turns == ["s1-f5"]


def test_a_double_click_makes_one_move(player):
    player.open().stop_auto_play().follow(numbered("pigtail", 100064))
    session = player.page.context.new_cdp_session(player.page)
    (x, y), start = player.point("s2"), time.time()
    for count, after in ((1, 0), (2, 0.15), (1, 1)):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"x": x, "y": y, "button": "left", "clickCount": count}
            session.send(
                "Input.dispatchMouseEvent", click | {"type": kind, "timestamp": start + after}
            )
        assert player.moves == (2 if after == 1 else 1)


def test_what_has_just_appeared_takes_no_tap_meant_for_what_was_there(player):
    player.page.set_viewport_size(PHONE)
    page = player.open(numbered("puss", 1, "stock-r1")).page
    box = page.get_by_role("button", name="New").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.evaluate(STOP_TIMERS)
    page.mouse.click(*spot)
    assert page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", spot) == "tap-guard"
    page.fill("#deal-number", "2")
    player.press("Deal")
    box = page.get_by_role("button", name="Give it up").bounding_box()
    page.mouse.dblclick(box["x"] + 9, box["y"] + 9)
    assert (
        page.evaluate("([x, y]) => document.elementFromPoint(x, y).id", [box["x"], box["y"]])
        == "tap-guard"
    )
    assert (player.check().history.deal.number, player.moves) == (2, 0)


def test_the_keys_stay_with_the_table_after_the_chooser_and_a_resize_under_a_dialog(player):
    page = player.open(History(plait_deal("pigtail", sides="9C"))).page
    page.press("h1 button", "Enter")
    assert page.locator("#games .miniature").count() == 13
    page.press("#game-list [data-value=puss]", "Enter")
    page.press("h1 button", "Enter")
    page.press("#game-list [data-value=pigtail]", "Enter")
    page.keyboard.press("Space")
    page.keyboard.press("?")
    page.set_viewport_size(PHONE)
    player.settle().page.keyboard.press("Escape")
    assert page.evaluate("() => document.activeElement.dataset.pile") == "stock"
    page.dispatch_event("[data-pile=stock]", "keydown", {"key": "&", "code": "Digit1"})
    expect(player.message).to_contain_text("The 9♣\ufe0e cannot")
    number = "(pile) => getComputedStyle(pile, '::after').content"
    assert (player.moves, page.locator("[data-pile=s5]").evaluate(number)) == (1, '"5"')


def test_the_clock_labels_and_stitching_follow_settings_and_the_rules_open_at_their_top(player):
    page = player.open(numbered("puss", 1)).page
    parts = "#time", "[data-label=f1]", "[data-at=f2] use[href='#stitches']"
    assert [page.locator(part).is_visible() for part in parts] == [True, False, False]
    player.set(clock=False, foundation_labels=True, stitching=True)
    assert [page.locator(part).is_visible() for part in parts] == [False, True, True]
    for _ in range(2):
        player.menu("Rules and keys")
        expect(page.locator("#rules article:visible h3")).to_be_in_viewport()
        assert page.evaluate("() => (rules.scrollTop = 9999) && rules.scrollTop") > 200
        page.keyboard.press("Escape")
