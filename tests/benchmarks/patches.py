"""Times start-up with each patch switched off in the served files, and prints what it gains."""

import argparse
import random
import tempfile
from collections import defaultdict
from functools import partial
from statistics import median

from playwright.sync_api import sync_playwright

from game.site import files as site
from game.site.runtime import integrity
from tests.benchmarks.startup import SLOW_RATE, SNAPSHOT_MADE, TITLES, Link, compare, visit
from tests.browser.harness import Host

# For each patch: a file in static/, some text in it, and text that skips it when `OFF` names it.
SWITCHES = {
    "snapshots": ("python.js", "!forSnapshot &&", "!forSnapshot && !OFF &&"),
    "deferPyScriptPackage": (
        "patches.js",
        "  deferPyScriptPackage(pyodide);",
        "  OFF || deferPyScriptPackage(pyodide);",
    ),
}


def with_switches(files):
    """A copy of a site in which `?NAME` in the address switches that patch off."""
    files = dict(files)
    for patch, (name, old, new) in SWITCHES.items():
        path = f"static/{name}"
        assert files[path].count(old.encode()) == 1, f"{path} should hold `{old}` once"
        new = new.replace("OFF", f'(location.search === "?{patch}")')
        changed = files[path].replace(old.encode(), new.encode())
        hashes = (integrity(data).encode() for data in (files[path], changed))
        files |= {path: changed, site.RELEASE: files[site.RELEASE].replace(*hashes)}
    return files


def measure(files, names, kind, rounds):
    """Milliseconds for each round, by name. Each round takes them in a new order.

    Return visits share one profile, as two profiles' caches can differ by more than a patch gains.
    """
    host = Link(files, SLOW_RATE) if kind == "slow" else Host(files)
    times = defaultdict(list)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as lasting:
        open_site = partial(visit, playwright.chromium, whole=False)
        if kind == "return":
            open_site(lasting, host.url, stay_for=SNAPSHOT_MADE)
        for number in range(rounds):
            for name in random.Random(number).sample(names, len(names)):
                with tempfile.TemporaryDirectory() as empty:
                    profile = lasting if kind == "return" else empty
                    moments = open_site(profile, f"{host.url}?{name}", linger=False)
                times[name].append(moments["ready"])
    host.stop()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patches", nargs="*", metavar="PATCH", help=", ".join(SWITCHES))
    parser.add_argument("--visit", choices=TITLES, default="return")
    parser.add_argument("--rounds", type=int, default=40)
    options = parser.parse_args()
    if unknown := set(options.patches) - set(SWITCHES):
        parser.error(f"there is no switch for {', '.join(sorted(unknown))}")
    files, patches = with_switches(site.site_files(self_hosted=True)), options.patches or SWITCHES
    times = measure(files, ["shipped", *patches], options.visit, options.rounds)
    print(f"{TITLES[options.visit]}, as shipped: {median(times['shipped']):.0f} ms")
    for patch in patches:
        ratio, low, high = compare(times["shipped"], times[patch])
        print(
            f"{patch}: gains {1 - ratio:.1%} ({1 - high:.1%} to {1 - low:.1%});"
            f" {median(times[patch]):.0f} ms without it"
        )


if __name__ == "__main__":
    main()
