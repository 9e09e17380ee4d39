"""The first visit."""

import pytest
from playwright.sync_api import expect

from tests.tables import numbered


def choose(player, game, answer):
    player.page.get_by_role("region", name=game).get_by_role("button", name=answer).click()


@pytest.mark.slow
@pytest.mark.parametrize("is_reloaded", [False, True])
def test_it_shows_before_python_and_an_early_choice_is_kept(visit, is_reloaded):
    player = visit()
    page, player.cdn.stall_in = player.page, (".wasm",)
    page.goto(player.url)
    expect(page.get_by_role("dialog", name="Puss & Pigtail")).to_be_visible()
    choose(player, "Pigtail", "Teach me")
    if is_reloaded:
        page.reload()
    expect(page.locator("#loading")).to_be_visible()
    assert (page.locator("#welcome").is_visible(), player.status) == (False, None)
    player.cdn.go_on.set()
    expect(page.locator("#deal-mark")).to_contain_text("How to play: step 1")
    player.press("Close")
    assert player.check().history.deal.game.id == "pigtail"


def test_it_waits_for_a_choice_and_is_then_gone_for_good(new_tab):
    player = new_tab()
    page, welcome = player.page, player.page.locator("#welcome")
    page.goto(player.url)
    page.wait_for_selector("#table[data-status]")
    page.keyboard.press("1")
    page.reload()
    page.wait_for_selector("#table[data-status]")
    assert (welcome.is_visible(), player.moves) == (True, 0)
    page.evaluate("() => sessionStorage.clear()")  # as closing the tab does
    page.reload()
    page.wait_for_selector("#table[data-status]")
    choose(player, "Puss in the Corner", "Just play")
    expect(page.locator("#tip")).to_contain_text("Tap one of the four reserves")
    page.keyboard.press("1")
    assert (player.moves, player.message.inner_text()) == (1, "")
    for tab in (player, new_tab()):
        tab.page.goto(tab.url)
        tab.page.wait_for_selector("#table[data-status]")
        assert not tab.page.locator("#welcome").is_visible()


@pytest.mark.slow
def test_it_comes_back_after_a_start_that_stalled(visit):
    player = visit()
    page, player.cdn.stall_in = player.page, (".wasm",)
    page.goto(player.url)
    expect(page.locator("#welcome")).to_be_visible()
    expect(page.locator("#retry")).to_be_visible(timeout=40_000)
    player.cdn.go_on.set()
    page.wait_for_selector("#table[data-status]")
    expect(page.locator("#welcome")).to_be_visible()


@pytest.mark.slow
@pytest.mark.parametrize("is_followed_later", [False, True])
def test_a_link_skips_it(player, is_followed_later):
    page = player.page
    page.goto(player.url if is_followed_later else player.url + "#game=fort&deal=7")
    page.wait_for_selector("#table[data-status]")
    if is_followed_later:
        player.follow(numbered("fort", 7))
    expect(page.locator("#game-name")).to_have_text("Fort")
    assert not page.locator("#welcome").is_visible()


def test_escape_leaves_the_focus_on_the_table(player):
    player.open()
    player.until("document.activeElement.dataset.pile === 'stock'")
