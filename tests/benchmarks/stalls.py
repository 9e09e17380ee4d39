"""python -m tests.benchmarks.stalls --against DIR: the longest stall with crowded storage."""

import argparse
import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from game.site import files as site
from game.store.entries import PREFIX, encode
from tests.benchmarks.other_checkout import build_site
from tests.browser.harness import LAPTOP, Host, launch_options
from tests.browser.player import Player
from tests.browser.test_keeping import with_storage

RESULT = {"won": True, "moves": 120, "seconds": 300, "help": [], "score": 22, "timed": True}
RESULT |= {"mistakes": 1, "feat": "score-22", "par": "score-21"}
# The longest time for which a timer that is always due could not run.
WATCH = """() => {
  let last = performance.now();
  window.longest = 0;
  setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
}"""


def results(count):
    """Their times are in no order."""
    return {
        f"result:puss:{n}": encode(RESULT | {"at": n * 7919 % count}) for n in range(1, count + 1)
    }


def statistics(player, count):
    player.press("Statistics")
    expect(player.figure("Played")).to_have_text(str(count))


def back_up(player, count):
    player.press("Settings and backup")
    with player.page.expect_download():
        player.press("Back up")


def restore(player, count):
    backup = {"format": "puss-pigtail backup", "version": 1, "entries": results(count)}
    player.press("Settings and backup")
    # From disk: Playwright would unpack a buffer in the page, and that would count as a stall.
    with TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        file.write_text(json.dumps(backup))
        player.page.set_input_files("#backup-file", file)
        expect(player.page.locator("#backup-report")).to_contain_text("Restored")


def longest_stall(browser, url, count, action):
    with browser.new_page(viewport=LAPTOP, service_workers="block") as page:
        stored = {} if action is restore else results(count)
        player = Player(page, url)
        with_storage(player, {PREFIX + key: text for key, text in stored.items()}).open()
        player.press("Menu")
        page.wait_for_timeout(1500)
        page.evaluate(WATCH)
        action(player, count)
        page.wait_for_timeout(200)
        return page.evaluate("() => longest")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="DIR", required=True, help="it gets 2,000 results")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    expect.set_options(timeout=120_000)
    host, other = Host(site.site_files(self_hosted=True)), Host(build_site(options.against))
    with sync_playwright() as playwright, playwright.chromium.launch(**launch_options()) as browser:
        for action in (statistics, back_up, restore):
            ours, theirs = [], []
            for _ in range(options.rounds):
                ours.append(longest_stall(browser, host.url, 20_000, action))
                theirs.append(longest_stall(browser, other.url, 2_000, action))
            print(
                f"{action.__name__}: {median(ours):.0f} ms with 20,000 results, "
                f"{median(ours) / median(theirs):.2f} x {median(theirs):.0f} ms with 2,000"
            )
    host.stop()
    other.stop()


if __name__ == "__main__":
    main()
