"""The deal, the wins, the cat and the sounds."""

import pytest
from playwright.sync_api import expect

from game.play.history import History
from tests.browser.harness import PHONE
from tests.tables import coached, lost_game, numbered, played_by_the_method, won_game

# Animations are held at their start, so that no test depends on how soon it looks.
HOLD_STILL = ".cloth, .cloth *, .cloth ::before { animation-play-state: paused !important; }"
RUNNING = """() => table.getAnimations({ subtree: true }).filter((each) => each.animationName)
  .map((each) => ({
    name: each.animationName,
    pile: each.effect.target.dataset.at,
    ...each.effect.getComputedTiming(),
    changes: each.effect.getKeyframes().flatMap(Object.keys),
  }))"""
NOT_PROPERTIES = {"offset", "computedOffset", "easing", "composite"}


@pytest.fixture
def moving(player):
    player.open().stop_auto_play().page.emulate_media(reduced_motion="no-preference")
    player.page.add_style_tag(content=HOLD_STILL)
    return player


def running(player, *names):
    found = player.page.evaluate(RUNNING)
    changed = {name for each in found for name in each["changes"]} - NOT_PROPERTIES
    assert changed <= {"transform", "opacity", "zIndex"}
    return [each for each in found if not names or each["name"] in names]


def test_a_deal_is_laid_out_card_by_card_and_a_key_ends_it_and_is_carried_out(moving):
    moving.follow(numbered("pigtail", 5))
    turning = running(moving, "turn-over")
    plait = [each["delay"] for each in turning if each["pile"] == "plait"]
    assert (len(turning), plait) == (33, sorted(set(plait)))
    assert 900 <= max(each["endTime"] for each in turning) <= 1200
    moving.page.keyboard.press("Space")
    assert [each["pile"] for each in running(moving, "turn-over", "glide")] == ["waste"]
    assert moving.check().history.turns == ["draw"]


def test_a_tap_during_the_deal_plays_the_pile_that_is_there(moving):
    moving.follow(numbered("puss", 5))
    assert running(moving, "turn-over")
    moving.page.locator("[data-pile=r2]").click(force=True)
    assert {each["pile"] for each in running(moving, "turn-up", "glide")} == {"r2", "stock"}
    assert moving.check().history.turns == ["stock-r2"]


def test_a_redeal_gathers_the_cards_one_after_another(moving):
    moving.follow(numbered("pigtail", 5, "draw " * 71))
    moving.page.keyboard.press("Space")
    delays = [each["delay"] for each in running(moving, "glide")]
    assert (len(delays), delays) == (71, sorted(set(delays)))


@pytest.mark.parametrize(
    "line, show, count",
    [
        (played_by_the_method("puss", 17), "celebrate", 52),
        (coached("puss", 17), "triumph", 52),
        (played_by_the_method("pigtail", 1), "celebrate", 104),
    ],
    ids=["par", "beyond par", "pigtail"],
)
def test_a_win_is_celebrated_until_the_player_acts(moving, line, show, count):
    moving.follow(History(line.deal))
    expect(moving.page.locator("#track-par")).to_contain_text("Par")
    moving.play_by_keys(line.moves)
    assert len(running(moving, show)) == count
    assert bool(running(moving, "take-the-rug")) == (count == 52)
    moving.page.keyboard.press("x")
    assert running(moving) == []
    assert moving.check().history.status == "won"


def test_nothing_moves_under_reduced_motion_and_no_ending_hides_a_card(player):
    player.page.set_viewport_size(PHONE)
    page = player.open(lost_game()).wait_for_par().page
    table, dialog = (page.locator(part).bounding_box() for part in ("#table", "#outcome"))
    assert dialog["y"] >= table["y"] + table["height"]
    page.add_style_tag(content=HOLD_STILL)
    player.follow(won_game("puss", -1))
    assert running(player) == []
    player.make(won_game("puss").moves[-1])
    assert running(player) == []


def test_the_cat_looks_up_at_a_run_and_nothing_moves_on_an_idle_table(moving):
    line = coached("puss", 17)
    second = next(
        n for n in range(1, 99) if line.moves[n].goes_home and line.moves[n - 1].goes_home
    )
    moving.follow(line.branch(second - 1, []))
    moving.page.keyboard.press("x")
    assert running(moving) == []
    moving.play_by_keys(line.moves[second - 1 : second])
    assert running(moving, "look-up") == []
    moving.play_by_keys(line.moves[second : second + 1])
    assert len(running(moving, "look-up")) == 1


def test_one_tap_asks_for_sound_and_the_audio_sleeps_when_it_is_quiet(player):
    player.page.add_init_script(
        "window.made = []; AudioContext = class extends AudioContext {"
        " constructor() { super(); made.push(this); } };"
    )
    page = player.open(numbered("puss", 1)).page
    player.tap("r1")
    assert page.evaluate("() => made.length") == 0
    page.click("#sound")
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")
    for _ in range(2):
        player.until("made[0].state === 'running'")
        player.until("made[0].state === 'suspended'")
        player.tap("r2")
    assert page.evaluate("() => made.length") == 1
    expect(player.reload().page.locator("#sound")).to_have_attribute("aria-pressed", "true")


def test_headings_and_figures_are_set_in_the_site_s_own_typeface(player):
    page = player.open(numbered("puss", 1)).page
    faces = "async () => [...(await document.fonts.ready)].map((it) => [it.family, it.status])"
    assert page.evaluate(faces) == [["Fraunces", "loaded"]]
    for part in ("h1", "#track-figure"):
        family = page.locator(part).evaluate("(each) => getComputedStyle(each).fontFamily")
        assert family.startswith("Fraunces")
