"""What each patch in static/interpreter.js assumes of the runtime. docs/startup.md says why.

Most tests share two page loads. One is Pyodide by itself, so that a changed runtime gives a message
here even when the game no longer starts. The other is the game, for what needs PyScript.
"""

from pathlib import Path

import pytest

from game.site.runtime import CDN, PYODIDE, PYODIDE_INFO, PYSCRIPT
from tests.browser.harness import Host, built_site, the_cdn
from tests.browser.player import Player

TIMEOUT = 45_000  # milliseconds
PLAIN = f"""<!doctype html><title>PyScript alone</title>
<script type="module" src="{CDN}{PYSCRIPT.folder}/dist/core.js"></script>
<script type="py" config='{{"interpreter": "{CDN}{PYODIDE.folder}/pyodide.mjs",
  "packages_cache": "never"}}'>pass</script>"""


def compiled_library():
    """Pyodide starts much sooner on it than on its own."""
    return next(data for path, data in built_site().items() if path.startswith("runtime/library-"))


@pytest.fixture(scope="module")
def new_page(browser):
    the_cdn().reset()
    pages = {"empty.html": b"<!doctype html><title>Empty</title>", "plain.html": PLAIN.encode()}
    host = Host(built_site() | pages)
    with browser.new_context(service_workers="block") as context:
        context.set_default_timeout(TIMEOUT)
        yield lambda: (context.new_page(), host.url)
    host.stop()


@pytest.fixture(scope="module")
def bare(new_page):
    page, url = new_page()
    with page:
        headers = {"Access-Control-Allow-Origin": "*"}
        page.route(
            "**/*.zip", lambda route: route.fulfill(body=compiled_library(), headers=headers)
        )
        page.goto(url + "empty.html")
        settings = {
            "indexURL": f"{CDN}{PYODIDE.folder}/",
            "lockFileContents": {"info": PYODIDE_INFO, "packages": {}},
            "timeout": TIMEOUT,
        }
        script = Path(__file__).with_name("bare_pyodide.js").read_text("utf-8")
        return page.evaluate(script, settings)


@pytest.fixture(scope="module")
def game(new_page):
    page, url = new_page()
    with page:
        run = Player(page, url).open().run_python
        return {
            "switchesStacks": run("import pyodide_js; pyodide_js._module.jspiSupported"),
            "pyscriptFile": run("import pyscript; pyscript.__spec__.origin"),
        }


@pytest.mark.slow
def test_pyodide_switches_stacks_unless_that_is_hidden(bare, game):
    assert bare["switchesStacks"] is True, (
        "Pyodide no longer says that it switches stacks; hideStackSwitching may not be needed"
    )
    assert game["switchesStacks"] is False, (
        "hideStackSwitching no longer keeps Pyodide from switching stacks"
    )


def test_pyodide_fetches_two_files_without_hashes(bare):
    fetches = bare["fetches"]
    assert sorted(each["name"] for each in fetches) == ["pyodide.asm.wasm", "python_stdlib.zip"], (
        "Pyodide no longer fetches just the two files that checkFetches supplies"
    )
    assert not any(each["hasHash"] for each in fetches), (
        "Pyodide now checks a hash itself; checkFetches may not be needed"
    )


def test_pyodide_keeps_waiting_when_webassembly_is_refused(bare):
    assert bare["afterRefusal"] == "it waits", (
        "Pyodide no longer hangs when WebAssembly is refused; "
        "watchForWebAssemblyErrors may not be needed"
    )


def test_the_private_calls_make_and_restore_a_snapshot(bare):
    assert bare["restored"] == 42, "Pyodide's private calls for snapshots have changed"


def test_pyscript_s_package_is_imported_from_the_compiled_archive(game):
    assert game["pyscriptFile"].endswith("game.zip/pyscript/__init__.pyc")


def test_pyscript_by_itself_does_not_start_without_indexeddb(new_page):
    page, url = new_page()
    with page:
        page.add_init_script("IDBFactory.prototype.open = () => { throw Error('blocked'); }")
        # Once PyScript has an option against this, emptyIndexedDB can go.
        with page.expect_event("pageerror", lambda error: "blocked" in str(error)):
            page.goto(url + "plain.html")
