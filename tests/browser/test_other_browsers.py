"""A game, its review and an offline return, outside Chromium.

python tests/run.py -m other_browsers
"""

import glob
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

import game
from game.play.automatic import follow_up
from game.site import files as site
from tests.browser.harness import Host
from tests.tables import numbered


def program(*names):
    """Always named outright, so that Selenium downloads nothing."""
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(
        f"{names[0]} is not on PATH"
    )


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    if esr := shutil.which("firefox-esr"):
        options.binary_location = esr
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = program(
        "MiniBrowser", *glob.glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
    )
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, WebKitService(program("WebKitWebDriver")))


MIDDLES = """return [...arguments].map((pile) => {
  const place = document.querySelector(`[data-pile=${pile}]`);
  const target = place.querySelector("[data-top]") ?? place;
  target.getAnimations().forEach((animation) => animation.finish());
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
})"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        def shown(driver):
            found = driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if each.is_displayed()), False)

        return WebDriverWait(self.driver, 90, 0.05).until(shown, selector)

    def press(self, command):
        self.find("body:not(:has(#tap-guard))")
        self.find(f"[data-command={command}]").click()

    def type(self, *keys):
        webdriver.ActionChains(self.driver).send_keys(*keys).perform()

    def make(self, move):
        source, _dash, target = move.partition("-")
        if move.startswith("redeal"):
            self.type(" ", move.partition(":")[2], Keys.ENTER)
        elif source == "stock":
            self.type(target[1])
        else:
            start, end = self.driver.execute_script(MIDDLES, source, target)
            actions = ActionBuilder(self.driver, duration=30)
            actions.pointer_action.move_to_location(*start).pointer_down()
            actions.pointer_action.move_to_location(*end).pointer_up()
            actions.perform()

    def status_after(self, count):
        table = self.find(f"#table:is([data-moves='{count}'], [data-status=won])")
        return table.get_attribute("data-status")


@pytest.mark.other_browsers
@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_whole_game_its_review_and_an_offline_return(start):
    host = Host(site.site_files(self_hosted=True))
    try:
        with start() as driver:
            visitor, table = Visitor(driver), game.new("puss", 7)
            driver.get(host.url + "#game=puss&deal=7")
            visitor.find("body[data-offline=ready][data-snapshot]")
            while visitor.status_after(len(table.moves)) == "playing":
                table.play(move := game.hint(table, "method").move)
                visitor.make(move)
                position = numbered("puss", 7, " ".join(table.moves)).position
                for automatic in follow_up(position, "safe"):
                    table.play(str(automatic))
            assert len(table.moves) > 100
            assert visitor.find("#outcome .score b").text == str(table.score)

            visitor.press("review")
            assert "You won" in visitor.find("#summary-body:has(#summary-findings *)").text

            host.stop()
            driver.get("about:blank")
            driver.get(host.url + "#game=pigtail&deal=1")
            visitor.find("#table[data-moves='0'] [data-pile=stock]").click()
            card = visitor.find("#table[data-moves='1'] [data-at=waste]").get_attribute("data-card")
            visitor.press("hint")
            visitor.find("#message.hint")
            # WebDriver's own refresh goes past Firefox's service worker, as Shift+Reload does.
            driver.get("about:blank")
            driver.get(host.url)
            waste = visitor.find("#table[data-moves='1'] [data-at=waste]")
            assert waste.get_attribute("data-card") == card
    finally:
        host.stop()
