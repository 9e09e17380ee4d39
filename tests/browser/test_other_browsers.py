"""Load, move, hint and reload outside Chromium: python tests/run.py -m other_browsers"""

import glob
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from game.site import files as site
from tests.browser.harness import Host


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


@pytest.mark.other_browsers
@pytest.mark.parametrize("start", [firefox, webkit])
def test_load_move_hint_and_reload(start):
    host = Host(site.site_files(self_hosted=True))
    try:
        with start() as driver:

            def find(selector):
                return WebDriverWait(driver, 90).until(
                    lambda _: driver.find_element(By.CSS_SELECTOR, selector)
                )

            driver.get(host.url + "#game=pigtail&deal=1")
            find("#table[data-moves='0'] [data-pile=stock]").click()
            card = find("#table[data-moves='1'] [data-at=waste]").get_attribute("data-card")
            find("[data-command=hint]").click()
            find("#message.hint")
            driver.refresh()
            assert find("#table[data-moves='1'] [data-at=waste]").get_attribute("data-card") == card
    finally:
        host.stop()
