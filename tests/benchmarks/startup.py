"""Times start-up beside a blank PyScript page, another checkout or English, and prints ratios."""

import argparse
import gzip
import random
import tempfile
import threading
import time
from collections import defaultdict
from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from game.site import files as site
from game.site.runtime import PYODIDE, PYSCRIPT, runtime_files
from tests.benchmarks.other_checkout import build_site
from tests.browser.harness import LAPTOP, Host, launch_options

COMPRESSED = (".html", ".css", ".js", ".mjs", ".json", ".wasm", ".svg", ".py", ".toml")
PACKET = 16_384
SLOW_RATE = 10_000_000  # bits a second
SNAPSHOT_MADE = "[data-snapshot=made]"
TITLES = {
    "first": "first visit, loopback",
    "slow": "first visit, 10 Mbit/s",
    "return": "return visit",
}
# A page with no such moment is taken at its start.
ON_SCREEN = {
    "welcome": "first visit, loopback, welcome on screen",
    "slow welcome": "first visit, 10 Mbit/s, welcome on screen",
    "shown": "return visit, table on screen",
}
BLANK_PAGE = f"""<!doctype html><title>Blank</title>
<script type="module" src="runtime/{PYSCRIPT.folder}/dist/core.js"></script>
<div id="table"></div>
<script type="py" config='{{"interpreter": "./runtime/{PYODIDE.folder}/pyodide.mjs"}}'>
from pyscript import document
document.getElementById("table").dataset.status = "ready"
</script>"""
WATCH = """window.moments = {};
new MutationObserver(() => {
  // The second frame starts only when the first, with the welcome in it, has been drawn.
  if (document.querySelector("#welcome[open]")) window.welcomed ??= requestAnimationFrame(() =>
    requestAnimationFrame(() => (moments.welcome = performance.now())));
  if (document.querySelector(".card")) moments.shown ??= performance.now();
  if (document.querySelector("#table[data-status]")) moments.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def visit(chromium, profile, url, *, stay_for=None, linger=True, whole=True, locale="en"):
    """In a newly started browser. With `linger`, it has time to write its caches afterwards.

    Without `whole`, it is the headless shell, whose own start-up disturbs the timing less.
    """
    with chromium.launch_persistent_context(
        profile, viewport=LAPTOP, locale=locale, **launch_options(whole=whole)
    ) as context:
        page = context.pages[0]
        page.add_init_script(WATCH)
        page.wait_for_timeout(1000 if whole else 200)  # the browser's own start-up
        page.goto(url)
        page.wait_for_selector("#table[data-status]", state="attached")
        moments = page.evaluate("() => moments")
        if stay_for:
            page.wait_for_selector(stay_for)
        if linger:
            page.wait_for_timeout(1500)
    return moments


class Link(Host):
    """Compressed, and with `rate` bits a second shared by all connections and a 40 ms delay."""

    def __init__(self, files, rate):
        super().__init__(files)
        self._rate, self._free_at, self._lock = rate, 0, threading.Lock()
        self._gzipped = {data: gzip.compress(data, 6) for data in files.values()}

    def send_body(self, handler, path, data):
        if path.endswith(COMPRESSED):
            data = self._gzipped[data]
            handler.send_header("Content-Encoding", "gzip")
        time.sleep(0.04)
        handler.send_header("Content-Length", str(len(data)))
        handler.end_headers()
        for start in range(0, len(data), PACKET):
            chunk = data[start : start + PACKET]
            with self._lock:  # a little slack makes up for sleeping late
                self._free_at = max(self._free_at, time.monotonic() - 0.02)
                due = self._free_at = self._free_at + 8 * len(chunk) / self._rate
            time.sleep(max(0, due - time.monotonic()))
            handler.wfile.write(chunk)


def compare(times, others):
    """The median of the rounds' ratios, and its 95% bootstrap interval.

    Taking the ratio within each round cancels slow changes in the machine's speed.
    """
    ratios = [one / other for one, other in zip(times, others, strict=True)]
    draw = random.Random(0).choices
    medians = sorted(median(draw(ratios, k=len(ratios))) for _ in range(2000))
    return median(ratios), medians[50], medians[-51]


def blank_site():
    files = {f"runtime/{path}": data for path, data in runtime_files().items()}
    return files | {"index.html": BLANK_PAGE.encode()}


def measure(sites, rounds, locales):
    """Milliseconds for each round, by the site's name and the kind of visit."""
    servers = {name: (Host(files), Link(files, SLOW_RATE)) for name, files in sites.items()}
    times, order = defaultdict(list), list(sites)
    with sync_playwright() as playwright:
        for _ in range(rounds):
            for name in order:
                host, link = servers[name]
                stay_for = SNAPSHOT_MADE if "sw.js" in sites[name] else None
                go = partial(visit, playwright.chromium, locale=locales[name])
                with tempfile.TemporaryDirectory() as profile:
                    first = go(profile, host.url, stay_for=stay_for)
                    again = go(profile, host.url, linger=False)
                with tempfile.TemporaryDirectory() as profile:
                    slow = go(profile, link.url, linger=False)
                for kind, moments in (("first", first), ("return", again), ("slow", slow)):
                    times[name, kind].append(moments["ready"])
                for kind, moments in (("welcome", first), ("slow welcome", slow)):
                    times[name, kind].append(moments.get("welcome", moments["ready"]))
                times[name, "shown"].append(again.get("shown", again["ready"]))
            order.reverse()
    for host, link in servers.values():
        host.stop()
        link.stop()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="?", type=int, default=7)
    beside = parser.add_mutually_exclusive_group()
    beside.add_argument("--against", metavar="DIR", help="another checkout to compare with")
    beside.add_argument("--language", metavar="CODE", help="a language to compare with English")
    options = parser.parse_args()
    built = site.site_files(self_hosted=True)
    if options.language:
        other, other_name = built, "English"
    elif options.against:
        other, other_name = build_site(options.against), options.against
    else:
        other, other_name = blank_site(), "the blank page"
    locales = {"this": options.language or "en", "other": "en"}
    times = measure({"this": built, "other": other}, options.rounds, locales)
    for kind, title in (TITLES | ON_SCREEN).items():
        ours, theirs = times["this", kind], times["other", kind]
        ratio, low, high = compare(ours, theirs)
        print(
            f"{title}: {ratio:.2f} ({low:.2f} to {high:.2f}) x {other_name}"
            f" ({median(ours):.0f} ms against {median(theirs):.0f} ms)"
        )


if __name__ == "__main__":
    main()
