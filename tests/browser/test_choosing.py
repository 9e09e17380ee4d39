"""Choosing house rules, and a level."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_everyone import MISFITS, SCREENS, resize


@pytest.mark.slow
def test_house_rules_are_made_estimated_kept_and_read_and_a_level_is_chosen(player):
    page = player.open().page
    player.choose_a_game()
    page.click("#games summary")
    page.click("[data-command=house]")
    page.select_option("#house-base", "pigtail-pritchard")
    expect(page.locator("#house-summary")).to_contain_text("as D. B. Pritchard gives it")
    page.select_option("#house-plait-waste", "waste-no")
    expect(page.locator("#house-plait-redeals")).to_have_value("redeals-unlimited")
    page.select_option("#house-plait-redeals", "redeals-3")
    player.press("How often is it winnable?")
    expect(page.locator("#house-estimate")).to_contain_text("so far")
    page.fill("#house-name", "<b>Gran")
    page.keyboard.press("Enter")
    player.press("Deal one that is")
    assert player.reload().check().history.deal.game.id == "pigtail.corners-free"
    expect(page.locator("#game-name")).to_have_text("<b>Gran")
    player.menu("Rules and keys")
    article = page.locator("#rules article:visible")
    expect(article).to_contain_text("When a corner is empty you may fill it")
    page.select_option("#rules select", "pigtail")
    expect(article.locator("table")).to_contain_text("La Cadenette")
    page.keyboard.press("Escape")
    player.choose_a_game()
    page.click("#games [data-value=pigtail]")
    player.press("New")
    for screen in SCREENS[:3]:
        resize(player, *screen)
        assert page.evaluate(MISFITS) == [], screen
    page.select_option("#new select", "hard")
    player.press("New deal")
    expect(page.locator("#deal-mark")).to_have_text("hard")
