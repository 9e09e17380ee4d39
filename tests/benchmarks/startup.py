"""python -m tests.benchmarks.startup [ROUNDS]: start-up beside a blank PyScript page, as ratios."""

import gzip
import sys
import tempfile
import threading
import time
from collections import defaultdict
from statistics import median

from playwright.sync_api import sync_playwright

from game.site import files as site
from game.site.runtime import PYODIDE, PYSCRIPT, runtime_files
from tests.browser.harness import LAPTOP, Host, launch_options

COMPRESSED = (".html", ".css", ".js", ".mjs", ".json", ".wasm", ".svg", ".py", ".toml")
PACKET = 16_384
BLANK_PAGE = f"""<!doctype html><title>Blank</title>
<script type="module" src="runtime/{PYSCRIPT.folder}/dist/core.js"></script>
<div id="table"></div>
<script type="py" config='{{"interpreter": "./runtime/{PYODIDE.folder}/pyodide.mjs"}}'>
from pyscript import document
document.getElementById("table").dataset.status = "ready"
</script>"""
WATCH = """window.moments = {};
new MutationObserver(() => {
  if (document.querySelector(".card")) moments.shown ??= performance.now();
  if (document.querySelector("#table[data-status]")) moments.ready ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def visit(chromium, profile, url, *, stay_for=None):
    """In a newly started browser."""
    with chromium.launch_persistent_context(
        profile, viewport=LAPTOP, **launch_options()
    ) as context:
        page = context.pages[0]
        page.add_init_script(WATCH)
        page.wait_for_timeout(1000)  # the browser's own start-up
        page.goto(url)
        page.wait_for_selector("#table[data-status]", state="attached")
        moments = page.evaluate("() => moments")
        if stay_for:
            page.wait_for_selector(stay_for)
        page.wait_for_timeout(1500)  # for its caches to be written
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


def main(rounds):
    built = site.site_files(self_hosted=True)
    files = {f"runtime/{path}": data for path, data in runtime_files().items()}
    files |= built | {"blank.html": BLANK_PAGE.encode()}
    host, link, times = Host(files), Link(files, 10_000_000), defaultdict(list)
    with sync_playwright() as playwright:
        for _ in range(rounds):
            for name, page, stay_for in (
                ("blank", "blank.html", None),
                ("game", "", "[data-snapshot=made]"),
            ):
                with tempfile.TemporaryDirectory() as profile:
                    first = visit(playwright.chromium, profile, host.url + page, stay_for=stay_for)
                    again = visit(playwright.chromium, profile, host.url + page)
                with tempfile.TemporaryDirectory() as profile:
                    slow = visit(playwright.chromium, profile, link.url + page)
                for kind, moments in (("first", first), ("return", again), ("slow", slow)):
                    times[name, kind].append(moments["ready"])
            times["game", "shown"].append(again["shown"])
    host.stop()
    link.stop()
    for kind, against, title in (
        ("first", "first", "first visit, loopback"),
        ("slow", "slow", "first visit, 10 Mbit/s"),
        ("return", "return", "return visit"),
        ("shown", "return", "return visit, table on screen"),
    ):
        game, blank = median(times["game", kind]), median(times["blank", against])
        print(
            f"{title}: {game / blank:.2f} x the blank page ({game:.0f} ms against {blank:.0f} ms)"
        )
    own = [data for path, data in built.items() if not path.startswith(("runtime/", "licences/"))]
    print(f"own files, each gzipped: {sum(len(gzip.compress(data)) for data in own) / 1000:.0f} kB")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 7)
