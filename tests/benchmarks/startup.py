"""python -m tests.benchmarks.startup [ROUNDS]: start-up beside a blank PyScript page, as ratios."""

import gzip
import sys
import tempfile
from statistics import median

from playwright.sync_api import sync_playwright

from game.site import files as site
from game.site.runtime import PYODIDE, PYSCRIPT
from tests.browser.harness import LAPTOP, Host, launch_options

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


def main(rounds):
    files = site.site_files(self_hosted=True)
    host = Host(files | {"blank.html": BLANK_PAGE.encode()})
    times = {}
    with sync_playwright() as playwright:
        for _ in range(rounds):
            for name, page, stay_for in (
                ("blank", "blank.html", None),
                ("game", "", "[data-snapshot=made]"),
            ):
                with tempfile.TemporaryDirectory() as profile:
                    first = visit(playwright.chromium, profile, host.url + page, stay_for=stay_for)
                    again = visit(playwright.chromium, profile, host.url + page)
                times.setdefault((name, "first"), []).append(first["ready"])
                times.setdefault((name, "return"), []).append(again["ready"])
            times.setdefault(("game", "shown"), []).append(again["shown"])
    host.stop()
    for kind, against, title in (
        ("first", "first", "first visit, takes input"),
        ("return", "return", "return visit, takes input"),
        ("shown", "return", "return visit, table on screen"),
    ):
        game, blank = median(times["game", kind]), median(times["blank", against])
        print(
            f"{title}: {game / blank:.2f} x the blank page ({game:.0f} ms against {blank:.0f} ms)"
        )
    own = site.own_files()
    print(
        "own files, each gzipped: "
        f"{sum(len(gzip.compress(data)) for data in own.values()) / 1000:.0f} kB"
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 7)
