"""Times start-up with each patch switched off in the served files, and prints what it gains."""

import argparse
import random
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from game.site import files as site
from game.site.runtime import integrity
from tests.benchmarks.startup import SLOW_RATE, SNAPSHOT_MADE, TITLES, Link, compare, visit
from tests.browser.harness import Host

# For each patch: a file in static/, some text in it, and what replaces that text to switch it off.
SWITCHES = {
    "nothing": ("python.js", "const HOME", "const  HOME"),  # Its gain is the machine's noise.
    "hideStackSwitching": ("python.js", "patches.hideStackSwitching();", ""),
    "compileEarly": ("python.js", "patches.compileEarly(wasm.response);", ""),
    "watchForWebAssemblyErrors": (
        "python.js",
        "patches.watchForWebAssemblyErrors()",
        "new Promise(() => {})",
    ),
    "snapshots": ("python.js", "(await findSnapshot(release, root))", "null"),
    "readSnapshotMeanwhile": (
        "python.js",
        "= readInto(memory, snapshot);",
        "= readInto(memory, snapshot); await memoryRead;",
    ),
    "deferPyScriptPackage": ("patches.js", "  deferPyScriptPackage(pyodide);", ""),
    "askedEarly": ("boot.js", "if (self.isKept) self.askedEarly", "if (false) self.askedEarly"),
}


def switched_off(files, patch):
    """A copy of a site without the patch, and with the changed file's hash brought up to date."""
    name, old, new = SWITCHES[patch]
    path = f"static/{name}"
    assert files[path].count(old.encode()) == 1, f"{path} should hold `{old}` once"
    changed = files[path].replace(old.encode(), new.encode())
    hashes = (integrity(data).encode() for data in (files[path], changed))
    return files | {path: changed, site.RELEASE: files[site.RELEASE].replace(*hashes)}


def measure(sites, kind, rounds):
    """Milliseconds for each round, by the site's name. Each round takes them in a new order."""
    hosts = {
        name: Link(files, SLOW_RATE) if kind == "slow" else Host(files)
        for name, files in sites.items()
    }
    times = defaultdict(list)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        open_site = partial(visit, playwright.chromium, whole=False)
        if kind == "return":
            for name, host in hosts.items():
                open_site(Path(folder, name), host.url, stay_for=SNAPSHOT_MADE)
        for number in range(rounds):
            for name in random.Random(number).sample(list(hosts), len(hosts)):
                with tempfile.TemporaryDirectory() as empty:
                    profile = Path(folder, name) if kind == "return" else empty
                    moments = open_site(profile, hosts[name].url, linger=False)
                times[name].append(moments["ready"])
    for host in hosts.values():
        host.stop()
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patches", nargs="*", metavar="PATCH", help=", ".join(SWITCHES))
    parser.add_argument("--visit", choices=TITLES, default="return")
    parser.add_argument("--rounds", type=int, default=20)
    options = parser.parse_args()
    if unknown := set(options.patches) - set(SWITCHES):
        parser.error(f"there is no switch for {', '.join(sorted(unknown))}")
    files = site.site_files(self_hosted=True)
    sites = {patch: switched_off(files, patch) for patch in options.patches or SWITCHES}
    times = measure({"shipped": files} | sites, options.visit, options.rounds)
    print(f"{TITLES[options.visit]}, as shipped: {median(times['shipped']):.0f} ms")
    for patch in sites:
        ratio, low, high = compare(times["shipped"], times[patch])
        print(
            f"{patch}: gains {1 - ratio:.1%} ({1 - high:.1%} to {1 - low:.1%});"
            f" {median(times[patch]):.0f} ms without it"
        )


if __name__ == "__main__":
    main()
